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
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    You want old ticket titles rewritten into the house style, once, for an archive. You know a right answer when
    you see one, but three rewordings of your description have produced three styles: prefixes kept or dropped,
    different tenses, different capitals. No single kind of title is at fault, and no program could judge the results.
    What do you give Claude next?
  options:
    - text: A few titles, each before and after
      correct: true
      why: Two or three concrete pairs convey a transformation that prose leaves open to interpretation.
    - text: A test suite, with its failures each round
      why: That suits requirements that code can check. These results cannot be judged by a program.
    - text: An invitation to interview you first
      why: >-
        That finds considerations that you have missed. You know what you want, and words have failed to convey
        it.
    - text: A request to plan the work before editing
      why: That suits a choice of architecture. A plan would be more prose.
- id: 3.5-first-build-cache
  task: "3.5"
  form: b
  scenario: ci
  lesson: 20-built-in-tools
  section: Show the result that you want
  exercise: plan-or-act
  stem: >-
    You have been asked to add a shared cache to the build pipeline, something that nobody on your team has run
    before. Your whole specification is "reuse results when nothing has changed". You could not yet say what the
    correct behaviour is in unusual cases, or even which cases those are. No code exists. What is the most useful
    first request?
  options:
    - text: Have Claude implement it against tests that you write.
      why: That works once you can state the right behaviour. Your tests would share your blind spots.
    - text: Have Claude generalise from three sample builds.
      why: That conveys a known transformation. You cannot yet choose telling samples.
    - text: Have Claude question you about the design.
      correct: true
      why: An interview raises matters such as invalidation and failure modes before they are built in.
    - text: Have Claude fix a draft's faults one at a time.
      why: That suits known, independent defects. Here you would not recognise them.
- id: 3.5-epoch-dates
  task: "3.5"
  form: c
  scenario: codegen
  lesson: 20-built-in-tools
  section: A failing test is the most exact feedback
  exercise: refine-with-tests
  stem: >-
    A migration script converts 99.6% of a trial batch correctly. The remainder all have a null `closed_at`, which
    it turns into 1 January 1970. You have twice asked it to "treat missing dates sensibly", and got first today's
    date and then a skipped row. You know exactly what the target system expects. What do you send now?
  options:
    - text: A request to redesign the script in plan mode
      why: That suits a flawed structure. This script is right apart from one case.
    - text: One affected record and its required output
      correct: true
      why: A specific test case removes the guesswork from an edge case, and can be rerun.
    - text: Three typical records and their converted forms
      why: That teaches the general transformation, which already works.
    - text: An invitation to ask you about the data model
      why: That helps when you do not know what is wanted. You do.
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
