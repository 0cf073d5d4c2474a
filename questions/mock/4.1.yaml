- id: 4.1-release-gate
  task: "4.1"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: mute-noisy-categories
  stem: >-
    A release is held whenever the review job marks a finding as high. Replaying one pull request ten times, you get the
    same five findings on every run, and the team agrees that all five are real and worth raising. Yet the release is
    held on four runs and passes on six. The prompt ends with "rate each finding sensibly". Which change makes the gate
    dependable?
  options:
    - text: Name the kinds of issue to report and the kinds to pass over.
      why: >-
        That is the repair when the reviewer raises things that nobody wants. Here every finding is wanted, and the set
        never varies.
    - text: Anchor each severity level with a definition and sample code.
      correct: true
      why: What varies is the rating. A definition with code beside it gives each run the same yardstick.
    - text: Suspend the least accurate category while its prompt is reworked.
      why: That buys time when one category is mostly wrong. None of these findings is wrong.
    - text: Supply the surrounding source files along with the diff.
      why: >-
        That helps when findings are mistaken for lack of context. These are correct, and differ in their rating alone.
- id: 4.1-two-complaints
  task: "4.1"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    Engineers give two reasons for ignoring your review bot. Its race-condition warnings are wrong four times in five,
    and a better prompt for them is a month away; its other warnings are sound and sensibly ranked. Also, each push
    brings back remarks that are still open from the push before. It never comments on formatting or naming. Which
    changes answer the complaints this week?
  options:
    - text: Give each severity a definition and a sample of code.
      why: That steadies ratings that vary from run to run. The ranking here is already sensible.
    - text: Tell the reviewer to skip style and local conventions.
      why: That removes noise about taste, which this bot does not produce. Its false alarms claim real bugs.
    - text: Withhold one category's findings until it is repaired.
      correct: true
      why: Pausing the race-condition warnings protects trust in the accurate ones while the prompt is improved.
    - text: Show the reviewer the comments it has already posted.
      correct: true
      why: A run that can see the earlier remarks can be told to raise what is new and leave the rest.
- id: 4.1-stale-pointers
  task: "4.1"
  form: b
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    "Check that comments are accurate" yields mostly quibbles, so you will replace it with one precise rule. You read
    the twenty comments that maintainers say cost them time. Each describes its own code correctly, adds something
    useful and promises no future change. Each also says something like "see `parse_legacy`", and a search of the
    repository for that finds nothing. Which rule fits the evidence?
  options:
    - text: Flag a comment when the code does something other than it claims.
      why: That is the criterion when comments misdescribe behaviour. These describe their code correctly.
    - text: Flag a comment when it names a symbol that is gone.
      correct: true
      why: It is a test that two readers would apply alike, and it picks out the very comments that wasted time.
    - text: Flag a comment when it restates the line of code beneath it.
      why: That suits a team troubled by redundant comments. These twenty each add information.
    - text: Flag a comment when it defers work without citing a ticket.
      why: That suits a team that loses track of promised work. These comments promise none.
- id: 4.1-sure-but-useless
  task: "4.1"
  form: b
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    A contract pipeline is told to "highlight anything unusual". Lawyers discard most highlights, across every topic:
    the quoted text is really there, but it is boilerplate that they accept daily. Adding "only when highly confident"
    left the discard rate at 70%. The lawyers can tell you exactly what they care about, and they agree with the grades
    on the highlights that they keep. What should the next prompt do?
  options:
    - text: State which clauses qualify for a flag and which do not.
      correct: true
      why: >-
        The model is confident and cannot know what the lawyers care about. Categories to report and to skip move that
        boundary, which asking for confidence does not.
    - text: Define each risk grade, with a specimen clause for each.
      why: >-
        That is right when the same clause is graded differently from day to day. The lawyers agree with the grades.
    - text: Turn off one kind of flag while its wording is revised.
      why: That is right when the noise comes from one kind of flag. Here it is spread over every topic.
    - text: Require each flag to quote the passage that it rests on.
      why: That is right when flags rest on text that does not exist. These already quote real text.
