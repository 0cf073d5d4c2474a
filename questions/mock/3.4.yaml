- id: 3.4-null-in-the-trace
  task: "3.4"
  form: a
  scenario: ci
  lesson: 20-built-in-tools
  section: Plan mode separates deciding from doing
  exercise: plan-or-act
  stem: >-
    The nightly build fails with `TypeError: 'NoneType' object is not iterable` at line 88 of `export.py`. Yesterday's
    commit made `tags` optional without updating the loop on that line. The failing test states that missing tags
    should give an empty column, and nothing else calls the function. How should you have Claude Code proceed?
  options:
    - text: Draft an approach in plan mode, reading the code and presenting a proposal for your approval
      why: That pays off when there are designs to choose between. This fix has one shape.
    - text: Survey the code with the Explore subagent, which returns a summary to the main conversation
      why: That suits a fault whose location is unknown. The trace gives the line.
    - text: Follow the interview pattern, asking you questions about the requirements before it changes any code
      why: That suits unclear requirements. The test already states the wanted result.
    - text: Make the fix by direct execution, editing the code in the session as soon as you ask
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
    Billing is to be carved out of a monolith as a service. It shares tables with orders and accounts, and there are
    at least three defensible boundaries. A first attempt, begun with "extract billing", was thrown away after sixty
    files had changed. The requirements are well documented, and context was never short. How should the second
    attempt begin?
  options:
    - text: With direct execution, in which Claude edits one module at a time before moving to the next
      why: That suits a design that is already settled. Small steps would commit you to a boundary unexamined.
    - text: With a few input/output examples in the prompt, each pairing a starting point with its expected result
      why: That settles an ambiguous transformation. It cannot choose an architecture.
    - text: With a comparison of designs in plan mode, in which Claude sets out the alternatives before editing
      correct: true
      why: Claude can trace the dependencies and compare boundaries before any edit makes one costly to undo.
    - text: With a scratchpad file in which Claude records its findings and looks them up as work proceeds
      why: That protects a long session from forgetting. The first attempt failed for want of a design.
- id: 3.4-room-to-work
  task: "3.4"
  form: b
  scenario: productivity
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    A three-phase job begins by finding which of 900 files read an environment variable, directly or through helpers.
    The answer is about twenty lines, and the edits are routine. Last time the search filled the context window well
    before it finished, and Claude lost your opening requirements. What do you change?
  options:
    - text: Have Claude present its approach in plan mode, and get that approach approved before the edits begin
      why: That guards against a wrong design. These edits are routine, and the trouble is the volume read.
    - text: Run `/compact` when the search is over, replacing the conversation so far with a summary of it
      why: >-
        That frees room between phases, at the risk of losing detail. Here the window fills before the search is over.
    - text: Fork the session before the edits begin, continuing in a branch that starts from the same history
      why: >-
        That suits trying two approaches. Every branch would inherit the clutter.
    - text: Hand the first phase to the Explore subagent, which works in separate context and returns a summary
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
    Your CI/CD scripts must leave a retired HTTP library. Its successor takes the same arguments, the swap is
    approved, and the tests will catch slips. About a dozen scripts are affected, but they reach the library through
    assorted wrapper modules among 1,400 files. An earlier attempt, made in plan mode, exhausted the context window
    while still working out which ones. Which way of working fits?
  options:
    - text: Make the change by direct execution, then open a new session to review the resulting diff
      why: That suits a clear change needing a second look. The first session would fill up as before.
    - text: Investigate the code in plan mode, then carry out the resulting approach by direct execution
      why: >-
        That suits a migration whose mapping is undecided. This one is agreed, and plan mode has already failed to
        keep the reading out of the session.
    - text: Plan each file separately in plan mode, then approve its edit before moving to the next file
      why: That suits a few unrelated, risky changes. These are alike, and have yet to be found.
    - text: Search the code with the Explore subagent, then make the change by direct execution from its summary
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
    You are in plan mode, with all of the booking module's code in view. A ticket asks that `create_booking` reject
    overlapping dates, and spells out every case. It reads like one conditional, but two servers take bookings at
    once. A database constraint, a lock service or a single queue would each work, and each commits the team to
    different infrastructure. How do you proceed?
  options:
    - text: Stay in plan mode and ask Claude for a proposal that sets out how it would make the change
      correct: true
      why: A short ticket can hide an architectural choice. The approaches should be compared before one is built.
    - text: Send the Explore subagent to map the booking module and return a summary of its structure
      why: That suits unfamiliar, bulky code. This module has been read already.
    - text: Use the interview pattern and ask Claude to question you on edge cases before it writes code
      why: >-
        That suits behaviour that you cannot yet specify. The ticket covers every case, and the open matter is the
        design.
    - text: Leave plan mode and ask Claude to make the edit to the code by direct execution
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
    You are writing team guidance on plan mode and direct execution. A plan costs a senior engineer twenty minutes to
    review, so it should be kept for work where a wrong first attempt would be expensive to undo. Every open bug has a
    failing test and has been traced to one line. Which of this sprint's tickets should go through plan mode?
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
    An engineer has spent an hour with Claude studying a six-file legacy scheduler and comparing two ways to make it
    safe across time zones. Her team has accepted one as written, down to the expected results around clock changes.
    No question is open, the code is unchanged, and the context window is a quarter full. What should she use next?
  options:
    - text: The Explore subagent, which searches the code in separate context and returns a summary to her session
      why: That suits bulky discovery. The six files have been read, and there is nothing left to find.
    - text: Plan mode, the permission mode in which Claude reads the code and proposes an approach for her approval
      why: That was right while the design was open. It would now hold back edits that have been agreed.
    - text: >-
        A skill with `context: fork`, which carries out its instructions in a subagent and returns the result
      why: That suits a self-contained task with a short answer. It would start without the investigation.
    - text: Direct execution with tests, in which Claude edits the code and runs the tests against its changes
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
    You are to restructure a slow CI/CD pipeline spread over 300 workflow and script files, far more than the context
    window can hold beside the later work. You could split it by service or by test type. The choice is hard to
    reverse, so your lead must agree before any file changes. Which steps belong at the start?
  options:
    - text: Begin direct execution on the smallest workflow, having Claude make the edits to that one first
      why: That suits an agreed design. It changes files before the choice is made.
    - text: Delegate the reading to the Explore subagent, which reports a summary back to the main conversation
      correct: true
      why: The bulk stays in a separate context, and a summary returns.
    - text: Work out the design in plan mode, where Claude proposes an approach for approval before editing
      correct: true
      why: The alternatives can be compared and approved before anything is edited.
    - text: Import the scripts into `CLAUDE.md` with @import lines, loading their contents when the session starts
      why: That suits a short reference needed in every session. These would fill the window.
