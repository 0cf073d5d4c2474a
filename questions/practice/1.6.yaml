- id: 1.6-last-pass-input
  task: "1.6"
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A review of a 60-file change begins with a separate look at every file. A last pass is to catch mismatches between
    them, such as a caller that still sends cents to a function which now expects euros. An earlier design, which put
    the whole diff into one prompt, gave shallow and contradictory remarks. This is the change's first review. What
    should that last pass mainly be given?
  options:
    - text: The findings and interfaces noted for each file
      correct: true
      why: >-
        Compact notes on what each file expects and provides let one prompt compare them all without diluting its
        attention.
    - text: The complete text of every file that changed
      why: That works for a handful of files. At this size it recreates the design that failed.
    - text: The ticket that describes the purpose of the change
      why: That is the input for judging whether a change does what was asked. It does not show what callers pass.
    - text: The comments left on the previous round of review
      why: That is the input for a repeat review, to avoid saying things twice. There has been no earlier round.
- id: 1.6-warranty-two-stages
  task: "1.6"
  scenario: support
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A warranty claim is handled in two parts. It opens with intake, where the same four details are collected and
    validated in the same sequence for every product. Then comes troubleshooting, which may take one question or
    fifteen, depending on what the customer reports after each attempt, across thousands of products. You are choosing a
    decomposition for each part. Which combination fits?
  options:
    - text: Fix both the first stage and the second in advance
      why: That fits when both parts are predictable, such as intake followed by printing a returns label.
    - text: Fix the first stage and let the second adapt
      correct: true
      why: >-
        Intake is known in advance and suits a chain. Troubleshooting depends on each answer and needs a plan that
        evolves.
    - text: Let the first stage adapt and fix the second
      why: That fits the reverse case, such as an open investigation followed by a standard report.
    - text: Let both the first stage and the second adapt
      why: That fits when neither part can be foreseen. It would make a routine intake variable for no gain.
- id: 1.6-untested-plug-ins
  task: "1.6"
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    An agent has mapped a legacy application and must choose where to add tests first. The modules are independent
    plug-ins of similar importance and difficulty, and none has any tests. The team's complaint is regressions: things
    that worked last week break after an edit. Some plug-ins have been untouched for six years, while others get daily
    commits. Which should come first in the agent's plan?
  options:
    - text: The code that the team changes most often
      correct: true
      why: Regressions follow edits, so that is where tests will have the most effect here.
    - text: The code that most other modules depend on
      why: That is the priority when a fault in a shared core spreads widely. These plug-ins are independent.
    - text: The code with the lowest coverage
      why: That is a useful guide when coverage varies. It is zero everywhere.
    - text: The code that is easiest to isolate
      why: That is a good start when some parts need heavy scaffolding. These are all alike.
- id: 1.6-nightly-digest-bill
  task: "1.6"
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    One long prompt turns each day's twenty filings into a briefing: extract the figures, convert them, interpret them,
    write up. Its quality is excellent, nobody inspects its workings, and its duration hardly varies. Two things bother
    the owner. Most of the bill is top-tier tokens spent on mechanical copying, and a dropped connection near the end
    means paying for everything again. Which advantages of a prompt chain matter here?
  options:
    - text: Each step gets the model's undivided attention
      why: That is the gain when one prompt does several things unevenly. Quality is already excellent.
    - text: Each step's output can be checked before the next
      why: That is the gain when errors must be caught or audited along the way. Nobody needs that here.
    - text: Every run takes a predictable time and cost
      why: That is the gain over an open-ended agent. The single prompt is already steady.
    - text: Each step can use a model suited to its difficulty
      correct: true
      why: Once the stages are separate calls, the mechanical ones can go to a cheaper model.
    - text: A failed run can restart from the step that broke
      correct: true
      why: Stored intermediate outputs mean that a late failure repeats only the last stage.
- id: 1.6-copied-handlers
  task: "1.6"
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Each week a fresh instance checks about twenty changed request handlers against the same short checklist, all in one
    prompt. It writes paragraphs on some and a line on others, and last week it condemned an unescaped query in one
    handler while approving its exact copy in another. A later step deals well with faults between modules. How should
    the work be restructured?
  options:
    - text: Add a closing pass that traces data across the modules
      why: That is right when faults between modules escape. A later step already catches them.
    - text: Let a planner generate subtasks from what it discovers
      why: That is right when the steps cannot be known in advance. The checklist is the same every week.
    - text: Hand the review to an instance that did not write the code
      why: That is right when an author reviews its own work. This instance is already fresh.
    - text: Analyse the files one at a time, in passes of their own
      correct: true
      why: >-
        Uneven depth and contradictory verdicts show diluted attention. A local pass gives each file the same scrutiny,
        and the later step covers what lies between them.
- id: 1.6-ninety-modules
  task: "1.6"
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    An agent has been asked to "get this old payroll system under test", with a budget that will stretch to perhaps a
    dozen of its ninety modules. So far it has produced an accurate inventory, in alphabetical order, showing what each
    module does and what it imports. Nothing has been run, and nothing else has been decided. What should its next
    subtask be?
  options:
    - text: Map the modules and how they depend on one another
      why: That is the first step in an unfamiliar codebase. The inventory already holds it.
    - text: Rank the areas by the harm that a fault would do
      correct: true
      why: >-
        With the structure known and a limited budget, the agent needs to find the high-impact areas. Its plan is
        ordered by them.
    - text: Write tests for the area at the top of the list
      why: That is right once the list is in order of priority. This one is alphabetical.
    - text: Revise the plan in the light of the latest result
      why: That is right when work turns up an unexpected dependency. There is no plan yet, and no result.
- id: 1.6-release-day-checks
  task: "1.6"
  scenario: ci
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Every release note gets the same three checks: legal wording, accuracy against the changelog, and accessibility.
    Each has a long rubric and reads the original text, making no use of another's verdict. When the rubrics shared a
    prompt, the model neglected one or two of them. A check takes forty seconds, and the verdicts are wanted within a
    minute. Which structure fits?
  options:
    - text: A fixed chain in which each step feeds the next
      why: >-
        That is right when a step needs the output of the one before. These do not, and three in a row take two minutes.
    - text: A planner that derives subtasks from its findings
      why: That is right when the steps emerge from the evidence. These three are the same every time.
    - text: Independent passes that run side by side
      correct: true
      why: The steps are known and unconnected, so each can have a focused prompt while all run at once.
    - text: A single request that holds the whole task
      why: >-
        That is right when the task is small enough to hold the model's attention. It was tried, and rubrics were
        neglected.
