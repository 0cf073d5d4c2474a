- id: 22-three-ranks
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: mute-noisy-categories
  stem: >-
    Developers act on nearly all of a review bot's findings, and an audit finds few misses. A merge is blocked when a
    finding is marked critical. The same unchecked `None` blocked one pull request on Monday and was let through as minor
    on Tuesday. What do you change in the prompt?
  options:
    - text: List the kinds of issue to report and the kinds to skip.
      why: That is the repair when findings are not worth acting on. These are, and only their rank varies.
    - text: Define each severity level, with a code sample for each.
      correct: true
      why: The labels have no fixed meaning, so each run invents one. A definition with an anchor supplies it.
    - text: Describe the project's conventions as accepted practice.
      why: That helps when deliberate local patterns are flagged. An unchecked `None` is a real fault.
    - text: Require a concrete failing input for each reported bug.
      why: That weeds out speculative findings. Both runs agreed that this bug exists.
- id: 22-unread-by-friday
  task: "4.1"
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    A bot's security findings are accepted 94% of the time. Its performance findings, two thirds of its output, are
    accepted 12% of the time, whatever their confidence and however small the diff. Developers have stopped opening its
    comments. Any new wording needs a three-week evaluation, and you want the comments read this week. What do you do?
  options:
    - text: Post only the findings above a calibrated confidence.
      why: That works when confidence separates good findings from bad. Here it does not.
    - text: Rewrite the weakest category's criteria with examples.
      why: That is the lasting repair, and it cannot ship for three weeks.
    - text: Review each changed file in a request of its own.
      why: That helps when quality falls as changes grow. This noise is there on small diffs too.
    - text: Switch off the weakest category for the time being.
      correct: true
      why: It needs no new wording, and what remains is accurate enough to earn attention again.
- id: 22-two-kinds-of-except
  task: "4.2"
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    A reviewer's findings are uniform and well ranked, and it misses little. Despite a careful paragraph on the subject, it
    objects to every broad `except`, including those around best-effort metrics, which the team wants. The ones that hide
    payment failures must still be reported. Which examples do you add?
  options:
    - text: Similar snippets with opposite verdicts, each with its reason
      correct: true
      why: The trouble is a boundary. A close pair shows where it lies, and the reasons carry it to new code.
    - text: Complete findings, each with a location, an issue and a fix
      why: Those cure an uneven format. This format is uniform, and more positive cases would not curb the objections.
    - text: Confirmed faults from past incidents, each with its diagnosis
      why: Those help a reviewer that overlooks a kind of fault. This one reports too much.
    - text: Findings of rising seriousness, each with the level it merits
      why: Those steady the ranking. The metrics code should get no finding at any level.
- id: 22-payment-terms
  task: "4.2"
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    An extractor finds the payment terms of a contract whether they are in a table or in the covering letter. It returns
    null when there are none, and follows an amendment over the original. But one and the same term reaches the ledger
    as "net 30", "30d" and "within thirty days", and reports count those apart. More instructions have not helped. Which
    examples do you add?
  options:
    - text: Documents of different layouts, with the value found in each
      why: Those help when a value in an unfamiliar place comes back as null. These are found wherever they are.
    - text: Documents that lack the value, with null as the answer to each
      why: Those curb invention. This extractor already returns null when it should.
    - text: Values in mixed notations, with the standard form of each
      correct: true
      why: >-
        The right fact is found and then copied as it stands. Pairs of wording and result show how to write it, for new
        wordings too.
    - text: Documents with two rival values, with the one that prevails
      why: Those help when the wrong one of two values is taken. Amendments are already handled.
- id: 22-grams-and-kilos
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    A pipeline reviews each changed file in a fresh request, with the ticket attached. It approved a change in which
    `scale.py` began to return grams while `postage.py`, also edited, went on expecting kilograms. The ticket names no
    unit, and each file is correct when read alone. Which pass do you add?
  options:
    - text: One that tries to refute each finding and scores its confidence
      why: That routes doubtful findings. There was no finding to verify.
    - text: One that follows the data from each module into its callers
      correct: true
      why: The fault lies between two files, so only a request that holds both can see it.
    - text: One that compares each module with the stated requirements
      why: That catches code that does the wrong job. The ticket says nothing that either file breaks.
    - text: One that gives each module to a second, independent instance
      why: That helps when the first reviewer was the author. A second reader of one file has the same blind spot.
- id: 22-approves-itself
  task: "4.6"
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A job generates a 40-line, single-file patch, appends "now review it" to its messages, and posts what comes back. The
    reviews are in a steady format, but they repeat the generator's own justifications and miss faults. Separately, one
    engineer can check a fifth of the posted findings, and you have labelled history with which to choose that fifth.
    Which two changes address these needs?
  options:
    - text: Divide the review into local passes and an integration pass.
      why: That is for a change that spans many files. This patch is one short file.
    - text: Add worked examples that show a complete finding.
      why: That steadies a format that varies. This one is steady.
    - text: Run the review in a request that has only the task and the code.
      correct: true
      why: Without the generator's reasoning, the reviewer has to form its own view.
    - text: Have a further pass attach a confidence to each finding.
      correct: true
      why: Calibrated on the labelled history, it sends the doubtful findings to the engineer.
