- id: 4.4-phantom-code
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    One review finding in fifteen is a hallucination: it criticises a statement that is nowhere in the diff, though its
    file and line number exist. The reviewer is as sure of these as of the rest, and they concern every kind of code.
    You want a script to detect each by string comparison and send it back for self-correction. What do you add to the
    schema?
  options:
    - text: A field on each finding that names the code construct that led the model to raise it
      why: >-
        That lets you count dismissals by construct afterwards. A label such as "broad except" cannot be matched against
        the diff.
    - text: A field on each finding that gives the model's own confidence that what it has reported is correct
      why: That supports routing once it is calibrated. The reviewer is equally sure of the false findings.
    - text: A field on each finding that quotes the source line in question as it appears in the file
      correct: true
      why: A quotation can be looked up in the diff, and a miss gives the retry a specific error to correct.
    - text: A field on each finding that marks when the sources behind that finding conflict with one another
      why: That is right when the inputs contradict each other. Here the input is sound and the finding is not.
- id: 4.4-two-logs
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: triage-extractions
  stem: >-
    Your review job's validator demands each finding's owning team, which is recorded in a file that the job never
    sends; three rounds of precise feedback yield blanks or guesses. Separately, developers dismiss a quarter of the
    findings, and the free-text messages do not show which kinds of code provoke those. The API returns no errors. Which
    changes do you make?
  options:
    - text: >-
        Retry with a follow-up request that holds the original input, the rejected output and the validator's message
      why: >-
        That repairs slips of format or structure. It is already being done, and cannot supply a fact that was never
        sent.
    - text: Stop retrying the request as it stands, and fetch the material that is missing from its input
      correct: true
      why: No retry can recover what is absent from the input. The ownership file has to be supplied.
    - text: Record the pattern that triggered each result in a field that is returned and stored with that result
      correct: true
      why: A `detected_pattern` field lets you count dismissals by construct, and so find the criteria to repair.
    - text: Wait for an interval after the failure, then send the same request again with its contents unchanged
      why: That is right for a transient fault, such as an overloaded API. There are none here.
- id: 4.4-which-fixture
  task: "4.4"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job is sent only a diff, and returns a test plan naming fixtures. The validator rejects one with `unknown fixture:
    db_session`. Two retries, each given that message and the previous plan, offer `database` and `test_db`. Each reply
    ends normally. The real fixtures are in `conftest.py`, which the change does not touch, and the job has no tools for
    reading. What should the next attempt do?
  options:
    - text: Resend the diff together with the output that failed and the exact errors reported against that output
      why: >-
        Retry with error feedback works when the answer is in the input. It has been tried twice, and the names are not
        in the diff.
    - text: Resend the request with its contents unchanged, after a delay that grows longer with each failed attempt
      why: That is for transient faults such as rate limits. These requests all succeeded.
    - text: Resend the request, and attach as part of its input the file that the previous attempt lacked
      correct: true
      why: The model is guessing at names that it has never been shown. Supplying them is what can change the result.
    - text: Resend the request with a higher limit on output tokens set in its `max_tokens` parameter
      why: That is for a reply that was cut short. These ended normally.
- id: 4.4-quietly-corrected
  task: "4.4"
  form: b
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    Your invoice record has one field for the amount due. When a supplier has added up the lines wrongly, the model
    sometimes copies the printed figure and sometimes silently corrects it. Accounts staff want semantic validation to
    detect each such invoice and report by how much it is out, so that differences under a pound can pass. What do you
    change in the record?
  options:
    - text: >-
        Extract a `calculated_total` summed from the individual amounts next to the `stated_total` given in the document
      correct: true
      why: With the printed and the computed figure kept apart, code can see the discrepancy and its size.
    - text: >-
        Add a `conflict_detected` boolean to the record, set to true when parts of the document contradict each other
      why: That is enough when you need to know that a source disagrees with itself. A boolean cannot say by how much.
    - text: Add a `detected_pattern` string to the record, naming the feature of the document that triggered the result
      why: That is for analysing which constructs cause false findings. It gives code no figures to compare.
    - text: Extract a `source_page` next to each amount, giving the page of the document on which that amount appears
      why: That helps a person to find a figure in a long document. It does not reveal a difference.
