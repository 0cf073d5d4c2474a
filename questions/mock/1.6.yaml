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
    - text: Prompt chaining, with a fixed sequence of register, company and court searches that each feed the next
      why: That suits a job whose stages are the same every time. These cannot be listed beforehand.
    - text: >-
        Dynamic decomposition, with a plan that the coordinator revises by generating subtasks from each intermediate
        finding
      correct: true
      why: The subtasks only come into view as evidence arrives, so they have to be generated along the way.
    - text: >-
        Parallel subagents, with independent searches of trusts, foreign registries and court records started in one
        response
      why: That suits separate questions known at the outset. Here each depends on the last.
    - text: A single comprehensive prompt, with the register entry and the whole question handled together in one pass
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
    - text: >-
        Replace the fixed steps with adaptive decomposition, so that the agent chooses further checks from each result
      correct: true
      why: >-
        The right next step depends on what was found, and the possibilities keep growing. That is the mark of an
        open-ended task.
    - text: >-
        Add a programmatic validation gate between the steps, so that a faulty output is caught before the next prompt
        uses it
      why: That is the repair when a faulty output contaminates later stages. These outputs are accurate.
    - text: Divide the largest step into two focused prompts, so that attention dilution does not hide clues in the log
      why: That is the repair when one prompt has too much to attend to. Each is coping.
    - text: Run the independent steps as parallel subagents, so that their results reach the advice step together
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
    - text: >-
        A per-file analysis pass that examines each changed file by itself, to avoid attention dilution on large changes
      why: That is the cure for uneven depth across a large change. The tool already has it.
    - text: >-
        A cross-file integration pass that traces data between the changed files, to expose faults at their boundaries
      why: That is the cure for missed faults at the boundaries between files. The tool already has it.
    - text: >-
        A consolidation pass that reads the findings of the earlier steps together, to merge comments that share a cause
      correct: true
      why: >-
        Isolated passes cannot know what the others said. A final step that sees all the findings can report the slip
        once.
    - text: >-
        A dedicated security pass that examines the change for vulnerabilities alone, to give serious faults closer
        attention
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
    because of a global in `settings`. The next four targets import it too, and `settings` is fourteenth in the queue.
    What should the agent do now?
  options:
    - text: >-
        Map the structure of the whole codebase, recording its modules and their dependencies before writing any tests
      why: >-
        That is the first step in an unfamiliar codebase, and it has been done. One discovery does not call for a new
        survey.
    - text: Identify the high-impact areas, ranking the modules by the harm that a fault in each would cause
      why: That follows the survey, and it has been done. The harm that a fault would cause has not changed.
    - text: Follow the prioritised plan, writing tests for the module at the top before moving down the list
      why: That is right while nothing stands in the way. Invoicing cannot yet be loaded in a test.
    - text: Reorder the plan around the new dependency, isolating `settings` before returning to the other targets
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
    - text: Writing the release notes, by working from the merged changes to an account of what each did for users
      why: That would suit a chain if the inputs were orderly. Here each entry needs its own investigation.
    - text: Diagnosing the slowdown, by taking measurements of the running service and tracing them to a cause
      why: That would suit a chain only with a known list of causes to test. Here each measurement decides the next.
    - text: Reviewing a proposed change, by assessing the diff against the team's checklist and reporting the findings
      correct: true
      why: The aspects are the same every time, so each can be a predetermined step.
    - text: Upgrading the portal's framework, by raising the version and repairing the code until the build passes
      why: That would suit a chain if a complete migration recipe existed. Here the work appears as things break.
    - text: Documenting the API, by reading the definition of each endpoint and producing its reference page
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
    - text: >-
        Complete the subtasks as originally planned, and pass their results to synthesis once all three have returned
      why: That is right when a result holds no surprise. Here a possible cause would go unexamined.
    - text: Generate an additional subtask to investigate the recall, and let the existing assignments run on unchanged
      correct: true
      why: The discovery opens a line of enquiry without closing any, so the plan grows by one.
    - text: Cancel the subtasks that the recall has settled, and move to synthesis with the findings already in hand
      why: That is right when a result answers questions still in the queue. This one answers none.
    - text: Discard the current plan, and repeat the task decomposition with the recall as the study's central question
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
        Attention dilution set in, because too much material was competing for the model's focus within a single pass
      why: That shows as patchy depth across a large input. This project is small and the guide is thorough.
    - text: >-
        Cross-file context was lost, because related source files were never examined together in an integration pass
      why: That shows as missed faults between files. Every prompt saw them all.
    - text: >-
        An error propagated along the chain, because the later prompts built on an early step's output without checking
        it
      correct: true
      why: >-
        Each step trusts its predecessor, so one misidentification shaped everything after it. A check between steps
        would catch it.
    - text: >-
        Prompt chaining was the wrong pattern, because the steps were fixed before the project's needs were understood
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
    - text: Split it by file, with a local analysis pass for each and a cross-file integration pass at the end
      why: That suits a change with many files, followed by a pass across them. There is only one.
    - text: Split it by concern, with a focused prompt for each aspect and the findings combined at the end
      correct: true
      why: The aspects are predictable and are what competes for attention, so each gets a focused step.
    - text: Split it by commit, with a sequential pipeline that reviews each change in the order of its submission
      why: That suits a long history of self-contained changes. There is only one.
    - text: >-
        Split it by dynamic decomposition, with the model generating further subtasks from whatever its first reading
        turns up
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
    - text: Whether the subtasks can be listed before the work starts, or emerge from what is found along the way
      correct: true
      why: The profile has the same stages every time, while the inquiry's stages emerge from what it finds.
    - text: Whether the source material fits in a single context window, or has to be divided among several passes
      why: That decides whether to split a task at all. The two are alike in size.
    - text: Whether each step depends on the output of the previous one, or can run independently in a parallel subagent
      why: That decides between running in sequence and in parallel. Both are sequential.
    - text: Whether the intermediate results must be retained for audit, or can be discarded once the report is written
      why: That decides what must be stored. Both have the same obligation.
