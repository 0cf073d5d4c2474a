- id: 3.6-stalled-step
  task: "3.6"
  form: a
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    A new CI/CD step runs `claude "Summarise the risks in this branch"` on a runner that allocates a terminal. The log
    shows the interface starting, then no activity until the job is killed after an hour. The credentials are valid,
    and people will read the summary as ordinary prose. What should you add to the command?
  options:
    - text: >-
        `--print`
      correct: true
      why: >-
        Also written `-p`, it selects non-interactive mode, which answers one prompt and exits instead of waiting for
        further input.
    - text: >-
        `--max-turns`
      why: That bounds a headless run that keeps calling tools. This one is idle.
    - text: >-
        `--allowedTools`
      why: That approves tools that a run needs. The session would still wait for a person.
    - text: >-
        `--output-format`
      why: That shapes a headless run's result for a program. It is not what selects a headless run.
- id: 3.6-lenient-second-step
  task: "3.6"
  form: a
  scenario: ci
  lesson: 21-headless-ci
  section: A reviewer should not share the author's session
  exercise: ci-job-context
  stem: >-
    A dependency bot has Claude upgrade a package, adapt the callers and, in the same conversation, audit its changes
    against the team's checklist. The audit objected to 2 of 140 upgrades, and 19 were later reverted. When an
    engineer submitted those 19 diffs as her own, the same model and checklist objected to 15. What should change in
    the bot?
  options:
    - text: Add the review criteria to the project's `CLAUDE.md`, which Claude Code loads at the start of each run
      why: That helps a reviewer who lacks the standards. The same checklist worked in the experiment.
    - text: Run the check as an independent instance of Claude Code, started in a session with its own context
      correct: true
      why: Without the author's reasoning in context, the reviewer has to judge the code as it stands.
    - text: Fork the session before asking for the review, and run it in a branch that inherits the history
      why: That keeps two lines of work apart. The fork would inherit the same assumptions.
    - text: Supply the findings from earlier reviews in the prompt that Claude receives when the next review starts
      why: That prevents repeated comments. The trouble here is too few.
- id: 3.6-inline-comments
  task: "3.6"
  form: b
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    A script turns Claude's review into inline comments by matching "file:line" in its prose. The findings are good,
    but one run in eight words them differently and nothing is posted. The posting API needs a path, an integer line
    and one of three severities for each finding. Which change to the `claude -p` call removes the fragility?
  options:
    - text: Add `--output-format json` with `--json-schema`, passing a schema that defines the fields of each finding
      correct: true
      why: The findings then arrive as data checked against the fields that the API needs.
    - text: Add `--output-format json` and parse the findings from the `result` field of the object that is returned
      why: That suits reading facts about the run. The `result` field would hold the same free prose.
    - text: Add a sample finding with `--append-system-prompt`, showing Claude the layout to follow for each finding
      why: That makes wording more consistent for human readers. Nothing would validate it.
    - text: Add `--output-format stream-json` with `--verbose`, reading the run's output as one JSON event on each line
      why: That suits showing progress as it happens. It gives the findings no structure.
- id: 3.6-sixth-push
  task: "3.6"
  form: b
  scenario: ci
  lesson: 21-headless-ci
  section: A second run must know what the first one said
  exercise: post-once
  stem: >-
    After six pushes, a pull request has the same bot remark about a missing timeout six times, and others on points
    that the author resolved by explaining them. For session context isolation, each review runs in a clean container.
    Later pushes sometimes break code that was reviewed earlier, so the whole change must still be examined. Which
    changes cut the repetition?
  options:
    - text: Include the findings from earlier reviews, with the replies to them, in the prompt for each new run
      correct: true
      why: A fresh run cannot know what has been said unless it is shown.
    - text: Ask Claude in the review prompt to report only those issues that are new or still unaddressed
      correct: true
      why: The instruction tells Claude what to do with the history, so settled points are left out.
    - text: Limit the review to the latest commit, passing that commit's diff as the code for Claude to examine
      why: That suits commits that stand alone. Here the whole change has to be examined.
    - text: Describe the review criteria in the project's `CLAUDE.md`, which Claude Code loads at the start of each run
      why: That helps when the wrong kinds of issue are raised. It carries no memory of this pull request.
