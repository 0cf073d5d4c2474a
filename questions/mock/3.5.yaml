- id: 3.5-tangled-faults
  task: "3.5"
  form: a
  scenario: codegen
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    Claude's upload handler buffers whole files, computes the checksum from that buffer, and replays the same buffer
    on retry. You have precise reproductions of all three faults. You reported the memory use alone, and the fix broke
    checksums; you reported checksums, and the buffering came back. What should the next round of iterative refinement
    do?
  options:
    - text: >-
        Use the interview pattern, so that Claude's questions bring out failure modes and design considerations before
        it writes more code.
      why: That uncovers needs that you have not thought of. You know all three.
    - text: >-
        Give input/output examples, pairing a few sample files with the checksums that should come out for them.
      why: That clarifies a misread transformation. The checksum is understood, and trades off against the rest.
    - text: >-
        Isolate the retry fault and verify its fix before raising another, so that each change stays small and easy to
        check.
      why: That suits independent faults. Taking these in turn has already gone in a circle.
    - text: >-
        Send one long message listing the faults found so far, so that a single revision has to cover them.
      correct: true
      why: These are interacting issues, so Claude needs every constraint in view to find one design.
- id: 3.5-rate-limiter
  task: "3.5"
  form: a
  scenario: ci
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude is to write a rate limiter in an unattended job that allows five rounds of iterative refinement. You know
    the domain and have listed twenty requirements, including edge cases and a latency ceiling. When each round was
    told "check it again and improve it", some requirements were gained and others lost, unnoticed. Which changes give
    steady progress?
  options:
    - text: >-
        Turn the requirements into a test suite at the outset, so that each draft faces the same checks.
      correct: true
      why: Tests for behaviour, edge cases and speed give a fixed target and reveal regressions.
    - text: >-
        Open with the interview pattern, so that design considerations such as failure modes surface before any code
        is written.
      why: That suits an unfamiliar domain and a person who can answer. Neither applies.
    - text: >-
        Paste the output of the previous round's failed run into the next prompt, for Claude to work through.
      correct: true
      why: Specific failures tell Claude what is still wrong, as a general request cannot.
    - text: >-
        Give each round to a fresh session, so that an independent instance judges the draft without the author's
        reasoning context.
      why: That suits an independent review. It supplies no evidence of what is wrong.
- id: 3.5-release-titles
  task: "3.5"
  form: b
  scenario: productivity
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude is writing one function that converts ticket titles into release titles. The house style has forty exact
    rules, all of which you know, and a year's tickets must convert within a second. Each draft has gained some rules
    and lost others, which nobody noticed for days. Which technique do you use next?
  options:
    - text: >-
        Input/output examples: show a few ticket titles beside the release titles that they should become, and ask
        again.
      why: >-
        That conveys one transformation that prose leaves open. A few pairs cannot cover forty rules or a time limit.
    - text: >-
        Test-driven iteration: write a suite for the required behaviour, and send Claude the failures from each draft.
      correct: true
      why: >-
        The rules and the limit can be checked by code, which shows each regression at once and steers the next draft.
    - text: >-
        The interview pattern: have Claude question you about the house style and its edge cases before it drafts
        again.
      why: That finds considerations that you have missed. You know the rules already.
    - text: >-
        Plan mode: have Claude propose a structure for the converter, and approve it before any further editing.
      why: That suits a choice of architecture. A plan for one function would detect no regression.
- id: 3.5-first-build-cache
  task: "3.5"
  form: b
  scenario: ci
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    Claude is drafting one-line dashboard captions from build logs, for a build cache whose design was settled years
    ago. Three rewordings of your description have produced three styles, none with a fault that you could name or a
    program could detect. You have captions from last year that are exactly right, with their logs. What is the most
    useful next step?
  options:
    - text: >-
        Use test-driven iteration, writing assertions for expected behaviour and edge cases first, then sharing the
        failures after each draft.
      why: That suits requirements that code can check. No program can judge this style.
    - text: >-
        Use input/output examples, pasting in three past cases and leaving Claude to generalise from what they share.
      correct: true
      why: A few concrete pairs of input and output convey a transformation that prose leaves open.
    - text: >-
        Use the interview pattern, having Claude ask about cache invalidation and failure modes to surface what you
        have not anticipated.
      why: That raises matters that you have not considered. You know the result that you want, and can show it.
    - text: >-
        Use sequential iteration, raising one fault in a draft at a time and checking each correction.
      why: That suits distinct, independent defects. You cannot name any here.
