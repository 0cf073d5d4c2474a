- id: 12-rare-breach
  task: "1.4"
  scenario: support
  lesson: 12-hooks-that-guard
  section: An instruction is a request, not a lock
  exercise: refund-gate
  stem: >-
    An agent's instructions cap goodwill credits at 40 euros. An audit of 9,000 conversations finds eleven credits above
    the cap, all to very persistent customers. Finance requires that there be none. What do you add?
  options:
    - text: Examples in the prompt of holding firm under pressure
      why: Examples are the tool for matters of judgement and tone. They would lower the rate, with no promise of zero.
    - text: A `PostToolUse` hook that reports credits above the cap
      why: That suits an audit trail, or an action that is cheap to undo. By then the credit has been issued.
    - text: A `PreToolUse` hook that compares the amount with the cap
      correct: true
      why: It runs before every call, whatever was said in the conversation, and can refuse.
    - text: A deny rule that takes the credit tool away from the agent
      why: That is right when no credit should be the agent's to give. It would stop the permitted ones too.
- id: 12-exit-one
  task: "1.5"
  scenario: codegen
  lesson: 12-hooks-that-guard
  section: A hook sees the call first, and can stop it
  exercise: protect-env
  stem: >-
    A Python `PreToolUse` guard ends with `sys.exit("Refusing to touch prod.yaml")` when it sees that file. Run by hand,
    it prints the message. In Claude Code the hook runs and the message appears in its stderr, yet the file is changed.
    What is the repair?
  options:
    - text: Print the message to stdout, then exit with 0.
      why: Exit 0 with stdout is how a JSON decision is delivered. Plain text there blocks nothing.
    - text: Print the message to stderr, then exit with 2.
      correct: true
      why: "`sys.exit` with a string exits with 1, which counts as a faulty hook. Only 2 blocks."
    - text: Widen the matcher so that it covers more tools.
      why: That is the repair when the hook does not run at all. This one ran.
    - text: Give the hook a longer `timeout` in the settings.
      why: A hook that times out does fail open. This one finished and printed its message.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "python g.py"}]}]}}'
        g.py: 'import sys; sys.exit("Refusing")'
      allow: [Write]
      model: [{call: Write, input: {file_path: "{project}/prod.yaml", content: a}}]
      then:
        - setup: ["echo 'import sys; sys.exit(2)' > g.py"]
          allow: [Write]
          model: [{call: Write, input: {file_path: "{project}/prod.yaml", content: b}}]
    holds: "[call.is_error for call in trace.calls] == [False, True]"
- id: 12-missing-interpreter
  task: "1.5"
  scenario: codegen
  lesson: 12-hooks-that-guard
  section: A broken guard lets everything through
  exercise: silent-guard
  stem: >-
    A team's guard blocks force-pushes on most laptops. On a new colleague's, the program that it needs is not installed,
    so the hook exits with 127 and a force-push goes through. Whatever breaks next, you want the push stopped. What do you
    change in today's Claude Code?
  options:
    - text: 'Set `"onFailure": "block"` on the hook.'
      correct: true
      why: Any failure of the hook then blocks the call, whatever its cause.
    - text: Add the program to the team's setup instructions.
      why: Do that too, as it cures this one cause. The next kind of breakage would fail open again.
    - text: Start the script's path with `$CLAUDE_PROJECT_DIR`.
      why: That cures a script that is lost after a `cd`. It does not supply a missing program.
    - text: Catch exceptions in the script and exit with 2.
      why: That covers crashes inside a script that has started. This one never started.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "no-such-program", "onFailure": "block"}]}]}}
      allow: [Bash]
      model: [{call: Bash, input: {command: touch pushed}}]
    holds: trace.hooks[0].exit_code == 127 and trace.changed == []
- id: 12-audit-log-order
  task: "1.5"
  scenario: support
  lesson: 12-hooks-that-guard
  section: JSON gives a guard three answers
  exercise: refund-gate
  stem: >-
    Two `PreToolUse` hooks match the refund tool. The first in the file denies large amounts, and the second appends
    "refund issued" to a ledger. The ledger now lists refunds that were denied. How do you make it accurate?
  options:
    - text: Swap the two hooks, so that the denial has the last word.
      why: Order would matter in a chain of middleware. Matching hooks start together.
    - text: Have the first hook exit with 2 in place of its JSON denial.
      why: That is another valid way to block the call. It does not cancel the other hook.
    - text: Put the two hooks in separate groups with the same matcher.
      why: Groups let you give hooks different matchers. Every group that matches still runs.
    - text: Move the second hook to the `PostToolUse` event.
      correct: true
      why: That event fires only after a call has run, so a denied refund never reaches the ledger.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]},
          {"hooks": [{"type": "command", "command": "touch before"}]}],
          "PostToolUse": [{"hooks": [{"type": "command", "command": "touch after"}]}]}}
      allow: [Bash]
      model: [{call: Bash, input: {command: ls}}]
    holds: trace.changed == ["before"]
- id: 12-changed-through-bash
  task: "1.5"
  scenario: codegen
  lesson: 12-hooks-that-guard
  section: There is more than one way to write a file
  exercise: deny-rule
  stem: >-
    A hook with the matcher `Edit|Write` protects `schema.lock`, and its tests pass. A transcript then shows the file
    being changed by `echo 7 > schema.lock`. Claude Code must go on running builds and tests. What is the smallest change
    that closes this route?
  options:
    - text: Add `Bash` to the matcher, leaving the script as it is.
      why: That works once the script also understands commands. As it is, it looks for a file path that Bash calls lack.
    - text: Add the deny rule `Edit(schema.lock)`.
      correct: true
      why: The rule applies to the file tools and to shell redirections into that path.
    - text: Add the deny rule `Bash`, for the whole project.
      why: That suits an agent that needs no shell. This one has to run builds.
    - text: Make the existing hook fail closed.
      why: That protects you when the hook runs and breaks. For this call it never ran.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"permissions": {"deny": ["Edit(schema.lock)"]}}'
      allow: [Bash]
      model: [{call: Bash, input: {command: echo 7 > schema.lock}}, {call: Bash, input: {command: touch built}}]
    holds: trace.changed == ["built"]
