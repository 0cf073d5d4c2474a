- id: 21-lost-standards
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    To stop a checkout's hooks from running, you add `--bare` to a review job. The output still parses, and no call is
    refused. But the reviews no longer apply the team's committed rule about currency, and have begun to flag things that
    the team tolerates. The hooks must stay off. What do you add?
  options:
    - text: "`--append-system-prompt-file CLAUDE.md`"
      correct: true
      why: Bare mode skips that file along with the hooks, so the job has to pass it in.
    - text: '`--json-schema "$(cat findings.schema.json)"`'
      why: That is for output that a program cannot parse. It constrains shape, and this output parses.
    - text: '`--allowedTools "Read" "Bash(git diff *)"`'
      why: That is for calls that are being refused. None is, and permission to read a file does not load it.
    - text: '`--resume "$PREVIOUS_REVIEW_SESSION"`'
      why: That carries on an earlier conversation, stale reads included. It does not load the current standards.
  proof:
    scenario:
      files: {CLAUDE.md: Amounts are whole cents.}
      args: [--bare]
      then: [{args: [--bare, --append-system-prompt-file, CLAUDE.md]}]
    holds: "['whole cents' in request.text for request in trace.sent_to()] == [False, True]"
- id: 21-silent-pass
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A job has to know whether there was a review
  exercise: false-green
  stem: >-
    A job runs `claude -p` with a schema, asks it to run the tests and review the change, and approves when there are no
    findings. It approved a change that breaks the suite. Every request succeeded. The transcript shows one Bash call
    for the tests, which no rule on the runner approves, and then a valid answer with an empty list. Which test would
    have stopped the approval?
  options:
    - text: The process's exit code must be zero.
      why: That catches a run that failed, such as one that used up its turns. This one ended normally.
    - text: The envelope's `is_error` must be false.
      why: That catches an API error, which `subtype` can hide. There was none.
    - text: The envelope must have `structured_output`.
      why: That catches a model that answers only in prose. This one gave an answer that fits the schema.
    - text: The list of `permission_denials` must be empty.
      correct: true
      why: >-
        Nobody was there to approve the call, so the review went on without the tests. The run still counts as a
        success.
  proof:
    scenario:
      files:
        job.sh: >-
          ANTHROPIC_API_KEY=made-up claude -p Review. --permission-mode default
          --output-format json --json-schema '{"type": "object",
          "required": ["findings"], "properties": {"findings": {"type": "array"}}}' < /dev/null > envelope.json
          && touch exited-zero
      allow: [Bash]
      model:
        - {call: Bash, input: {command: sh job.sh}}
      agents:
        nested:
          - {call: Bash, input: {command: python -m pytest}}
          - {call: StructuredOutput, input: {findings: []}}
    holds: >-
      'exited-zero' in trace.changed and all(part in trace.files['envelope.json'] for part in
      ['"is_error":false', '"structured_output":{"findings":[]}', '"permission_denials":[{"tool_name":"Bash"'])
- id: 21-helpful-reviewer
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A reviewer should not be able to write
  exercise: false-green
  stem: >-
    On a shared runner, a review job rewrote a source file with its very first call. The runner's user settings, which
    you cannot change, approve Write for the sake of another job. In today's Claude Code, which flag keeps your job from
    doing that again?
  options:
    - text: "`--allowedTools Read,Grep`"
      why: That approves calls that would otherwise be refused. It withdraws no other approval.
    - text: "`--tools Read,Grep`"
      correct: true
      why: Write is then not in the session at all, so an approval for it has no effect.
    - text: "`--max-turns 5`"
      why: That bounds a run that wanders. This damage was done in the first turn.
    - text: "`--permission-mode dontAsk`"
      why: That refuses whatever no rule approves, which suits a clean runner. Here a rule approves Write.
  proof:
    scenario:
      home: {.claude/settings.json: '{"permissions": {"allow": ["Write"]}}'}
      args: [--tools, "Read,Grep"]
      model: [{call: Write, input: {file_path: tools.py, content: a}}]
      then:
        - {allow: [Read, Grep], model: [{call: Write, input: {file_path: allowed.py, content: a}}]}
        - {args: [--permission-mode, dontAsk], model: [{call: Write, input: {file_path: mode.py, content: a}}]}
    holds: trace.changed == ["allowed.py", "mode.py"]
- id: 21-said-again
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A second run must know what the first one said
  exercise: post-once
  stem: >-
    A review job is already shown its earlier comments, and told not to repeat them. About once in 30 pushes it repeats
    one anyway, phrased differently and a few lines lower, after the author has edited above it. Authors want no repeats
    at all. What should the job do before it posts?
  options:
    - text: Drop findings whose file and line match an earlier one.
      why: That works when the same commit is reviewed twice. These lines have moved.
    - text: Drop findings whose file and text match an earlier one.
      why: That works for a linter, whose messages are fixed. A model rephrases.
    - text: Drop findings whose function and rule match an earlier one.
      correct: true
      why: Within a file, those two survive both a shift in lines and a change of wording.
    - text: Drop findings whose confidence is below a set threshold.
      why: That trims doubtful findings. A repeat of a real fault can be reported with full confidence.
- id: 21-poor-suggestions
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: The job knows only what you send it
  exercise: ci-job-context
  stem: >-
    A nightly job is given one module, and proposes tests for it. Its output is parsed without trouble, and the tests
    pass. But half of them check cases that the suite covers, and nearly all build a database by hand where the team has
    a helper for that. Which two changes address this?
  options:
    - text: Include the module's current test files in the prompt.
      correct: true
      why: The model can avoid a scenario only if it can see that the scenario is covered.
    - text: Run the proposals past a second, independent session.
      why: That catches an author's blind spots. With the same input, it would lack the same two facts.
    - text: Describe the available fixtures in `CLAUDE.md`.
      correct: true
      why: That is standing knowledge about the project, and every run then gets it.
    - text: Require each proposal to fit a JSON schema.
      why: That is for output that a program cannot read. The fault here is in the content.
- id: 21-own-work
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A reviewer should not share the author's session
  exercise: post-once
  stem: >-
    One step of a pipeline has Claude write a patch. The next uses `--continue` to ask for a review, and nearly always
    gets an approval that repeats the arguments made while writing. People later find faults that are visible in the diff
    alone. How should the second step start?
  options:
    - text: As a new session, given the change
      correct: true
      why: It gets the code and `CLAUDE.md`, without the arguments that made the code seem right.
    - text: As a fork of the first session
      why: That suits trying an alternative from the same analysis. It copies the author's arguments.
    - text: By resuming the first session's id
      why: That is safer than `--continue` for a follow-up fix, when other sessions may be newer. It is the same history.
    - text: By compacting the first session's history
      why: That frees room for more work. The summary is written to preserve the author's decisions.
  proof:
    scenario:
      model: [{say: Floats are close enough.}]
      then: [{args: [--continue, --fork-session]}, {prompt: Review the diff.}]
    holds: "['close enough' in request.text for request in trace.sent_to()[1:]] == [True, False]"
