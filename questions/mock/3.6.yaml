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
        The `--print` flag, so that the text of Claude's reply is written to the standard output stream
      correct: true
      why: >-
        Also written `-p`, it selects non-interactive mode, which answers one prompt and exits instead of waiting for
        further input.
    - text: >-
        The `--max-turns` flag, so that the agentic loop has an upper bound on its length and cost
      why: That bounds a headless run that keeps calling tools. This one is idle.
    - text: >-
        The `--allowedTools` flag, so that a run in non-interactive mode has the specific tools that it needs approved
        in advance
      why: That approves tools that a run needs. The session would still wait for a person.
    - text: >-
        The `--output-format` flag set to `json`, so that later pipeline steps receive a machine-parseable result with
        the run's status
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
    - text: >-
        Document explicit review criteria in the project-level `CLAUDE.md`, so that CI-invoked runs apply the team's
        standards consistently.
      why: That helps a reviewer who lacks the standards. The same checklist worked in the experiment.
    - text: >-
        Give the diff and checklist to a second `claude -p` call, which is not told how the change came about.
      correct: true
      why: >-
        This is session context isolation. Without the author's reasoning, an independent review instance has to judge
        the code as it stands.
    - text: >-
        Fork the session before asking for the review, which then proceeds in a branch with the analysis already to
        hand.
      why: That keeps two lines of work apart. The fork would inherit the same assumptions.
    - text: >-
        Include prior review findings in the prompt, so that Claude reports new or still-unaddressed issues and avoids
        duplicate comments.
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
    - text: >-
        Describe the fields in `--json-schema`, with JSON output selected, so that the script gets an object of that
        shape.
      correct: true
      why: >-
        With `--output-format json` and a schema, the findings arrive as data checked against the fields that the API
        needs.
    - text: >-
        Add `--output-format json`, so that the script reads `result` from a machine-parseable envelope that also
        gives cost and error status.
      why: That suits reading facts about the run. The `result` field would hold the same free prose.
    - text: >-
        Supply few-shot examples through `--append-system-prompt`, showing location, issue, severity and fix, so that
        findings follow one actionable format.
      why: That makes wording more consistent for human readers. Nothing would validate it.
    - text: >-
        Switch to `--output-format stream-json` with `--verbose`, so that the script handles each message as a JSON
        event on arrival.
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
    that the author resolved by explaining them. Each review runs in a clean container. Later pushes sometimes break
    code that was reviewed earlier, so the whole change must still be examined. Which changes cut the repetition?
  options:
    - text: >-
        Paste the pull request's comment thread, with earlier findings and the replies to them, into the prompt.
      correct: true
      why: A fresh run cannot know what has been said unless it is shown.
    - text: >-
        Instruct Claude to confine its comments to issues that are new or that nobody has yet addressed.
      correct: true
      why: The instruction tells Claude what to do with the history, so settled points are left out.
    - text: >-
        Scope each run to the latest commit's diff, so that the review concentrates on new code and avoids attention
        dilution.
      why: That suits commits that stand alone. Here the whole change has to be examined.
    - text: >-
        Document explicit review criteria in the project-level `CLAUDE.md`, so that runs report real bugs and skip
        minor points of style.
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
    - text: >-
        The team's testing standards, with explicit criteria for a valuable test, so that Claude produces fewer
        low-value cases
      why: That cures trivial tests. These are meaningful.
    - text: >-
        A list of the available fixtures, with a line on what each of them sets up and when to use it
      why: That cures hand-built set-up. The fixtures are being used.
    - text: >-
        The files in the module's test folder, added to the prompt in full so that Claude reads them together with the
        source code
      correct: true
      why: Claude can avoid scenarios that are already covered once it can see them.
    - text: >-
        A schema passed with `--json-schema`, so that each proposed case comes back as structured output for the
        pipeline
      why: That cures output that a program cannot parse. These tests reach reviewers intact.
- id: 3.6-shallow-tests
  task: "3.6"
  form: c
  scenario: productivity
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    Claude generates tests in two CI/CD jobs and in engineers' own sessions. The tests are worthwhile, use the team's
    fixtures and duplicate nothing. In non-interactive mode, though, Claude sometimes ends by asking which module to
    cover next, and should be told to choose for itself. Engineers value that question, and their sessions should not
    receive the instruction. What do you do?
  options:
    - text: >-
        Attach the existing test files to each job's prompt, so that Claude can see which scenarios are already
        covered.
      why: That prevents duplicates, which are not the complaint.
    - text: >-
        Pass guidance with `--append-system-prompt` in the jobs' shared script, so that Claude has it from the start
        of a run.
      correct: true
      why: >-
        `--append-system-prompt` adds guidance to those runs alone, so interactive sessions are unaffected.
    - text: >-
        Have a second instance review each generated file, so that session context isolation keeps the check apart
        from the author.
      why: That catches an author's blind spots. The tests are sound.
    - text: >-
        Document the testing criteria and fixtures in the project-level `CLAUDE.md`, so that Claude has them in each
        run.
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
    while missing audit calls, which it forbids, go unmentioned. Those decisions are on a wiki that the runner cannot
    reach. The job runs plain `claude -p` in a full checkout, and its output parses. What is the remedy?
  options:
    - text: >-
        Write the team's conventions into the repository's `CLAUDE.md`, so that they are part of the context at
        launch.
      correct: true
      why: That file is how a CI run learns a project's review criteria and accepted patterns.
    - text: >-
        Pass in the comments from the previous run, so that Claude can see what it has said already.
      why: That stops repeats on later pushes. These errors occur on the first review.
    - text: >-
        Constrain the findings with `--json-schema`, so that each one carries a category and a severity from a fixed
        enum.
      why: That fixes the shape of findings. Their substance is what is wrong.
    - text: >-
        Hand the diff to a fresh, independent review instance, so that session context isolation keeps the author's
        reasoning out of the verdict.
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
    - text: >-
        A higher limit under `--max-turns`, so that the agentic loop has room for both the tests and the review
      why: That helps a run that is cut short. These finish.
    - text: >-
        The test command in the project-level `CLAUDE.md`, so that each CI/CD run knows how to obtain the count
      why: That helps when Claude does not know what to run. It runs the right command.
    - text: >-
        An approval for the test command under `--allowedTools`, so that it can run in non-interactive mode without a
        prompt
      why: That helps when a headless run is refused a call. Nothing was denied.
    - text: >-
        A required field for the count in `--json-schema`, so that the structured output is checked for it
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
