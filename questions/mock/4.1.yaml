- id: 4.1-release-gate
  task: "4.1"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: mute-noisy-categories
  stem: >-
    Your CI review holds a release whenever a finding is marked high. Ten replays of one pull request give the same five
    findings, all real and worth raising, yet the release is held on four runs and passes on six. The prompt ends with
    "rate each finding sensibly". Which change makes the gate dependable?
  options:
    - text: Name in the review prompt the kinds of issue to report and the kinds to pass over
      why: >-
        That is the repair when the reviewer raises things that nobody wants. Here every finding is wanted, and the set
        never varies.
    - text: Anchor each severity level in the review prompt with a written definition and a sample of matching code
      correct: true
      why: What varies is the rating. Severity criteria with code beside each level give every run the same yardstick.
    - text: >-
        Suspend the least accurate category of finding from the review while the prompt for that category is reworked
      why: That buys time when one category is mostly wrong. None of these findings is wrong.
    - text: Supply the surrounding source files along with the diff in each review request that the pipeline sends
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
    Engineers ignore your review bot for two reasons. Four in five of its race-condition warnings are false positives,
    and a better prompt for them is a month away; its other warnings are sound, and its severity criteria rank them
    consistently. Also, each push repeats remarks that are still open. It never comments on formatting or naming. Which
    changes answer the complaints this week?
  options:
    - text: Give each severity level a definition in the review prompt and a sample of code at that level
      why: That steadies ratings that vary from run to run. This bot's severity criteria already give consistent ones.
    - text: Tell the reviewer in its prompt to skip matters of style and the codebase's local conventions when reporting
      why: That removes noise about taste, which this bot does not produce. Its false positives claim real bugs.
    - text: >-
        Withhold all of one category's findings from the posted review until that category's checks have been repaired
      correct: true
      why: Pausing the race-condition warnings protects trust in the accurate ones while the prompt is improved.
    - text: Show the reviewer the comments it has already posted by including them in the context of each run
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
    Your comment-accuracy check yields mostly quibbles, so you will replace its vague instruction with explicit
    criteria. You read the twenty comments that cost maintainers time. Each describes its own code correctly, adds
    something useful and promises no future change. Each also says something like "see `parse_legacy`", for which a
    search of the repository finds no definition. Which rule fits the evidence?
  options:
    - text: Flag a comment when the code it describes does something other than what the comment claims it does
      why: That is the criterion when comments misdescribe behaviour. These describe their code correctly.
    - text: Flag a comment when it names a function, variable or other symbol that is gone from the code
      correct: true
      why: It is a test that two readers would apply alike, and it picks out the very comments that wasted time.
    - text: Flag a comment when it restates in prose the operation performed by the line of code beneath it
      why: That suits a team troubled by redundant comments. These twenty each add information.
    - text: Flag a comment when it defers work to a later change without citing a ticket for that work
      why: That suits a team that loses track of promised work. These comments promise none.
