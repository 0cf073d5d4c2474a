- id: 3.4-growing-fix
  task: "3.4"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    You asked Claude to fix a wrong total in one report, and a failing test already states the right figure. After
    reading three files it says that a helper's misspelt keyword is to blame, and that thirty other reports pass the
    same misspelling. Each needs the identical one-word correction, and each has tests. The session is short. What is
    your best move?
  options:
    - text: Switch to plan mode and weigh the cures.
      why: >-
        That is right when a fix turns out to hold a design choice. This one has grown wider, with nothing to weigh.
    - text: Have the edits made in this session.
      correct: true
      why: The number of files has grown, but the change is understood, mechanical and checked by tests.
    - text: Start again from a short summary.
      why: That suits stale or crowded context. This context is small and useful.
    - text: Supply the expected total as a test.
      why: That pins down a result that Claude has to guess. A test states it already.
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
  section: Plan mode separates deciding from doing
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
- id: 3.4-long-afternoon
  task: "3.4"
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    After an afternoon in plan mode, Claude has a two-page proposal for replacing your queue library. It accounts for
    every caller and stands alone, and your team has checked its premises and accepted it. The window is nearly full,
    mostly with three rejected designs, and Claude has begun to mix their names into its answers. The edits will touch
    forty files. What comes next?
  options:
    - text: Approve the plan and have it carried out in this session.
      why: >-
        That is the usual course when there is room and the investigation is still useful. This context is crowded and
        misleading.
    - text: Correct the plan's assumption and ask for a revision.
      why: That suits a plan built on a mistake. The team has checked this one.
    - text: Save the plan to a file and carry it out in a new session.
      correct: true
      why: >-
        The accepted design holds all that the work needs. A fresh context has room for the edits, and none of the
        rejected designs.
    - text: Have Explore check the plan against the remaining callers.
      why: That suits a plan drawn from part of the code. This one accounts for every caller.
- id: 3.4-two-tickets
  task: "3.4"
  scenario: productivity
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    Two unrelated tickets arrive together. One asks that customers may have several addresses, which could mean a new
    table, a JSON column or a call to the existing contacts service. The other asks that sixty debug statements use
    the team's logger, by a one-for-one substitution that the linter checks. It is needed today, and nobody can review
    a proposal until Thursday. How do you have Claude Code handle them?
  options:
    - text: Plan the schema change, and execute the logging change directly.
      correct: true
      why: >-
        The addresses hold a design choice that is costly to reverse. The substitution is wide but holds none, and
        need not wait.
    - text: Plan the logging change, and execute the schema change directly.
      why: >-
        That suits a settled column and an open choice of logging system. Here the open choice is in the data model.
    - text: Plan the two changes together, and execute them after approval.
      why: >-
        That suits changes that constrain each other. These are unrelated, and the urgent one would wait until
        Thursday.
    - text: Execute the two changes directly, and run the tests after each.
      why: >-
        That suits two well-understood changes. Tests would pass for any of the three designs, so one would be chosen
        by default.
