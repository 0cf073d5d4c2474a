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
    - text: Write explicit criteria that name the issue types to report, such as bugs, and those to skip, such as style.
      why: >-
        That is the repair when the reviewer raises things that nobody wants. Here every finding is wanted, and the set
        never varies.
    - text: Define severity criteria in the prompt, anchoring each level with a short sample of code that belongs there.
      correct: true
      why: What varies is the rating. Severity criteria with code beside each level give every run the same yardstick.
    - text: >-
        Temporarily disable the category with the highest false positive rate while its part of the prompt is reworked.
      why: That buys time when one category is mostly wrong. None of these findings is wrong.
    - text: Supply the surrounding source files along with the diff, so that each finding is judged in its full context.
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
    and a better prompt for them is a month away; its other warnings are sound and sensibly ranked. Also, each push
    repeats remarks that are still open. It never comments on formatting or naming. Which changes answer the complaints
    this week?
  options:
    - text: >-
        Add severity criteria with a code sample for each level, so that warnings are classified consistently between
        pushes.
      why: That steadies ratings that vary from run to run. The ranking here is already sensible.
    - text: >-
        Add explicit criteria that tell the reviewer to skip minor style and local conventions, so that precision rises.
      why: That removes noise about taste, which this bot does not produce. Its false positives claim real bugs.
    - text: >-
        Temporarily disable the noisiest category in the posted review, and restore it once its prompt has been
        repaired.
      correct: true
      why: Pausing the race-condition warnings protects trust in the accurate ones while the prompt is improved.
    - text: Include the comments already posted in each run's context, and tell the reviewer to raise new issues alone.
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
    search of the repository finds nothing. Which rule fits the evidence?
  options:
    - text: Flag a comment when the inputs, result or side effects that it describes differ from what the code does.
      why: That is the criterion when comments misdescribe behaviour. These describe their code correctly.
    - text: Flag a comment when it names a function, class or constant that has since been renamed or deleted.
      correct: true
      why: It is a test that two readers would apply alike, and it picks out the very comments that wasted time.
    - text: Flag a comment when it restates the line beneath it without giving a reason, a constraint or a warning.
      why: That suits a team troubled by redundant comments. These twenty each add information.
    - text: Flag a comment when it defers work with a TODO or FIXME marker and cites no tracking ticket.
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
    - text: List the kinds of clause that qualify for a flag, and the standard terms that should be passed over.
      correct: true
      why: >-
        The model is confident and cannot know what the lawyers care about. Explicit criteria for what to report and
        skip move that boundary, which confidence-based filtering does not.
    - text: Set out severity criteria for the risk grades, with a specimen clause that shows where each grade begins.
      why: That is right when the same clause is graded differently from day to day. The lawyers agree with the grades.
    - text: Leave out the one kind of flag with the most false positives until its wording has been revised.
      why: That is right when the noise comes from one kind of flag. Here it is spread over every topic.
    - text: Require each flag to quote the passage that it rests on, so that code can screen out hallucinations.
      why: That is right when flags rest on text that does not exist. These already quote real text.
- id: 4.1-unopened-alerts
  task: "4.1"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: One noisy category costs you the others
  exercise: mute-noisy-categories
  stem: >-
    In March, an invoice pipeline raised one alert, for changed bank details, and clerks acted on 95% of them. In April
    a possible-duplicate alert joined the same queue; it fires 200 times a day and is seldom right. The bank-details
    alert has the same prompt, inputs, priority and measured precision as before, but clerks now act on 30%. What
    explains that fall?
  options:
    - text: >-
        A high false positive rate in one category of alert has eroded the clerks' trust in the other category as well.
      correct: true
      why: >-
        People judge the queue as a whole. A category full of false positives teaches them to skip the accurate one too.
    - text: >-
        The prompt relies on confidence-based filtering, asking for certainty without explicit criteria for what counts
        as a problem.
      why: >-
        That would explain an alert that stays imprecise after being told to be careful. The bank-details alert is as
        accurate as ever.
    - text: >-
        The priority labels have no severity criteria behind them, so similar cases are ranked differently from day to
        day.
      why: That would explain like cases receiving different priorities. This alert's priority has not moved.
    - text: The request lacks the supplier reference data that the check depends on, so the model has to guess.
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
    - text: Explicit criteria for what is reportable, written as conditions that a log entry either meets or fails
      correct: true
      why: >-
        "Significant" is left to each run's taste. The manager's two conditions can be applied alike to any entry,
        however it is worded.
    - text: A skip list that names the routine entries to leave out, so that known false positives are not extracted
      why: A skip list works when the noise comes in a few stable kinds. Here one was tried and could not keep up.
    - text: Severity criteria that describe each level of urgency, with a worked log entry to illustrate the level
      why: That is needed when ranks vary. The runs agree on rank and differ on what to include.
    - text: A precedence rule that says which of two conflicting entries to record when both describe the same event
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
    - text: >-
        Temporarily disable the category in the posted review, to restore developer trust while its prompt is improved.
      why: That is right when a category is noisy throughout. Here it would silence the query findings too.
    - text: Restore the category to the posted review, and track its dismissal rate to confirm that precision holds.
      why: That is the step after a muted category has been repaired and measured. This one is already posted.
    - text: Split the category into two, each with its own criteria, so that their findings are tracked separately.
      correct: true
      why: >-
        The label hides one precise check and one noisy check. Once they are apart, the noisy one can be muted and
        repaired alone.
    - text: Promote the category to a blocking pre-merge check, so that its findings are resolved before the code ships.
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
    - text: >-
        The prompt draws no line between the faults that should be reported and the preferences that should be skipped.
      correct: true
      why: >-
        Caution lowers the volume without saying what matters. Precision rises when explicit criteria name what to
        report and what to skip.
    - text: The prompt has no severity criteria, so the reviewer lacks a shared scale for how serious a fault is.
      why: That shows as inconsistent rankings. This job does not rank, and the trouble is what it reports.
    - text: The reviewer receives too many files in a single pass, so attention dilution makes its analysis uneven.
      why: That shows as uneven depth on large changes. These changes touch about two files.
    - text: >-
        The reviewer retains the author's reasoning context, so the job is in effect a self-review of earlier decisions.
      why: That shows as a reviewer approving its own mistakes. This one starts afresh and objects too much.
