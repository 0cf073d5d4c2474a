- id: 3.4-growing-fix
  task: "3.4"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode holds edits back until you agree
  exercise: plan-or-act
  stem: >-
    You asked Claude to fix a wrong total in one report. After reading three files it says that amounts are stored
    without a currency, and that a cure means a new column, a separate table or conversion on entry, each affecting
    dozens of callers differently. It has edited nothing, and the session is short. What is your best move?
  options:
    - text: Switch to plan mode and weigh the cures.
      correct: true
      why: The task has turned out to hold an architectural choice, so compare the approaches before editing.
    - text: Carry on with direct execution.
      why: That was right while it looked like a local fault. It would now pick a data model by default.
    - text: Start again in a fresh session.
      why: That suits stale or crowded context. This context is small and useful.
    - text: Supply the expected total as a test.
      why: That pins down an edge case. All three designs could pass it.
- id: 3.4-missing-convention
  task: "3.4"
  scenario: productivity
  lesson: 11-subagents
  section: An agent can use only the tools that it is given
  exercise: narrow-agents
  stem: >-
    Your root `CLAUDE.md` says that everything under `attic/` is dead code and should be left out of any survey.
    The main session respects that. It sends the built-in Explore subagent to "list the payment providers that we
    call", and the short summary includes two that appear in `attic/` alone. In today's Claude Code, what corrects
    the next survey?
  options:
    - text: Move the sentence to `.claude/CLAUDE.md`.
      why: That is another valid home for project instructions. Explore skips it as well.
    - text: Repeat the sentence in the delegating prompt.
      correct: true
      why: Explore does not load `CLAUDE.md`, so a convention that it needs has to be passed to it.
    - text: Type the sentence earlier in the session.
      why: That informs the main conversation, which knows already. A subagent does not inherit it.
    - text: Copy the sentence to `~/.claude/CLAUDE.md`.
      why: That would carry it to your other projects. It would not put it in front of Explore.
  proof:
    scenario:
      files:
        CLAUDE.md: Skip the attic.
        .claude/CLAUDE.md: Skip the attic.
      home:
        .claude/CLAUDE.md: Skip the attic.
      prompt: Skip the attic.
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Survey, prompt: List providers.}}
        - {call: Agent, input: {subagent_type: Explore, description: Survey, prompt: List providers. Skip the attic.}}
      agents:
        Explore:
          - say: Three.
    holds: >-
      ["Skip the attic." in r.text for r in trace.sent_to("Explore")] == [False, True]
- id: 3.4-approved-edit
  task: "3.4"
  scenario: ci
  lesson: 20-built-in-tools
  section: Plan mode holds edits back until you agree
  exercise: plan-or-act
  stem: >-
    A job has Claude propose an upgrade path for a person to read. It runs with `--permission-mode plan`, and a
    shared wrapper also passes `--allowedTools Edit`. Nobody is present to answer prompts, and no model vets calls.
    After reading `setup.cfg`, the model tries to edit it. In today's Claude Code, what becomes of that call?
  options:
    - text: It is refused, and the file is untouched.
      correct: true
      why: Plan mode holds edits back even when the tool has been approved in advance.
    - text: It runs, and the file is changed.
      why: That is what the approval would give outside plan mode.
    - text: It waits until somebody approves it.
      why: An interactive session can wait for a person. A headless run does not.
    - text: It runs on a separate copy of the file.
      why: That describes an agent isolated in a worktree. Plan mode makes no copy.
  proof:
    scenario:
      files:
        setup.cfg: old
      home:
        .claude/settings.json: '{"useAutoModeDuringPlan": false}'
      args:
        - --permission-mode
        - plan
      allow:
        - Edit
      model:
        - {call: Read, input: {file_path: '{project}/setup.cfg'}}
        - {call: Edit, input: {file_path: '{project}/setup.cfg', old_string: old, new_string: new}}
      then:
        - allow:
            - Edit
          model:
            - {call: Read, input: {file_path: '{project}/setup.cfg'}}
            - {call: Edit, input: {file_path: '{project}/setup.cfg', old_string: old, new_string: new}}
    holds: >-
      [call.is_error for call in trace.calls if call.tool == "Edit"] == [True, False]
