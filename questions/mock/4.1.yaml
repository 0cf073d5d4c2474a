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
        Add severity criteria with a code sample for each level, so that a warning keeps its rank from one push to the
        next.
      why: That steadies ratings that vary from run to run. The ranking here is already sensible.
    - text: >-
        Add explicit criteria that skip minor style and local conventions, so that real bugs are not buried among
        nitpicks.
      why: That removes noise about taste, which this bot does not produce. Its false positives claim real bugs.
    - text: >-
        Withhold one category's findings from the posted review for now, and restore them once its prompt has been
        repaired.
      correct: true
      why: >-
        Temporarily disabling the race-condition warnings protects trust in the accurate ones while the prompt is
        improved.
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
    A contract pipeline is told to "highlight anything unusual". Lawyers discard 70% of highlights, evenly across every
    topic: the quoted text is really there, but it is boilerplate that they accept daily. Confidence-based filtering
    ("only when highly confident") left precision unchanged. The lawyers can say exactly what they care about, and agree
    with the grades on the highlights that they keep. What do you change?
  options:
    - text: >-
        Maintain lists in the prompt of the clause types that do and do not qualify, so that flagging follows a fixed
        scheme.
      correct: true
      why: >-
        The model is confident and cannot know what the lawyers care about. Explicit criteria for what to report and
        skip move that boundary, which confidence-based filtering does not.
    - text: >-
        Define explicit severity criteria with a specimen clause for each risk grade, so that like clauses are graded
        alike.
      why: That is right when the same clause is graded differently from day to day. The lawyers agree with the grades.
    - text: >-
        Temporarily disable the category with the most false positives, to protect trust in the others while it is
        revised.
      why: That is right when the noise comes from one kind of flag. Here it is spread over every topic.
    - text: >-
        Require each flag to quote the passage that it rests on, and have code look for that wording in the contract.
      why: >-
        That is right when flags are hallucinations, resting on text that does not exist. These already quote real text.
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
        Staff receive the results of separate checks by the same route, so they judge each check by the record of the
        others.
      correct: true
      why: >-
        People judge the queue as a whole. A high false positive rate in one category erodes their trust in the accurate
        one too.
    - text: >-
        The check uses confidence-based filtering without explicit criteria, so its false positives have grown and
        eroded trust.
      why: >-
        That would explain an alert that grows noisy though it is told to be careful. The bank-details alert is as
        accurate as ever.
    - text: >-
        The priority labels have no severity criteria behind them, and urgent cases drift into the band that staff read
        last.
      why: That would explain like cases receiving different priorities. This alert's priority has not moved.
    - text: The request has lost the reference data that the check needs, so sound records are flagged with the bad.
      why: >-
        That would explain a check that has become less accurate. The bank-details check has its old inputs and
        precision.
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
    - text: >-
        An inclusion rule with a few fixed conditions, so that entries meeting one are kept and the remainder are
        dropped
      correct: true
      why: >-
        "Significant" is left to each run's taste. The manager's two conditions are explicit criteria, which apply alike
        to any entry, however it is worded.
    - text: >-
        A skip list that names each routine kind of entry, such as a shift change, so that recurring false positives
        stop
      why: A skip list works when the noise comes in a few stable kinds. Here one was tried and could not keep up.
    - text: >-
        Explicit criteria for each level of urgency, anchored by a worked example, so that classification is consistent
        between runs
      why: Severity criteria are needed when ranks vary. The runs agree on rank and differ on what to include.
    - text: A precedence rule under which the later of two conflicting entries is recorded, as a correction of the first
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
    A review job starts a fresh session with just the code of each pull request, typically two files. Its findings are
    unranked, and about half propose another way to write working code. After you add "be conservative" to the prompt,
    findings fall by a third, real bugs are among those lost, and precision is unchanged. What is the underlying
    problem?
  options:
    - text: >-
        The reviewer has been given an open brief, so it decides for itself where personal taste ends and a reportable
        fault begins.
      correct: true
      why: >-
        Nothing separates faults from preferences, and caution merely lowers the volume. Precision rises when explicit
        criteria name what to report and what to skip.
    - text: >-
        The severity levels lack explicit criteria and code examples, so the same fault is rated differently from run to
        run.
      why: That shows as inconsistent rankings. This job does not rank, and the trouble is what it reports.
    - text: >-
        A single pass has to cover too many files, so attention dilution lets bugs through in the later part of the
        diff.
      why: That shows as uneven depth on large changes. These changes touch about two files.
    - text: >-
        The author's account of each design choice is in the reviewer's context, so it accepts what it would otherwise
        question.
      why: >-
        That shows as a reviewer approving the author's mistakes, as in self-review. This one sees just the code and
        objects too much.