- id: 4.4-two-start-dates
  task: "4.4"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: triage-extractions
  stem: >-
    A two-page lease gives its start as 1 March in the summary box and 1 May in clause 2. Both are legible, and nothing
    says which prevails. Semantic validation finds that one date does not fit the term, and the other does not fit the
    rent schedule. Told of either error, the model switches dates and fails the other check. How should the pipeline
    treat such a case?
  options:
    - text: Record the value as absent in the output, and end the extraction attempts for that value there
      why: >-
        That is right when the source never gives the fact. This one gives it twice, and a null would hide the conflict.
    - text: >-
        Try the extraction again in a follow-up request, with the validator's complaint about the last attempt attached
      why: >-
        That is right when the model misread a sound document. Both dates are really there, and feedback only swaps one
        for the other.
    - text: Flag the document as inconsistent, and route it to a person who reviews it and settles the discrepancy
      correct: true
      why: >-
        The fault is in the source, so no retry can mend it. A `conflict_detected` flag reports it to someone who can
        ask.
    - text: Split the document into smaller parts, and run the extraction on each part in a separate request
      why: That is right for a document too long to handle at once. The parts of this one would still disagree.
- id: 4.4-sorting-rejects
  task: "4.4"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: retry-extraction
  stem: >-
    Rejected shipping records are retried with the same prompt up to five times, and few recover. In one group, the
    ports of loading and discharge have changed places, though the page labels both. In the other, the insured value is
    blank, and the page says "as per policy", which you do not hold. The documents have no totals or contradictions.
    Which changes do you make?
  options:
    - text: Set a flag in the extracted record when two parts of the source disagree about the same fact
      why: That is right for a source that contradicts itself. These do not.
    - text: Return both the sum printed on the document and the sum of its lines as separate output fields
      why: That exposes errors of arithmetic. These documents have no totals.
    - text: Feed the specific validation failure from the first attempt into the prompt for a second extraction attempt
      correct: true
      why: The ports are on the page, so a retry with error feedback gives the model what it needs to put them right.
    - text: Skip the retry when the fact being sought lies outside the document that was supplied to the model
      correct: true
      why: The insured value is in a policy that was never supplied. More attempts cost money and invite a guess.
- id: 4.4-since-the-trial
  task: "4.4"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: retry-extraction
  stem: >-
    For a fortnight, pull requests have been assigned at random to your old review instructions or a rewrite, and the
    two have raised equally many findings. Your feedback loop logs how each finding was produced and whether the
    developer dismissed it. Dismissals rose from 15% to 24% overall, but a new team also joined. You must decide today
    whether to keep the rewrite. How do you analyse the log?
  options:
    - text: >-
        Group the dismissed findings by the pattern that triggered them, and compare dismissal counts across patterns
      why: That shows which constructs to address in the criteria. It mixes both sets of instructions together.
    - text: >-
        Group the dismissed findings by the category that they belong to, and compare dismissal counts across categories
      why: That shows which category to mute. It does not compare the old wording with the new.
    - text: >-
        Group the dismissed findings by the prompt version that made them, and compare dismissal counts across versions
      correct: true
      why: >-
        Random assignment spreads the new team over both versions. Each raised as many findings as the other, so their
        dismissal counts show what the rewrite did.
    - text: >-
        Group the dismissed findings by the confidence they were given, and compare dismissal counts across confidence
        levels
      why: That checks whether the scores are calibrated. It says nothing about which wording is better.
- id: 4.4-ticket-number
  task: "4.4"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job drafts release notes from commits, and a validator rightly insists on a real ticket number for each entry.
    Your retry with error feedback sends the commits, the draft and a message naming the faulty field. It cures nearly
    all bad dates and misplaced headings, but entries for commits whose whole message is "fix" return a different number
    each time. Why?
  options:
    - text: The retry does not tell the model what was wrong with the output of its last attempt
      why: That is the cause when a bare "try again" repeats the mistake. This retry names the faulty field.
    - text: The retry asks the model for a fact that appears nowhere in the input it has to work from
      correct: true
      why: Feedback can repair format and structure. Those commits name no ticket, so each attempt can only guess.
    - text: The retry leaves out of its request the source material that the model's earlier answer came from
      why: That is the cause when the model has nothing to reread. The commits are sent each time.
    - text: The retry is judged by a validation rule that rejects the model's answers even when they are correct
      why: That is the cause when the validator itself is at fault. This one is right to reject invented numbers.
