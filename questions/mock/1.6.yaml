- id: 1.6-shell-companies
  task: "1.6"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A journalist asks a research system who ultimately owns a block of flats. The land register names a company. Nobody
    can say whether the trail will then lead to a trust, a foreign registry or a court case, or through how many layers,
    as every document determines where to look next. Which task decomposition fits?
  options:
    - text: >-
        Prompt chaining, with one fixed round of search, extraction and verification, so that each output is checked
        before it is used
      why: That suits a job whose stages are the same every time. These cannot be listed beforehand.
    - text: >-
        Dynamic decomposition, with the length of the run left open, so that the coordinator can write its subtasks as
        results arrive
      correct: true
      why: The subtasks only come into view as evidence arrives, so they have to be generated along the way.
    - text: >-
        Parallel subagents, each assigned a distinct source type at the outset, so that coverage is broad and no work is
        duplicated
      why: That suits separate questions known at the outset. Here each depends on the last.
    - text: >-
        A single prompt for the whole question, with the documents supplied together and their cross-references read
        side by side
      why: That suits a small job whose material is already at hand. This material has yet to be found.
- id: 1.6-eleven-branches
  task: "1.6"
  form: a
  scenario: support
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Connection faults go through a sequential pipeline of four prompts: read the router log, test the line, check for
    outages, advise. Each is accurate, and speed is acceptable. Still, 40% of cases end unresolved because a result
    points somewhere that the pipeline does not go, such as a neighbour's cabling. Eleven special cases have been added,
    and new ones appear weekly. What do you do?
  options:
    - text: Move to adaptive decomposition, in which the model picks the steps and their number varies between cases
      correct: true
      why: >-
        The right next step depends on what was found, and the possibilities keep growing. That is the mark of an
        open-ended task.
    - text: >-
        Add a programmatic gate after the line test, so that an implausible reading is retaken before the advice builds
        on it
      why: That is the repair when a faulty output contaminates later stages. These outputs are accurate.
    - text: >-
        Divide the log step into two focused prompts, one for errors and one for signal levels, to avoid attention
        dilution
      why: That is the repair when one prompt has too much to attend to. Each is coping.
    - text: Run the line test and the outage check as parallel subagents, since neither needs the other's output
      why: That is the repair for a slow pipeline. It would reach the same dead ends sooner.
- id: 1.6-nineteen-files
  task: "1.6"
  form: b
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A review tool once read large changes in one go, and was uneven. It now uses prompt chaining, with a local pass over
    every file and a further pass over how they interact, and catches nearly all seeded bugs, vulnerabilities included.
    When one slip recurs in 19 files, however, the author receives 19 differently worded notes and overlooks two
    unrelated ones. What should the chain gain?
  options:
    - text: A local pass for each file, so that the last in a long diff is read as closely as the first
      why: That is the cure for uneven depth across a large change. The tool already has it.
    - text: >-
        An integration pass that traces data across files, to catch a changed return type whose callers expect the old
        one
      why: That is the cure for missed faults at the boundaries between files. The tool already has it.
    - text: A closing pass that works from the text of the earlier comments, to merge those that are alike
      correct: true
      why: >-
        Isolated passes cannot know what the others said. A final step that sees all the findings can report the slip
        once.
    - text: >-
        A security pass that follows request parameters into queries and templates, with its own criteria for injection
        faults
      why: That is the cure when one class of fault keeps being missed. Vulnerabilities are being caught.
- id: 1.6-invoicing-tests
  task: "1.6"
  form: b
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Asked to add tests to a legacy system, an agent has mapped its modules and imports, decided where failures would
    hurt most, and begun on invoicing, which came first. It discovers that invoicing cannot be loaded without a live
    database, because of a global in `settings`. The next four targets import it too, and `settings` is fourteenth in
    the queue. What should the agent do now?
  options:
    - text: >-
        Map the structure of the codebase, with its entry points and dependencies, so that the plan rests on evidence
      why: >-
        That is the first step in an unfamiliar codebase, and it has been done. One discovery does not call for a new
        survey.
    - text: >-
        Rank the modules by the harm that a fault would cause, so that high-impact areas such as payments are covered
        first
      why: That follows the survey, and it has been done. The harm that a fault would cause has not changed.
    - text: >-
        Write tests for the module at the top of the prioritised plan, to pin down its behaviour before any refactoring
      why: That is right while nothing stands in the way. Invoicing cannot yet be loaded in a test.
    - text: Change the order of work to bring a dependency forward, while higher-ranked targets wait their turn
      correct: true
      why: An adaptive plan changes when the work reveals something. Isolating `settings` first unblocks five targets.
