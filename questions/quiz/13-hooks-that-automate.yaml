- id: 13-ticket-record
  task: "1.5"
  scenario: support
  lesson: 13-hooks-that-automate
  section: The same output means something else on each event
  exercise: screen-prompts
  stem: >-
    A `UserPromptSubmit` hook should tell the model the current state of a ticket, which changes between messages. Its
    record shows that it ended at once with code 0, and that its whole stdout was `{"ticket": 4471, "state":
    "disputed"}`. The model answers each message, and has never heard of the ticket. What do you change?
  options:
    - text: Send the line to stderr, and exit with 2.
      why: That is how `PostToolUse` and `Stop` reach the model. On this event it discards the person's message.
    - text: Run the script on `SessionStart` instead.
      why: That suits facts that stay the same all session. This state would go stale.
    - text: Print a short label in front of the line.
      correct: true
      why: >-
        Stdout that looks like a JSON object is read as a decision. Once it starts with a word, it is passed on as
        context.
    - text: Start the script by its absolute path.
      why: That cures a script that cannot be found after a `cd`. This one ran and printed its line.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"UserPromptSubmit": [{"hooks": [{"type": "command", "command": "cat ticket"}]}]}}
        ticket: '{"ticket": 4471, "state": "disputed"}'
      then: [{setup: ['echo "Ticket $(cat ticket)" > labelled; mv labelled ticket']}]
    holds: "['4471, ' in request.text and 'disputed' in request.text for request in trace.sent_to()] == [False, True]"
- id: 13-new-files-only
  task: "1.5"
  scenario: productivity
  lesson: 13-hooks-that-automate
  section: Spaces and a `cd` break a careless hook
  exercise: format-on-edit
  stem: >-
    A `PostToolUse` lint hook catches faults in every file that Claude Code creates, in any folder, and the model then
    fixes them. Faults that it introduces by changing a few lines of an existing file go unreported. The hook logs each
    of its starts, and has no entry for those. What is the repair?
  options:
    - text: Locate the script through `$CLAUDE_PROJECT_DIR`.
      why: That cures a hook that is lost after a `cd`. This one works in every folder.
    - text: Pass the file's path as one quoted argument.
      why: That cures a hook that starts and then fails on a path with a space. This one does not start.
    - text: Send the findings to stderr and exit with 2.
      why: That cures findings that never reach the model. For new files they already do.
    - text: Widen the matcher to take in another tool.
      correct: true
      why: Files are created with `Write` and changed with `Edit`, so the matcher has to be `Edit|Write`.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PostToolUse": [{"matcher": "Write", "hooks": [{"type": "command", "command": "true"}]},
          {"matcher": "Edit|Write", "hooks": [{"type": "command", "command": "echo wide"}]}]}}
      allow: [Edit, Write]
      model:
        - {call: Write, input: {file_path: "{project}/a.py", content: one}}
        - {call: Edit, input: {file_path: "{project}/a.py", old_string: one, new_string: two}}
    holds: len(trace.calls[0].hooks) == 2 and [hook.stdout.strip() for hook in trace.calls[1].hooks] == ["wide"]
- id: 13-finishes-on-red
  task: "3.5"
  scenario: codegen
  lesson: 13-hooks-that-automate
  section: A Stop hook needs a way to stop
  exercise: stop-on-green
  stem: >-
    Your `Stop` hook's whole command is `pytest >&2`. The suite takes three seconds, and the hook's record shows two
    failing cases in full. Even so, the turn ends at the model's first "Done." Which change gets it to work on them?
  options:
    - text: Return early when `stop_hook_active` is true.
      why: That ends a hook that keeps sending the model back. You will want it next, but this one has never done so.
    - text: Include each case's input and expected value.
      why: That helps a model that is sent back and does not know what to fix. This one is not sent back.
    - text: Translate the runner's exit code into 2.
      correct: true
      why: Failing tests make pytest exit with 1, which Claude Code takes for a faulty hook. Code 2 continues the turn.
    - text: Raise the `timeout` in the hook's settings.
      why: That helps when a slow suite is cut off. This one ran to the end.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"hooks": {"Stop": [{"hooks": [{"type": "command", "command": "sh tests.sh >&2"}]}]}}'
        tests.sh: echo first-run-failed; exit 1
      then:
        - setup: ["echo 'echo second-run-failed; exit 2' > tests.sh"]
    holds: trace.hooks[0].exit_code == 1 and not trace.model_saw("first-run-failed") and trace.model_saw("second-run-failed")