- id: 4.1-sure-but-useless
  task: "4.1"
  form: b
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Criteria say what to report, and caution does not
  exercise: diagnose-a-prompt
  stem: >-
    A contract pipeline is told to "highlight anything unusual". Lawyers discard 70% of highlights, across every topic:
    the quoted text is really there, but it is boilerplate that they accept daily. Confidence-based filtering ("only
    when highly confident") left precision unchanged. The lawyers can say exactly what they care about, and agree with
    the grades on the highlights that they keep. What should the next prompt do?
  options:
    - text: State the conditions under which a clause qualifies for a flag and those under which it does not
      correct: true
      why: >-
        The model is confident and cannot know what the lawyers care about. Explicit criteria for what to report and
        skip move that boundary, which confidence-based filtering does not.
    - text: Define what each risk grade means, and place a specimen clause of that grade beside each definition
      why: That is right when the same clause is graded differently from day to day. The lawyers agree with the grades.
    - text: Turn off one kind of flag in the output while the wording that describes that kind is revised
      why: That is right when the noise comes from one kind of flag. Here it is spread over every topic.
    - text: Require each flag to quote, word for word, the passage of the source document that it rests on
      why: That is right when flags rest on text that does not exist. These already quote real text.
- id: 4.1-unopened-alerts
  task: "4.1"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    In March, an invoice pipeline raised one kind of alert, for changed bank details, and clerks acted on 95% of them.
    In April a possible-duplicate alert joined the same queue; it fires 200 times a day and is seldom right. The
    bank-details alert has the same prompt, inputs, priority and measured precision as before, but clerks now act on
    30%. What explains that fall?
  options:
    - text: False alerts of one type have led the people who read them to distrust the other type too
      correct: true
      why: >-
        People judge the queue as a whole. A category full of false positives teaches them to skip the accurate one too.
    - text: The prompt asks the model to be certain before reporting, without saying what counts as a problem
      why: >-
        That would explain an alert that stays imprecise after a demand for certainty. The bank-details alert has its
        old prompt and precision.
    - text: The priority labels have no definitions in the prompt to hold them steady from one request to another
      why: That would explain like cases receiving different priorities. This alert's priority has not moved.
    - text: The request sent to the model lacks the reference data that the check depends on for its comparison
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
    shared items alike and the log never contradicts itself. Harmless entries vary endlessly, and a catalogue of them
    was out of date within a week. The plant manager wants any stoppage over ten minutes and any injury. What does the
    prompt need?
  options:
    - text: A stated test that the model applies to each entry to decide whether it counts as reportable
      correct: true
      why: >-
        "Significant" is left to each run's taste. The manager's two conditions can be applied alike to any entry,
        however it is worded.
    - text: A list naming the routine kinds of entry that the model is to leave out of its output
      why: A skip list works when the noise comes in a few stable kinds. Here one was tried and could not keep up.
    - text: A worked description of each level of urgency, showing the model how an entry earns that level
      why: That is needed when ranks vary. The runs agree on rank and differ on what to include.
    - text: A rule telling the model which entry to choose when entries in the source conflict with one another
      why: That is needed when a source contradicts itself. This log does not.
- id: 4.1-mixed-bag
  task: "4.1"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    Your bot posts all its "performance" findings, under a one-line instruction, and 45% are dismissed. Those about
    database queries in loops are accepted 96% of the time; those about memory allocation are nearly all false
    positives. The pipeline can mute or tune by category and in no finer way. You cannot afford a week without the query
    findings. What is your first step?
  options:
    - text: Take the category out of the posted review for now, and continue posting findings from the other categories
      why: That is right when a category is noisy throughout. Here it would silence the query findings too.
    - text: >-
        Give the category a place in the posted review, and show its findings to developers alongside the other categories
      why: That is the step after a muted category has been repaired and measured. This one is already posted.
    - text: Split the category into two in the review prompt, and write separate reporting criteria for each of them
      correct: true
      why: >-
        The label hides one precise check and one noisy check. Once they are apart, the noisy one can be muted and
        repaired alone.
    - text: >-
        Make the category's findings block the merge by failing the pipeline's check whenever one of them is reported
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
    A review job starts a fresh session for each pull request, typically of two files. Its findings are unranked, and
    about half propose another way to write working code. After you add "be conservative" to the prompt, findings fall
    by a third, real bugs are among those lost, and precision is unchanged. What is the underlying problem?
  options:
    - text: The reviewer has no boundary stated in its prompt between faults in the code and matters of preference
      correct: true
      why: >-
        Caution lowers the volume without saying what matters. Precision rises when explicit criteria name what to
        report and what to skip.
    - text: The reviewer has no shared scale in its prompt for rating how serious each fault it finds is
      why: That shows as inconsistent rankings. This job does not rank, and the trouble is what it reports.
    - text: The reviewer has too many files before it in one request and divides its attention among them
      why: That shows as uneven depth on large changes. These changes touch about two files.
    - text: The reviewer has the author's reasoning from writing the code in its context while it judges the change
      why: That shows as a reviewer approving its own mistakes. This one starts afresh and objects too much.