- id: 3.6-familiar-cases
  task: "3.6"
  form: c
  scenario: codegen
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    A script pipes one module to Claude Code in non-interactive mode, with no file tools, and asks for additional
    tests. The results use the team's fixtures, follow its style and assert meaningful behaviour. Reviewers still
    reject two thirds of them, usually with a link to a case written months ago. What should the script supply as
    well?
  options:
    - text: The standards for what is worth testing, stating the criteria that Claude should apply when choosing cases
      why: That cures trivial tests. These are meaningful.
    - text: The list of fixtures that tests can use, with a statement of the purpose that each one serves
      why: That cures hand-built set-up. The fixtures are being used.
    - text: The test files that the module already has, with their contents included in the context for the run
      correct: true
      why: Claude can avoid scenarios that are already covered once it can see them.
    - text: The schema for the expected output, defining the fields and types that Claude's response has to contain
      why: That cures output that a program cannot parse. These tests reach reviewers intact.
- id: 3.6-shallow-tests
  task: "3.6"
  form: c
  scenario: productivity
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    Claude generates tests in two CI/CD jobs, launched by one wrapper, and in engineers' own sessions. The tests are
    worthwhile, use the team's fixtures and duplicate nothing. In non-interactive mode, though, Claude sometimes ends
    by asking which module to cover next, with nobody there to reply. It should be told to choose for itself.
    Engineers value that question, and their sessions should not receive the instruction. What do you do?
  options:
    - text: Attach the contents of the current test files to the prompt that each job sends to Claude Code
      why: That prevents duplicates, which are not the complaint.
    - text: >-
        Add a system prompt flag to the jobs' shared script, passing instructions whenever that script calls Claude Code
      correct: true
      why: >-
        `--append-system-prompt` adds guidance to those runs alone, so interactive sessions are unaffected.
    - text: Have a second Claude Code instance review each generated file in a session with its own context
      why: That catches an author's blind spots. The tests are sound.
    - text: >-
        Document the criteria and fixtures in the project's `CLAUDE.md`, which Claude Code loads when each job starts
      why: >-
        That suits standards for jobs and people alike. The standards are being met, and engineers' sessions load that
        file too.
  proof:
    scenario:
      files: {CLAUDE.md: Shared standards.}
      args: [--append-system-prompt, Choose for yourself.]
      then:
        - args: []
    holds: >-
      [("Choose for yourself." in r.text, "Shared standards." in r.text) for r in trace.sent_to()]
      == [(True, True), (False, True)]
- id: 3.6-house-exceptions
  task: "3.6"
  form: d
  scenario: ci
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    On their first review, pull requests get bot comments objecting to raw SQL in reports, which your team permits,
    and none about omitting the audit calls that it requires. Those decisions are on a wiki that the runner cannot
    reach. The job runs plain `claude -p` in a full checkout, and its output parses. What is the remedy?
  options:
    - text: Commit the team's conventions to the repository's `CLAUDE.md`, which Claude Code loads when each run starts
      correct: true
      why: That file is how a CI run learns a project's review criteria and accepted patterns.
    - text: Pass in the comments from the previous run as part of the prompt for the next review
      why: That stops repeats on later pushes. These errors occur on the first review.
    - text: >-
        Constrain the findings with `--json-schema`, passing a schema that defines the fields each finding must contain
      why: That fixes the shape of findings. Their substance is what is wrong.
    - text: Hand the review to a second, fresh instance of Claude Code that starts with its own session context
      why: That helps when the reviewer wrote the code. Another instance would be equally uninformed.
- id: 3.6-nothing-to-report
  task: "3.6"
  form: d
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    Your job runs `claude -p` with a schema, and is told to run the unit tests before it reviews. The right command
    completes every time, `permission_denials` is empty, and each run finishes with valid findings. One run in five
    leaves out how many tests failed, and the script that reads that figure crashes. What do you add?
  options:
    - text: A higher limit under `--max-turns`, raising the number of turns Claude may take before the run ends
      why: That helps a run that is cut short. These finish.
    - text: The test command in the project's `CLAUDE.md`, which Claude Code loads at the start of the run
      why: That helps when Claude does not know what to run. It runs the right command.
    - text: >-
        An approval under `--allowedTools`, naming a tool that Claude may use during the run without asking permission
      why: That helps when a headless run is refused a call. Nothing was denied.
    - text: A required field in the schema passed to `--json-schema`, which the run's structured output has to include
      correct: true
      why: >-
        The model has the figure, and the schema lets it be omitted. Once it is required, output without it is
        rejected.
  proof:
    scenario:
      args: [--json-schema, '{"type": "object", "required": ["failed"], "properties": {"failed": {"type": "integer"}}}']
      model:
        - {call: StructuredOutput, input: {}}
        - {call: StructuredOutput, input: {failed: 2}}
    holds: >-
      [call.is_error for call in trace.calls] == [True, False]
