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
    - text: >-
        Enter plan mode, so that Claude compares the valid approaches and has one approved before committing to a
        multi-file change.
      why: That pays off when there are designs to choose between. This fix has one shape, in one file.
    - text: >-
        Delegate to the Explore subagent, so that verbose discovery stays isolated and a summary of the call sites
        comes back.
      why: That suits a fault whose location is unknown. The trace gives the line.
    - text: >-
        Use the interview pattern, in which Claude asks about the requirements and you answer in the conversation.
      why: That suits unclear requirements. The test already states the wanted result.
    - text: >-
        Use direct execution, in which Claude edits the code from your description and you read the diff and the test
        results afterwards.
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
    - text: >-
        With direct execution, changing one well-scoped module at a time and running the tests after each to catch
        regressions early
      why: That suits a design that is already settled. Small steps would commit you to a boundary unexamined.
    - text: >-
        With two or three input/output examples, showing calls before and after so that the transformation is applied
        consistently
      why: That settles an ambiguous transformation. It cannot choose an architecture.
    - text: >-
        With plan mode, holding back edits while Claude goes through the code and writes up some alternatives for you
        to read and comment on
      correct: true
      why: Claude can trace the dependencies and compare boundaries before any edit makes one costly to undo.
    - text: >-
        With a scratchpad file, noting key findings as they emerge so that later phases can look them up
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
    The answer is about twenty lines, and the edits are routine. Last time the context window filled before the search
    was over, and Claude lost your opening requirements. What do you change?
  options:
    - text: >-
        Start in plan mode, so that Claude investigates the codebase safely and a design is approved before multi-file
        changes begin.
      why: That guards against a wrong design. These edits are routine, and the trouble is the volume read.
    - text: >-
        Run `/compact` at the end of the first phase, so that the session continues from a summary of its findings.
      why: >-
        That frees room between phases, at the risk of losing detail. Here the window fills before the first has
        ended.
    - text: >-
        Fork the session once the analysis is done, so that divergent approaches can be tried from one shared
        baseline.
      why: >-
        That suits trying two approaches. Every branch would inherit the clutter.
    - text: >-
        Hand the first phase to the Explore subagent, with a separate briefing because it does not see the
        conversation.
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
    assorted wrapper modules among 1,400 files. An earlier attempt exhausted the context window while still working
    out which ones. Which way of working fits?
  options:
    - text: >-
        Do the whole job by direct execution, then have an independent review instance check the diff without the
        author's reasoning context.
      why: That suits a clear change needing a second look. The first session would fill up as before.
    - text: >-
        Investigate in plan mode in the main conversation to settle the migration approach, then switch to direct
        execution to implement it.
      why: >-
        That suits a migration whose mapping is undecided. This one is agreed, and planning does not by itself keep
        the reading out of the session.
    - text: >-
        Take the files through plan mode one at a time, so that each edit is approved on its own merits.
      why: That suits a few unrelated, risky changes. These are alike, and have yet to be found.
    - text: >-
        Get a list of files from the Explore subagent, and go straight from that list to direct execution of the
        edits.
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
    - text: >-
        Stay in plan mode, and have Claude propose an approach to the overlap check for the team to approve.
      correct: true
      why: A short ticket can hide an architectural choice. The approaches should be compared before one is built.
    - text: >-
        Send the Explore subagent to map the booking module, and have it return a summary of the callers.
      why: That suits unfamiliar, bulky code. This module has been read already.
    - text: >-
        Switch to the interview pattern, and have Claude question you about edge cases in the date ranges.
      why: >-
        That suits behaviour that you cannot yet specify. The ticket covers every case, and the open matter is the
        design.
    - text: >-
        Switch to direct execution, and have Claude add the validation to the function along with a test for each
        case.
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
    review, so it should be kept for work where a wrong first attempt would be expensive to undo. Which of this
    sprint's tickets should go through plan mode?
  options:
    - text: >-
        Correcting a rounding fault in the payments module, which a failing test has traced to one function
      why: >-
        A located fault suits direct execution, however important the module. It would need a plan if the money
        model had to change.
    - text: >-
        Adding product search to the storefront, which could rest on a hosted service or a database index
      correct: true
      why: The approaches need different infrastructure, so the choice should precede the code.
    - text: >-
        Replacing the data access library, whose query and transaction calls appear in fifty files
      correct: true
      why: A wide migration involves decisions that are costly to reverse halfway.
    - text: >-
        Updating the copyright year in the licence header, which appears in two hundred files across several services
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
    - text: >-
        The Explore subagent, to map unfamiliar legacy code in a separate context and return a concise summary
      why: That suits bulky discovery. The six files have been read, and there is nothing left to find.
    - text: >-
        Plan mode, to weigh the architectural implications of a multi-file change before committing to an approach
      why: That was right while the design was open. It would now hold back edits that have been agreed.
    - text: >-
        A skill with `context: fork`, to have a subagent make the changes and report when it has finished
      why: That suits a self-contained task with a short answer. It would start without the investigation.
    - text: >-
        Direct execution, to have Claude edit the files one after another in the current session and run the tests
        afterwards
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
    - text: >-
        Begin direct execution on the smallest workflow, so that one tested, well-scoped change sets the pattern for
        the rest.
      why: That suits an agreed design. It changes files before the choice is made.
    - text: >-
        Delegate the reading to the Explore subagent, and work from its report in place of the files themselves.
      correct: true
      why: The bulk stays in a separate context, and a summary returns.
    - text: >-
        Switch the session to plan mode, so that Claude's first product is a written proposal for people to read.
      correct: true
      why: The alternatives can be compared and approved before anything is edited.
    - text: >-
        Reference the scripts with `@import` in `CLAUDE.md`, so that sessions and teammates start from the same
        current source.
      why: That suits a short reference needed in every session. These would fill the window.
