- id: 1.6-shell-companies
  task: "1.6"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A journalist asks a research system who ultimately owns a block of flats. The land register gives the name of a
    company. Beyond that nobody can say whether the trail will lead to a trust, a foreign registry or a court case, or
    how many layers there are, as every document determines where to look next. How should the work be structured?
  options:
    - text: A fixed chain of dependent prompts
      why: That suits a job whose stages are the same every time. These cannot be listed beforehand.
    - text: A plan that is revised after each finding
      correct: true
      why: The subtasks only come into view as evidence arrives, so they have to be generated along the way.
    - text: A set of independent prompts run side by side
      why: That suits separate questions known at the outset. Here each depends on the last.
    - text: A single prompt covering the whole task
      why: That suits a small job whose material is already at hand. This material has yet to be found.
- id: 1.6-eleven-branches
  task: "1.6"
  form: a
  scenario: support
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Connection faults go through a pipeline of four prompts: read the router log, test the line, check for outages,
    advise. Each does its own job accurately, and speed is acceptable. Still, 40% of cases end unresolved, because a
    result points somewhere that the pipeline does not go, such as a neighbour's cabling or a recent house move. Eleven
    special cases have been added, and new ones appear weekly. What do you do?
  options:
    - text: Replace the fixed steps with an adaptive investigation
      correct: true
      why: >-
        The right next step depends on what was found, and the possibilities keep growing. That is the mark of an
        open-ended task.
    - text: Add a validation check between two of the steps
      why: That is the repair when a faulty output contaminates later stages. These outputs are accurate.
    - text: Divide the largest step into two focused prompts
      why: That is the repair when one prompt has too much to attend to. Each is coping.
    - text: Run the steps that are independent at the same time
      why: That is the repair for a slow pipeline. It would reach the same dead ends sooner.
- id: 1.6-nineteen-files
  task: "1.6"
  form: b
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A review tool once read large changes in one go, and was uneven. It now makes a local pass over every file and a
    further pass over how they interact, and it catches nearly all seeded bugs, vulnerabilities included. On a change
    that repeats one slip in 19 files, however, the author receives 19 differently worded notes about it, and overlooks
    the two unrelated ones. What should the chain gain?
  options:
    - text: Add a pass that examines each file by itself
      why: That is the cure for uneven depth across a large change. The tool already has it.
    - text: Add a pass that traces data between the files
      why: That is the cure for missed faults at the boundaries between files. The tool already has it.
    - text: Add a pass that merges duplicate comments
      correct: true
      why: >-
        Isolated passes cannot know what the others said. A final step that sees all the findings can report the slip
        once.
    - text: Add a pass that looks at security alone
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
    and begun on invoicing, which came first. It now discovers that invoicing cannot even be loaded without a live
    database, because of a global in `settings`. The next four targets import it too. `settings` is fourteenth in the
    queue. What should the agent do now?
  options:
    - text: Map the modules and how they depend on each other
      why: >-
        That is the first step in an unfamiliar codebase, and it has been done. One discovery does not call for a new
        survey.
    - text: Rank the modules by the harm a fault would cause
      why: That follows the survey, and it has been done. The harm that a fault would cause has not changed.
    - text: Write tests for the module at the top of the list
      why: That is right while nothing stands in the way. Invoicing cannot yet be loaded in a test.
    - text: Reorder the plan around a newly found dependency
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
    file gets a summary, a parameter table and an example. Which chores suit a fixed chain of prompts?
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
    A coordinator is studying why a carmaker's sales fell, with assignments on pricing, competitors and dealerships. The
    first result mentions a safety recall in the very month that the fall began, which no assignment covers. It may
    account for part of the drop. It does not bear on whether the other explanations also hold, and the client wants
    every contributing cause. How should the coordinator respond?
  options:
    - text: Carry on with the subtasks as they were planned
      why: That is right when a result holds no surprise. Here a possible cause would go unexamined.
    - text: Add a subtask that follows up the new finding
      correct: true
      why: The discovery opens a line of enquiry without closing any, so the plan grows by one.
    - text: Drop the subtasks that the finding has settled
      why: That is right when a result answers questions still in the queue. This one answers none.
    - text: Discard the plan and decompose the question again
      why: That is right when a result overturns the premise. The existing assignments are still valid.
- id: 1.6-upgrade-guide
  task: "1.6"
  form: c
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A three-step chain writes upgrade guides: identify a small project's framework, list the breaking changes, draft the
    instructions. The same steps have served hundreds of projects, and each prompt receives all of the few source files
    along with the previous output. One guide is detailed, consistent and wholly about Flask. The project uses Django,
    though a comment in it mentions Flask once. What best explains the result?
  options:
    - text: Too much material is competing for attention in one pass
      why: That shows as patchy depth across a large input. This project is small and the guide is thorough.
    - text: Related files are never seen together in any one pass
      why: That shows as missed faults between files. Every prompt saw them all.
    - text: An early step's mistake is carried into the later steps
      correct: true
      why: >-
        Each step trusts its predecessor, so one misidentification shaped everything after it. A check between steps
        would catch it.
    - text: The steps were fixed before the problem was understood
      why: That is the trouble when a task needs steps that nobody foresaw. These steps were the right ones.
- id: 1.6-handler-review
  task: "1.6"
  form: d
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Each new request handler is a single file of about 300 lines, submitted as one commit. It must be assessed against
    five standing guidelines: security, accessibility, logging, performance and translation. Given all five together,
    the model treats the first two thoroughly and gives the others a line apiece. The guidelines are long and rarely
    change. How should the review be broken up?
  options:
    - text: Divide it by file, with one prompt for each
      why: That suits a change with many files, followed by a pass across them. There is only one.
    - text: Divide it by concern, with one prompt for each
      correct: true
      why: The aspects are predictable and are what competes for attention, so each gets a focused step.
    - text: Divide it by commit, with one prompt for each
      why: That suits a long history of self-contained changes. There is only one.
    - text: Divide it as it goes, according to what turns up
      why: That suits an open-ended investigation. Here the questions are known beforehand.
- id: 1.6-two-research-products
  task: "1.6"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A firm sells two services. One turns a company's annual report into a profile with six standard sections. The other
    answers "Why did this product fail?". Both handle similar amounts of text, both pass results from stage to stage,
    and both keep every stage on file for compliance. The architect gives the first a prompt chain and the second a
    planner. Which consideration separates the two cases?
  options:
    - text: Whether the steps can be known in advance
      correct: true
      why: The profile has the same stages every time, while the inquiry's stages emerge from what it finds.
    - text: Whether the material fits in a single context
      why: That decides whether to split a task at all. The two are alike in size.
    - text: Whether the steps need one another's output
      why: That decides between running in sequence and in parallel. Both are sequential.
    - text: Whether each intermediate result must be audited
      why: That decides what must be stored. Both have the same obligation.