- id: 13-fills-too-fast
  task: "5.1"
  scenario: support
  lesson: 13-hooks-that-automate
  section: PostToolUse can add to a result, or replace it
  exercise: lint-feedback
  stem: >-
    Support sessions are compacted every eight or nine turns. Amounts and dates come through intact, and auditors have
    the records that they need, but customers wait each time. Four fifths of the context is a vendor's shipment records,
    of which the agent uses the arrival date. Which hook do you add?
  options:
    - text: A `SessionStart` hook that prints a file of case facts
      why: That is the cure when exact values are lost in a summary. Here they survive.
    - text: A `PreCompact` hook that prints what a summary must keep
      why: That steers a summary that omits the wrong things. The context would fill as fast as before.
    - text: A `PostCompact` hook that saves each summary to a log
      why: That gives auditors a record of what the model was left with. It frees no space.
    - text: A `PostToolUse` hook that cuts results to a few fields
      correct: true
      why: The unused fields never enter the history, so the context fills far more slowly.
- id: 13-three-faults
  task: "3.5"
  scenario: codegen
  lesson: 13-hooks-that-automate
  section: A Stop hook needs a way to stop
  exercise: stop-on-green
  stem: >-
    You know the invoicing rules well, and Claude has understood the output format. Its code has three faults: a leaked
    file handle in the importer, a slow query in the archive, and a missing retry in the mailer. The modules share no
    code or data. Each repair is sizeable, and you want to read and try it by itself. What do you do next?
  options:
    - text: Show it several sample inputs with their outputs.
      why: >-
        That is the cure when a description is read differently each time. These faults do not come from a misread
        format.
    - text: Have it interview you about the design first.
      why: That brings out considerations in a domain that is new to you. You already know what is wrong.
    - text: Describe the faults together in a single message.
      why: That suits fixes that depend on each other. Here it gains nothing, and gives you three repairs in one change.
    - text: Describe the faults in turn, checking after each.
      correct: true
      why: The faults are independent, so no fix disturbs the one before, and each can be judged alone.
- id: 13-two-objections
  task: "1.5"
  scenario: productivity
  lesson: 13-hooks-that-automate
  section: The same output means something else on each event
  exercise: lint-feedback
  stem: >-
    A team wants two things. When a saved file breaks the build, the model must hear of it before its next step. And
    while a migration is half done, the conversation's history must not be swapped for a summary on request. On which
    events should a hook exit with 2?
  options:
    - text: "`UserPromptSubmit`"
      why: That keeps a message from the model, such as one with a secret in it. `/compact` does not pass through it.
    - text: "`PreCompact`"
      correct: true
      why: Exit code 2 there cancels the compaction. With the matcher `manual`, it leaves the automatic kind alone.
    - text: "`Stop`"
      why: That suits a check on the finished job. By then the model has taken all of its steps.
    - text: "`PostToolUse`"
      correct: true
      why: It fires right after the edit, and its stderr goes into the next request.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreCompact": [{"hooks": [{"type": "command", "command": "exit 2"}]}],
          "PostToolUse": [{"hooks": [{"type": "command", "command": "cat build.log >&2; exit 2"}]}]}}
        build.log: undefined name in a.py
      prompt: [Edit it., /compact]
      allow: [Write]
      model: [{call: Write, input: {file_path: "{project}/a.py", content: x}}]
    holds: trace.model_saw("undefined name in a.py") and [r.kind for r in trace.requests] == ["main", "main"]
