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
    as every document determines where to look next. How should the task decomposition be structured?
  options:
    - text: As a fixed sequential pipeline of prompts, each working from the output of the one before it
      why: That suits a job whose stages are the same every time. These cannot be listed beforehand.
    - text: As an adaptive plan whose remaining subtasks are revised after each finding that the work produces
      correct: true
      why: The subtasks only come into view as evidence arrives, so they have to be generated along the way.
    - text: As a set of independent prompts run in parallel, each handling its own part of the task
      why: That suits separate questions known at the outset. Here each depends on the last.
    - text: As a single prompt that holds all the instructions and covers the whole task in one pass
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
    - text: Replace the fixed steps with an adaptive investigation that chooses each step from the findings so far
      correct: true
      why: >-
        The right next step depends on what was found, and the possibilities keep growing. That is the mark of an
        open-ended task.
    - text: Add a validation check between two of the steps, testing the earlier one's output before the later one runs
      why: That is the repair when a faulty output contaminates later stages. These outputs are accurate.
    - text: Divide the largest step in the pipeline into two focused prompts, each handling one part of its work
      why: That is the repair when one prompt has too much to attend to. Each is coping.
    - text: Run the steps that are independent of one another's output at the same time, as parallel requests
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
    unrelated ones. How should the chain be changed?
  options:
    - text: Add a per-file pass that examines each file by itself for the issues local to that file
      why: That is the cure for uneven depth across a large change. The tool already has it.
    - text: Add a cross-file pass that traces how data flows from one file to another across the code
      why: That is the cure for missed faults at the boundaries between files. The tool already has it.
    - text: Add a consolidation pass that finds comments making the same point and merges them into one
      correct: true
      why: >-
        Isolated passes cannot know what the others said. A final step that sees all the findings can report the slip
        once.
    - text: Add a dedicated pass whose prompt examines the code for security issues and for no other concern
      why: That is the cure when one class of fault keeps being missed. Vulnerabilities are being caught.
- id: 1.6-invoicing-tests
  task: "1.6"
  form: b
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Asked to add tests to a legacy system, an agent has surveyed its structure, decided where failures would hurt most,
    and begun on invoicing, which came first. It discovers that invoicing cannot be loaded without a live database,
    because of a global in `settings`. Its survey shows that the next four targets also import `settings`, which is
    fourteenth in the queue. What should the agent do now?
  options:
    - text: Explore the codebase to map its modules and how each of them depends on the others
      why: >-
        That is the first step in an unfamiliar codebase, and it has been done. The survey already shows what imports
        `settings`.
    - text: Assess the harm that a fault in each module would cause, and rank the modules on that basis
      why: That follows the survey, and it has been done. The harm that a fault would cause has not changed.
    - text: Take the module that stands at the top of the list and start writing the tests for it
      why: That is right while nothing stands in the way. Invoicing cannot yet be loaded in a test.
    - text: Revise the plan, changing the order of its remaining work to take account of a newly found dependency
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
    - text: Writing release notes from merged changes
      why: That would suit a chain if the inputs were orderly. Here each entry needs its own investigation.
    - text: Tracking down the cause of a slowdown
      why: That would suit a chain only with a known list of causes to test. Here each measurement decides the next.
    - text: Reviewing a change against a checklist
      correct: true
      why: The aspects are the same every time, so each can be a predetermined step.
    - text: Upgrading a framework in an old service
      why: That would suit a chain if a complete migration recipe existed. Here the work appears as things break.
    - text: Documenting the endpoints of an API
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
    - text: Carry on with the current plan, delegating the remaining subtasks just as they were first laid out
      why: That is right when a result holds no surprise. Here a possible cause would go unexamined.
    - text: Add a subtask to the existing plan that follows up the new finding, and delegate it to a subagent
      correct: true
      why: The discovery opens a line of enquiry without closing any, so the plan grows by one.
    - text: Drop from the plan the subtasks whose questions the finding has settled, and run those that remain
      why: That is right when a result answers questions still in the queue. This one answers none.
    - text: Discard the current plan, and decompose the research question again into a new set of subtasks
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
    - text: Too much material is loaded into one pass, where it all competes for the model's attention
      why: That shows as patchy depth across a large input. This project is small and the guide is thorough.
    - text: Related files are divided among separate passes, and the model never sees them together in any one
      why: That shows as missed faults between files. Every prompt saw them all.
    - text: A mistake made in an early step is carried into the later steps that take its output as input
      correct: true
      why: >-
        Each step trusts its predecessor, so one misidentification shaped everything after it. A check between steps
        would catch it.
    - text: The sequence of steps was fixed in advance, before the problem they were to address was understood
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
    - text: Divide the review by file, with one prompt for each that examines the code in that file alone
      why: That suits a change with many files, followed by a pass across them. There is only one.
    - text: Divide the review by concern, with one prompt for each that examines the code for that concern alone
      correct: true
      why: The aspects are predictable and are what competes for attention, so each gets a focused step.
    - text: Divide the review by commit, with one prompt for each that examines the changes made in that commit
      why: That suits a long history of self-contained changes. There is only one.
    - text: Divide the review as it goes, creating each new prompt according to what the earlier ones turn up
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
    - text: Whether the steps that the task will take can be known in advance of starting the work
      correct: true
      why: The profile has the same stages every time, while the inquiry's stages emerge from what it finds.
    - text: Whether all the material that the task draws on fits in a single context window at once
      why: That decides whether to split a task at all. The two are alike in size.
    - text: Whether the steps of the task need one another's output as the input for their own work
      why: That decides between running in sequence and in parallel. Both are sequential.
    - text: Whether the intermediate result that each step of the task produces must be made available for audit
      why: That decides what must be stored. Both have the same obligation.
