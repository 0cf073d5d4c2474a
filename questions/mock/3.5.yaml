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
        Ask Claude to follow the interview pattern, putting questions to you about the requirements before it revises
      why: That uncovers needs that you have not thought of. You know all three.
    - text: Give Claude sample files as input/output examples, pairing each file with the checksum expected for it
      why: That clarifies a misread transformation. The checksum is understood, and trades off against the rest.
    - text: Raise the retry on its own, and verify Claude's fix for it before bringing up anything else
      why: That suits independent faults. Taking these in turn has already gone in a circle.
    - text: Describe the three faults in one detailed message, and have Claude address them in the same revision
      correct: true
      why: The fixes interact, so Claude needs every constraint in view to find one design.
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
    - text: Write a suite of tests that checks the requirements before Claude starts work on the implementation
      correct: true
      why: Tests for behaviour, edge cases and speed give a fixed target and reveal regressions.
    - text: Open with an interview in which Claude asks questions about the design before it writes any code
      why: That suits an unfamiliar domain and a person who can answer. Neither applies.
    - text: Feed each round the failures from the last one, including them in the prompt that Claude receives
      correct: true
      why: Specific failures tell Claude what is still wrong, as a general request cannot.
    - text: Begin each round in a new session that carries no conversation history from the rounds before it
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
    and lost others, which nobody noticed for days. What do you give Claude next?
  options:
    - text: A few titles as input/output examples, each shown as it is before and after the change
      why: >-
        That conveys one transformation that prose leaves open. A few pairs cannot cover forty rules or a time limit.
    - text: A test suite for test-driven iteration, with the failures sent back to it after each round
      correct: true
      why: >-
        The rules and the limit can be checked by code, which shows each regression at once and steers the next draft.
    - text: An invitation to use the interview pattern, asking you about the requirements before it makes changes
      why: That finds considerations that you have missed. You know the rules already.
    - text: A request to work in plan mode, setting out its approach for your approval before editing
      why: That suits a choice of architecture. A plan for one function would detect no regression.
- id: 3.5-first-build-cache
  task: "3.5"
  form: b
  scenario: ci
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    Claude is writing code that turns each build's log into a one-line dashboard caption, for a cache whose design was
    settled years ago. Three rewordings of your description have produced three styles, none with a fault that you
    could name. Many wordings would do, so no assertion could judge one. You have last year's handwritten captions, in
    just the right style, with their logs. What is the most useful next step?
  options:
    - text: Have Claude implement it through test-driven iteration, revising its code against the tests that you write
      why: >-
        That suits requirements that code can check. With many acceptable wordings, no assertion can judge this style.
    - text: >-
        Have Claude take three sample builds as input/output examples, generalising from them to the required behaviour
      correct: true
      why: A few concrete pairs of input and output convey a transformation that prose leaves open.
    - text: Have Claude follow the interview pattern, questioning you about the design before it writes the code
      why: That raises matters that you have not considered. You know the result that you want, and can show it.
    - text: Have Claude improve a draft through iterative refinement, fixing one fault at a time in successive messages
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
    suspect other such decisions, which you could take to the accountants if you knew what they were. What do you send
    Claude now?
  options:
    - text: A request to redesign the script in plan mode, presenting the new approach for approval before editing
      why: >-
        That suits a flawed structure. This one is sound, and a new design would rest on the same missing
        requirements.
    - text: One affected record as a test case, paired with the output that the script is required to produce
      why: >-
        That fixes an edge case whose answer you know. You cannot yet write the output, and it would leave the other
        cases hidden.
    - text: >-
        Three typical records as input/output examples, each paired with the converted form that the script should
        produce
      why: That teaches the general transformation, which already works.
    - text: An invitation to use the interview pattern, asking you about the data model before it changes the script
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
    - text: Report the faults together in a single detailed message, and have Claude fix them in one revision
      why: That is needed when fixes affect each other. These do not, and it would repeat last week's diff.
    - text: Ask Claude for a plan that covers the three modules, setting out the changes to each before editing
      why: That suits a shared design decision. There is none here.
    - text: Raise one issue in its own message, verify Claude's fix for it, and then raise the next
      correct: true
      why: Independent problems can be taken in sequence, with each change checked and undone separately.
    - text: Ask Claude for an interview in which it questions you about the tool's purpose before making changes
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
    judged by reading it, and interacting issues went unseen: mending one rule kept breaking another. What do you
    prepare first?
  options:
    - text: Two or three sample queries as input/output examples, each paired with the parse tree it should produce
      why: That clarifies a format. It cannot cover sixty rules or a time limit.
    - text: A list of questions for Claude to put to the team in an interview before it starts coding
      why: That helps in an unfamiliar domain. This team knows the requirements.
    - text: A second Claude Code session, with its own context, to read over each draft that the first produces
      why: That counters an author's bias. Reading would still not measure speed or catch every regression.
    - text: An executable suite of tests to run against each attempt that Claude makes at the implementation
      correct: true
      why: Tests written first cover behaviour, edge cases and performance, and their failures steer each round.
- id: 3.5-green-but-wrong
  task: "3.5"
  form: d
  scenario: ci
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    A job uses test-driven iteration on a shipping calculator, sending Claude the full failure output each round, and
    reaches green in two rounds. In production, parcels of exactly 2 kg are charged at the wrong rate. The tariff is
    unambiguous on the point, and the suite's parcels weigh 1, 3 and 10 kg. What should you change?
  options:
    - text: Raise the limit on the number of rounds of revision that the job allows before it stops
      why: That helps when a loop stops with tests still failing. This one finishes early.
    - text: Send more of the output from the test run in the prompt that Claude receives in each round
      why: That helps when feedback is vague. No test fails, so there is nothing more to send.
    - text: Add a test case that pairs an input at the boundary with the price expected for that input
      correct: true
      why: The loop converges on what the tests demand. A case for the missed edge makes the fault visible to it.
    - text: Have Claude ask questions about how the tariff works, and collect the answers before it starts coding
      why: That suits an unsettled requirement. This one is clear, and nothing checks it.