- id: 1.6-five-automations
  task: "1.6"
  form: c
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A team is automating five chores. Its changelog needs detective work, since commit messages are blank and each entry
    leads through different tickets. Nobody knows why the service has become sluggish. Every pull request gets the same
    four questions. Moving the old portal to a new major version breaks unforeseeable things. Each route in an OpenAPI
    file gets a summary, a parameter table and an example. Which chores suit prompt chaining rather than dynamic
    decomposition?
  options:
    - text: Writing the release notes, by listing the merged changes, grouping them and drafting an entry for each
      why: That would suit a chain if the inputs were orderly. Here each entry needs its own investigation.
    - text: Diagnosing the slowdown, by taking measurements of the running service and tracing them to a cause
      why: That would suit a chain only with a known list of causes to test. Here each measurement decides the next.
    - text: >-
        Reviewing a proposed change, by reading the diff with the team's concerns in mind and reporting what turns up
      correct: true
      why: The aspects are the same every time, so each can be a predetermined step.
    - text: >-
        Upgrading the portal's framework, by raising the version, updating the affected calls and then running the build
      why: That would suit a chain if a complete migration recipe existed. Here the work appears as things break.
    - text: Documenting the API, by studying what its endpoints do and explaining them for an outside developer
      correct: true
      why: Every route goes through the same three steps, which are known in advance.
- id: 1.6-unexpected-recall
  task: "1.6"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A coordinator is studying why a carmaker's sales fell, with subtasks on pricing, competitors and dealerships. The
    first result mentions a safety recall in the month that the fall began, which no subtask covers. It may explain part
    of the drop, but has no bearing on the other explanations, and the client wants every contributing cause. How should
    the coordinator respond?
  options:
    - text: Complete the subtasks as planned and synthesise once, which keeps the study to its agreed scope and budget
      why: That is right when a result holds no surprise. Here a possible cause would go unexamined.
    - text: Append one more subtask to the list, so that the new point is followed up while the other assignments run on
      correct: true
      why: The recall opens a line of enquiry without closing any, so the plan grows by one subtask to investigate it.
    - text: >-
        Cancel the subtasks that the finding has already answered, so that no further searches are spent on settled
        questions
      why: That is right when a result answers questions still in the queue. This one answers none.
    - text: >-
        Replace the plan with a fresh task decomposition centred on the discovery, so that the investigation adapts to
        the evidence
      why: That is right when a result overturns the premise. The existing assignments are still valid.
- id: 1.6-upgrade-guide
  task: "1.6"
  form: c
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A sequential pipeline writes upgrade guides: identify a small project's framework, list the breaking changes, draft
    the instructions. These steps have served hundreds of projects, and each prompt receives all of the few source files
    with the previous output. One guide is detailed, consistent and wholly about Flask. The project uses Django, though
    one comment mentions Flask. What best explains the result?
  options:
    - text: >-
        Attention dilution: one pass had to cover every file, so the first were read closely and the later ones skimmed
      why: That shows as patchy depth across a large input. This project is small and the guide is thorough.
    - text: >-
        Lost cross-file context: the settings and the routes were analysed separately, with no integration pass to
        connect them
      why: That shows as missed faults between files. Every prompt saw them all.
    - text: >-
        An early mistake: one prompt gave a wrong answer, which the later prompts received as their input and never
        checked
      correct: true
      why: >-
        Each step trusts its predecessor, so one misidentification shaped everything after it. A check between steps
        would catch it.
    - text: >-
        A mismatched pattern: prompt chaining fixed the steps in advance, where this project needed a plan that adapts
        to discoveries
      why: That is the trouble when a task needs steps that nobody foresaw. These steps were the right ones.
- id: 1.6-handler-review
  task: "1.6"
  form: d
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Each new request handler is one 300-line file in one commit, assessed against five long, stable guidelines:
    security, accessibility, logging, performance and translation. Given all five together, the model treats the first
    two thoroughly and gives the others a line apiece. How should the review be broken up to avoid this attention
    dilution?
  options:
    - text: >-
        Give each file a local analysis pass, then run a separate integration pass over the data that flows between them
      why: That suits a change with many files, followed by a pass across them. There is only one.
    - text: >-
        Repeat the full reading once per concern, so that the same code goes into several prompts whose findings are
        then joined
      correct: true
      why: The aspects are predictable and are what competes for attention, so each gets a focused step.
    - text: >-
        Follow the commits in order, so that a refactoring is judged apart from the change of behaviour that comes after
        it
      why: That suits a long history of self-contained changes. There is only one.
    - text: >-
        Use dynamic decomposition, so that a first reading locates the riskiest paths and generates a targeted subtask
        for each
      why: That suits an open-ended investigation. Here the questions are known beforehand.
- id: 1.6-two-research-products
  task: "1.6"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    One service turns a company's annual report into a profile with six standard sections. Another answers "Why did this
    product fail?". Both handle similar amounts of text, pass results from stage to stage, and keep every stage on file
    for compliance. The architect chooses prompt chaining for the first and dynamic decomposition for the second. Which
    consideration separates the two cases?
  options:
    - text: How much the designer can say about the individual steps at the time when the service is built
      correct: true
      why: The profile has the same stages every time, while the inquiry's stages emerge from what it finds.
    - text: >-
        Whether the material fits one context window, or needs focused passes and an integration step to avoid attention
        dilution
      why: That decides whether to split a task at all. The two are alike in size.
    - text: >-
        Whether each step needs the output of the one before and must run in sequence, or can go to parallel subagents
      why: That decides between running in sequence and in parallel. Both are sequential.
    - text: How much of the intermediate work an auditor must be able to inspect after the result is delivered
      why: That decides what must be stored. Both have the same obligation.