- id: 4.1-unopened-alerts
  task: "4.1"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    An invoice pipeline raises two alerts. In March it raised the changed-bank-details alert alone, and clerks acted on
    95% of them. In April a possible-duplicate alert was added to the same queue; it fires 200 times a day and is seldom
    right. The bank-details alert has the same prompt, inputs, priority and measured accuracy as before, but clerks now
    act on 30%. What explains that fall?
  options:
    - text: False alerts of one type have discredited the other type.
      correct: true
      why: >-
        People judge the queue as a whole. A category full of false positives teaches them to skip the accurate one too.
    - text: The prompt asks for certainty without saying what counts as a problem.
      why: >-
        That would explain an alert that stays imprecise after being told to be careful. The bank-details alert is as
        accurate as ever.
    - text: The priority labels have no definitions to hold them steady.
      why: That would explain like cases receiving different priorities. This alert's priority has not moved.
    - text: The request lacks the reference data that the check depends on.
      why: >-
        That would explain a check that is often wrong, as the duplicate check may be. The bank-details check has its
        old inputs and accuracy.
- id: 4.1-maintenance-logs
  task: "4.1"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    You extract "significant incidents" from factory logs. Two runs over one log return different sets, though they rank
    shared items alike and the log never disagrees with itself. Harmless entries come in endless variety, and a
    catalogue of them was out of date within a week. The plant manager says that she wants any stoppage over ten minutes
    and any injury. What does the prompt need?
  options:
    - text: A test for what counts as reportable
      correct: true
      why: >-
        "Significant" is left to each run's taste. The manager's two conditions can be applied alike to any entry,
        however it is worded.
    - text: A list of the routine entries to leave out
      why: A skip list works when the noise comes in a few stable kinds. Here one was tried and could not keep up.
    - text: A worked description of each level of urgency
      why: That is needed when ranks vary. The runs agree on rank and differ on what to include.
    - text: A rule for choosing between conflicting entries
      why: That is needed when a source contradicts itself. This log does not.
- id: 4.1-mixed-bag
  task: "4.1"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    Your bot's "performance" findings are all posted, under a one-line instruction, and 45% are dismissed. On
    inspection, those about database queries in loops are accepted 96% of the time and have prevented two outages. Those
    about memory allocation are nearly all dismissed. The pipeline can mute or tune findings by category and in no finer
    way. You cannot afford a week without the query findings. What is your first step?
  options:
    - text: Take the category out of the posted review for now.
      why: That is right when a category is noisy throughout. Here it would silence the query findings too.
    - text: Restore the category to the posted review.
      why: That is the step after a muted category has been repaired and measured. This one is already posted.
    - text: Split the category into two with separate criteria.
      correct: true
      why: >-
        The label hides one precise check and one noisy check. Once they are apart, the noisy one can be muted and
        repaired alone.
    - text: Make the category's findings block the merge.
      why: >-
        That suits a category that is nearly always right. Almost half of these findings would block a merge for
        nothing.
- id: 4.1-be-conservative
  task: "4.1"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    A review job starts a fresh session for each pull request, and most of those touch two files. Its findings are
    unranked, and about half propose another way to write code that already works. You add "be conservative" to the
    prompt. Next week there are a third fewer findings, real bugs among those lost, and the share that developers reject
    is unchanged. What is the underlying problem?
  options:
    - text: The reviewer has no stated boundary between faults and preferences.
      correct: true
      why: >-
        Caution lowers the volume without saying what matters. Precision rises when the prompt names what to report and
        what to skip.
    - text: The reviewer has no shared scale for how serious a fault is.
      why: That shows as inconsistent rankings. This job does not rank, and the trouble is what it reports.
    - text: The reviewer has too many files before it in one request.
      why: That shows as uneven depth on large changes. These changes are about two files long.
    - text: The reviewer has the author's reasoning in its context.
      why: That shows as a reviewer approving its own mistakes. This one starts afresh and objects too much.
