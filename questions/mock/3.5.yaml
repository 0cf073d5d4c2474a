- id: 3.5-tangled-faults
  task: "3.5"
  form: a
  scenario: codegen
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    Claude's upload handler has three faults: it buffers whole files, it computes the checksum from that buffer,
    and its retry replays the same buffer. You have precise reproductions of each. You reported the memory use alone,
    and the fix broke checksums; you reported checksums, and the buffering came back. What should your next message
    do?
  options:
    - text: Ask for an interview about the requirements.
      why: That uncovers needs that you have not thought of. You know all three.
    - text: Give sample files with their expected checksums.
      why: That clarifies a misread transformation. The checksum is understood, and trades off against the rest.
    - text: Raise the retry alone and verify that fix first.
      why: That suits independent faults. Taking these in turn has already gone in a circle.
    - text: Describe the three faults in one detailed message.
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
    Claude is to write a rate limiter in an unattended job that allows five rounds. You know the domain well and
    have listed twenty requirements, including boundary cases and a ceiling on latency. In a trial where each round
    was told "check it again and improve it", some requirements were gained and others lost, unnoticed. Which changes
    give steady progress?
  options:
    - text: Write a suite for the requirements beforehand.
      correct: true
      why: Tests for behaviour, edge cases and speed give a fixed target and reveal regressions.
    - text: Open with an interview about the design.
      why: That suits an unfamiliar domain and a person who can answer. Neither applies.
    - text: Feed each round the failures from the last.
      correct: true
      why: Specific failures tell Claude what is still wrong, as a general request cannot.
    - text: Begin each round in a session with no history.
      why: That suits an independent review. It supplies no evidence of what is wrong.
- id: 3.5-release-titles
  task: "3.5"
  form: b
  scenario: productivity
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude is to write a converter that turns ticket titles into release titles. The house style has forty exact
    rules, all of which you know, and the converter must handle a year's tickets within a second. It will be one
    function. Each draft so far has gained some rules and lost others, which nobody noticed for days. What do you give
    Claude next?
  options:
    - text: A few titles, each before and after
      why: >-
        That conveys one transformation that prose leaves open. A few pairs cannot cover forty rules or a time limit.
    - text: A test suite, with its failures each round
      correct: true
      why: >-
        The rules and the limit can be checked by code, which shows each regression at once and steers the next draft.
    - text: An invitation to interview you first
      why: That finds considerations that you have missed. You know the rules already.
    - text: A request to plan the work before editing
      why: That suits a choice of architecture. A plan for one function would detect no regression.
- id: 3.5-first-build-cache
  task: "3.5"
  form: b
  scenario: ci
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    Your team has run a shared build cache for years, and its design is settled. Claude is drafting readable one-line
    captions for the cache's dashboard, from each build's log. Three rewordings of your description have produced
    three styles, none with a fault that you could name or a program could detect. You have captions from last year
    that are exactly right, with their logs. What is the most useful next request?
  options:
    - text: Have Claude implement it against tests that you write.
      why: That suits requirements that code can check. No program can judge this style.
    - text: Have Claude generalise from three sample builds.
      correct: true
      why: A few concrete pairs of input and output convey a transformation that prose leaves open.
    - text: Have Claude question you about the design.
      why: That raises matters that you have not considered. You know the result that you want, and can show it.
    - text: Have Claude fix a draft's faults one at a time.
      why: That suits distinct, independent defects. You cannot name any here.
- id: 3.5-epoch-dates
  task: "3.5"
  form: c
  scenario: codegen
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    A migration script converts the ordinary records of a trial batch correctly, and its structure is sound. It turns
    a null `closed_at` into 1 January 1970. You have never migrated financial records, and cannot say what should
    become of that row. You suspect that there are other such decisions, which you could take to the accountants if
    you knew what they were. What do you send Claude now?
  options:
    - text: A request to redesign the script in plan mode
      why: >-
        That suits a flawed structure. This one is sound, and a new design would rest on the same missing
        requirements.
    - text: One affected record and its required output
      why: >-
        That fixes an edge case whose answer you know. You cannot yet write the output, and it would leave the other
        cases hidden.
    - text: Three typical records and their converted forms
      why: That teaches the general transformation, which already works.
    - text: An invitation to ask you about the data model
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
    A generated command-line tool has a misaligned help screen, a wrong exit code and a slow start. They arise in
    three modules that share no code, and you can describe each exactly. When you sent a similar list last week,
    the large diff was hard to check, and undoing one bad fix took the good ones with it. How do you give feedback
    this time?
  options:
    - text: Report the faults in a single detailed message.
      why: That is needed when fixes affect each other. These do not, and it would repeat last week's diff.
    - text: Ask for a plan that covers the three modules.
      why: That suits a shared design decision. There is none here.
    - text: Raise one issue, verify it, then raise the next.
      correct: true
      why: Independent problems can be taken in sequence, with each change checked and undone separately.
    - text: Ask for an interview about the tool's purpose.
      why: That draws out unknown requirements. These are known.
- id: 3.5-parser-replacement
  task: "3.5"
  form: d
  scenario: productivity
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    Claude is about to replace a query parser. Your team knows its required behaviour thoroughly: some sixty rules,
    a dozen awkward inputs, and a limit of five milliseconds a query. It will take several drafts. On the last such
    project, each draft was judged by reading it, and things that had worked kept breaking unseen. What do you prepare
    first?
  options:
    - text: Two or three sample queries with their parse trees
      why: That clarifies a format. It cannot cover sixty rules or a time limit.
    - text: A list of questions for Claude to put to the team
      why: That helps in an unfamiliar domain. This team knows the requirements.
    - text: A second session to read over each draft
      why: That counters an author's bias. Reading would still not measure speed or catch every regression.
    - text: An executable suite to run against each attempt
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
    A job has Claude revise a shipping calculator until the suite passes, sending it the full failure output each
    round. It reaches green in two rounds. In production, parcels of exactly 2 kg are charged at the wrong rate.
    The tariff is unambiguous on the point, and the suite's parcels weigh 1, 3 and 10 kg. What should you change?
  options:
    - text: Raise the number of rounds that the job allows.
      why: That helps when a loop stops with tests still failing. This one finishes early.
    - text: Send more of the test output in each round.
      why: That helps when feedback is vague. No test fails, so there is nothing more to send.
    - text: Add a boundary case with its expected price.
      correct: true
      why: The loop converges on what the tests demand. A case for the missed edge makes the fault visible to it.
    - text: Have Claude ask about the tariff before coding.
      why: That suits an unsettled requirement. This one is clear, and nothing checks it.