- id: 3.5-epoch-dates
  task: "3.5"
  form: c
  scenario: codegen
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    A migration script is soundly structured and converts ordinary records correctly, but turns a null `closed_at`
    into 1 January 1970. You have never migrated financial records, and cannot say what should become of that row. You
    suspect other such decisions, which you could take to the accountants if you knew what they were. What do you do
    now?
  options:
    - text: >-
        Switch to plan mode, and have Claude redesign the stages of the script before it converts more records.
      why: >-
        That suits a flawed structure. This one is sound, and a new design would rest on the same missing
        requirements.
    - text: >-
        Supply a specific test case for null handling, with one affected record and the exact output required for it.
      why: >-
        That fixes an edge case whose answer you know. You cannot yet write the output, and it would leave the other
        cases hidden.
    - text: >-
        Supply input/output examples, with three typical records and the form that each should take in the new schema.
      why: That teaches the general transformation, which already works.
    - text: >-
        Switch to the interview pattern, and have Claude question you about the data model before it revises anything.
      correct: true
      why: An interview brings out the decisions that you had not anticipated, before they are built in.
- id: 3.5-separate-snags
  task: "3.5"
  form: c
  scenario: productivity
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    A generated command-line tool has a misaligned help screen, a wrong exit code and a slow start, in three modules
    that share no code. You can describe each exactly. When you sent a similar list last week, the large diff was hard
    to check, and undoing one bad fix took the good ones with it. How do you give feedback this time?
  options:
    - text: >-
        Describe all the faults in one detailed message, so that Claude can resolve interacting issues with a single
        coherent fix.
      why: That is needed when fixes affect each other. These do not, and it would repeat last week's diff.
    - text: >-
        Ask in plan mode for a design that spans the modules, and approve it before the code is touched.
      why: That suits a shared design decision. There is none here.
    - text: >-
        Raise one fault and check the resulting change, holding the others back so that each takes a further round of
        the conversation.
      correct: true
      why: Independent problems can be taken in sequence, with each change checked and undone separately.
    - text: >-
        Use the interview pattern, so that Claude draws out unstated requirements and edge cases before it revises the
        code.
      why: That draws out unknown requirements. These are known.
- id: 3.5-parser-replacement
  task: "3.5"
  form: d
  scenario: productivity
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude will need several drafts to replace a query parser. Your team knows the required behaviour thoroughly: some
    sixty rules, a dozen edge cases, and a limit of five milliseconds a query. On the last such project each draft was
    judged by reading it, and things that had worked kept breaking unseen. What do you prepare first?
  options:
    - text: >-
        Two or three concrete input/output examples, which show the exact transformation where a prose description
        would be read inconsistently
      why: That clarifies a format. It cannot cover sixty rules or a time limit.
    - text: >-
        A list of questions for the interview pattern, which the team answers before Claude starts on the code
      why: That helps in an unfamiliar domain. This team knows the requirements.
    - text: >-
        An independent review instance, which reads each draft without the author's reasoning context to catch what
        self-review misses
      why: That counters an author's bias. Reading would still not measure speed or catch every regression.
    - text: >-
        A suite of assertions written ahead of the code, whose output goes back to Claude after it is run
      correct: true
      why: >-
        This is test-driven iteration. The tests cover behaviour, edge cases and speed, and their failures steer each
        round.
- id: 3.5-green-but-wrong
  task: "3.5"
  form: d
  scenario: ci
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    A job uses test-driven iteration on a shipping calculator, sending Claude the full failure output each round, and
    reaches green in two rounds. A customer then reports that a parcel of exactly 2 kg was charged at the wrong rate.
    The tariff is unambiguous on the point, and the suite's parcels weigh 1, 3 and 10 kg. What should you change?
  options:
    - text: >-
        Raise the number of rounds that the job allows, so that iterative refinement has time to converge.
      why: That helps when a loop stops with tests still failing. This one finishes early.
    - text: >-
        Send more of the test log each round, with inputs and expected and actual values, so that Claude corrects
        specific failures.
      why: That helps when feedback is vague. No test fails, so there is nothing more to send.
    - text: >-
        Write one more assertion, with the correct figure for the reported case, and run the same job again.
      correct: true
      why: The loop converges on what the tests demand. A case for the missed edge makes the fault visible to it.
    - text: >-
        Open with the interview pattern, so that Claude surfaces boundary conditions and unstated business rules
        before it writes code.
      why: That suits an unsettled requirement. This one is clear, and nothing checks it.
