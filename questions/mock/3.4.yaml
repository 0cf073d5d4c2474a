- id: 3.4-null-in-the-trace
  task: "3.4"
  form: a
  scenario: ci
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    The nightly build fails with `TypeError: 'NoneType' object is not iterable` at line 88 of `export.py`. Yesterday's
    commit made `tags` optional, and the loop on that line was not updated. The failing test already states that
    missing tags should give an empty column, and nothing else calls the function. How should you have Claude Code
    proceed?
  options:
    - text: Draft an approach in plan mode.
      why: That pays off when there are designs to choose between. This fix has one shape.
    - text: Survey the code with the Explore subagent.
      why: That suits a fault whose location is unknown. The trace gives the line.
    - text: Interview you about the requirements.
      why: That suits unclear requirements. The test already states the wanted result.
    - text: Make the fix by direct execution.
      correct: true
      why: The cause, place and expected result are known, and the change is confined to one file.
- id: 3.4-splitting-billing
  task: "3.4"
  form: a
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    Billing is to be carved out of a monolith as a separate service. It shares tables with orders and accounts,
    and there are at least three defensible places to draw the boundary. A first attempt, begun with "extract billing",
    was thrown away after sixty files had changed. The requirements are well documented, and context was never short.
    How should the second attempt begin?
  options:
    - text: With direct execution, one module at a time
      why: That suits a design that is already settled. Small steps would commit you to a boundary unexamined.
    - text: With a few examples of input and output
      why: That settles an ambiguous transformation. It cannot choose an architecture.
    - text: With a comparison of designs in plan mode
      correct: true
      why: Claude can trace the dependencies and compare boundaries before any edit makes one costly to undo.
    - text: With a scratchpad for recording findings
      why: That protects a long session from forgetting. The first attempt failed for want of a design.
- id: 3.4-room-to-work
  task: "3.4"
  form: b
  scenario: productivity
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    A three-phase job begins by finding which of 900 files read a certain environment variable, directly or through
    helpers. The answer is a list of about twenty lines. On the last attempt the searching filled most of the window,
    and by the second phase Claude had lost your opening requirements. The edits themselves are routine. What do
    you change?
  options:
    - text: Have the approach approved in plan mode.
      why: That guards against a wrong design. These edits are routine, and the trouble is the volume read.
    - text: Run `/compact` when the search is over.
      why: That rescues a session that is already full, at the risk of losing detail. This flood can be avoided.
    - text: Fork the session before the edits begin.
      why: That suits trying two approaches. Both copies would inherit the clutter.
    - text: Hand the first phase to the Explore subagent.
      correct: true
      why: The verbose discovery stays in another context, and the short list returns.
  proof:
    scenario:
      files:
        a.py: Bulky source
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Survey, prompt: Find the readers.}}
      agents:
        Explore:
          - call: Read
            input:
              file_path: '{project}/a.py'
          - say: One reader found.
    holds: >-
      trace.model_saw("Bulky source", "Explore") and trace.model_saw("One reader found.") and not trace.model_saw("Bulky
      source")
- id: 3.4-retired-library
  task: "3.4"
  form: b
  scenario: ci
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Your pipeline's scripts must leave a retired HTTP library. Its successor takes the same arguments, the platform
    owner has approved the swap, and the tests will catch slips. About a dozen scripts are affected, but they reach
    the library through assorted wrappers among 1,400 files. An earlier attempt ran out of room while still working
    out which ones. Which way of working fits?
  options:
    - text: Execute directly, then review the diff in a new session.
      why: That suits a clear change needing a second look. The first session would fill up as before.
    - text: Investigate in plan mode, then execute directly.
      why: >-
        That suits a migration whose mapping is undecided. This one is agreed, and planning does not by itself keep
        the reading out of the session.
    - text: Plan each file separately, then approve its edit.
      why: That suits a few unrelated, risky changes. These are alike, and have yet to be found.
    - text: Search with Explore, then execute directly.
      correct: true
      why: >-
        The change is known and its places are not. The bulky discovery stays in another context, and the edits need
        no design.
- id: 3.4-date-check
  task: "3.4"
  form: c
  scenario: codegen
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    You have spent the morning in plan mode on the booking module, whose code is all in view. The next ticket asks
    that `create_booking` reject overlapping dates, and spells out every case. It reads like one conditional, but two
    servers take bookings at once. A database constraint, a lock service or a single queue would each work, and each
    would commit the team to different infrastructure. How do you proceed?
  options:
    - text: Stay in plan mode and ask for a proposal.
      correct: true
      why: A short ticket can hide an architectural choice. The approaches should be compared before one is built.
    - text: Send Explore to map the booking module.
      why: That suits unfamiliar, bulky code. This module has been read already.
    - text: Ask Claude to question you on edge cases.
      why: >-
        That suits behaviour that you cannot yet specify. The ticket covers every case, and the open matter is the
        design.
    - text: Leave plan mode and ask for the edit.
      why: >-
        That suits a self-contained check, such as an end date before its start. Here it would choose the
        infrastructure by default.
- id: 3.4-sprint-triage
  task: "3.4"
  form: c
  scenario: productivity
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    You are writing team guidance on when Claude Code should investigate and propose before it edits. A proposal
    costs a senior engineer twenty minutes to review, so it should be kept for work where a wrong first attempt
    would be expensive to undo. Four tickets from this sprint will serve as examples. Which should go through plan
    mode?
  options:
    - text: Correcting a rounding fault in the payments module
      why: >-
        A located fault suits direct execution, however important the module. It would need a plan if the money
        model had to change.
    - text: Adding search by a hosted service or a database index
      correct: true
      why: The approaches need different infrastructure, so the choice should precede the code.
    - text: Replacing the data access library across fifty files
      correct: true
      why: A wide migration involves decisions that are costly to reverse halfway.
    - text: Updating the copyright year across two hundred files
      why: It is wide but holds no decision. It would need a plan if the files called for differing treatment.
- id: 3.4-unfamiliar-scheduler
  task: "3.4"
  form: d
  scenario: productivity
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    An engineer has spent an hour with Claude studying a legacy scheduler of six files, and comparing two ways to make
    it safe across time zones. Her team has now accepted one of them as written, down to the expected results around
    clock changes. No question is open, the code has not changed, and the session is a quarter full. What should she
    use for the next stage?
  options:
    - text: The Explore subagent
      why: That suits bulky discovery. The six files have been read, and there is nothing left to find.
    - text: The plan permission mode
      why: That was right while the design was open. It would now hold back edits that have been agreed.
    - text: A forked skill
      why: That suits a self-contained task with a short answer. It would start without the investigation.
    - text: Direct execution with tests
      correct: true
      why: >-
        Planning has done its job. The same session still holds the investigation, and can carry out the design and
        check it.
- id: 3.4-test-sharding
  task: "3.4"
  form: d
  scenario: ci
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    You are to restructure a slow pipeline. Its behaviour is spread over 300 workflow and script files, far more
    text than the session can hold beside the later work. You could split it by service or by test type, and the
    choice is hard to reverse, so your lead must agree before any file changes. Which steps belong at the start?
  options:
    - text: Begin direct execution on the smallest workflow.
      why: That suits an agreed design. It changes files before the choice is made.
    - text: Delegate the reading to the Explore subagent.
      correct: true
      why: The bulk stays in a separate context, and a summary returns.
    - text: Work out the design in plan mode.
      correct: true
      why: The alternatives can be compared and approved before anything is edited.
    - text: Import the scripts into `CLAUDE.md`.
      why: That suits a short reference needed in every session. These would fill the window.
