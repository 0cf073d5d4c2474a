- id: 1.2-uploaded-contract
  task: "1.2"
  scenario: research
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A coordinator has agents for searching the web, analysing documents and reconciling findings from several sources,
    and can answer the user itself from what they return. A user uploads a 140-page supply contract, which is
    confidential, and asks what notice period it sets for termination. She wants the clause number and its wording.
    Which delegation fits this query?
  options:
    - text: Search alone
      why: That fits a single public fact. This contract is not on the web.
    - text: Document analysis alone
      correct: true
      why: One source holds the answer, so one subagent is enough. Further stages would add delay and nothing else.
    - text: Search followed by synthesis
      why: That fits a broad question with many public sources to reconcile.
    - text: Document analysis followed by synthesis
      why: That fits several uploaded papers whose findings must be compared. One clause needs no reconciling.
- id: 1.2-better-reports
  task: "1.2"
  scenario: research
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    A single agent used to do all the research, and by the time it came to write, eighty fetched pages had crowded out
    the original question. Now it delegates the reading, and its reports stay on the point. Nothing else has changed: no
    logging was added, no fetch has failed in either version, and every helper is sent the entire brief. Which property
    of the new design explains the improvement?
  options:
    - text: One place to observe what the agents exchange
      why: >-
        That is the gain when you need to trace how a claim travelled. Being observable does not itself alter a report.
    - text: One policy for dealing with agents that fail
      why: That is the gain when failures used to be handled inconsistently. None occurred.
    - text: Control over which information each agent receives
      why: That is the gain when some agents must not see some material. Every helper is sent everything.
    - text: A context kept free of each agent's working detail
      correct: true
      why: >-
        A subagent's reading stays in its own context and only its result returns, so the question is no longer swamped.
- id: 1.2-monolith-survey
  task: "1.2"
  scenario: productivity
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    To survey a monolith, a coordinator starts three subagents together, on "authentication", "security" and "user
    sessions". Each works for about ten minutes without waiting on anything, and the merged survey answers all that was
    asked. The bill is nearly triple the estimate, and the logs show that 41 of the 48 files opened were opened by all
    three. What is wrong with the decomposition?
  options:
    - text: The assignments cover much of the same ground
      correct: true
      why: >-
        The three labels describe much the same code. Distinct directories or questions would give the same coverage for
        less.
    - text: The assignments leave part of the scope out
      why: That shows as questions left unanswered. The survey was complete.
    - text: The assignments depend on one another
      why: That shows as an agent stalling or guessing for want of another's output. None did.
    - text: The assignments are too small to repay their overhead
      why: That shows as many brief runs whose start-up outweighs the work. These were substantial.
- id: 1.2-which-march-charge
  task: "1.2"
  scenario: support
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: brief-the-subagents
  stem: >-
    A customer disputes one charge, giving its date, amount and invoice number. The coordinator delegates with the words
    "Look into the disputed charge". The billing specialist, which has the right tools for the job, comes back with
    "This account has 14 charges; I could not tell which is meant". No other work has been done on the case. What is the
    coordinator's best next move?
  options:
    - text: Reassign the task to a different subagent
      why: >-
        That is right when the task lies outside a specialist's field or tools. Any other would be equally in the dark.
    - text: Brief the same subagent again with more detail
      correct: true
      why: >-
        The particulars are in the coordinator's history, which a subagent does not inherit. They have to be written
        into the task.
    - text: Combine the results it has and reply to the customer
      why: That is right when enough has come back to answer. Nothing has.
    - text: Ask the customer for a missing piece of information
      why: That is right when nobody in the system has the fact. The customer has already given it.
- id: 1.2-thin-on-costs
  task: "1.2"
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A coordinator checks a draft on district heating against the client's question. Four of the five themes are well
    supported. The fifth, installation costs, gets one line: the writer used everything that it was handed, and no
    searcher came back with prices. The databases are up and are known to hold such figures. Most of the time and budget
    remain. What should the coordinator do?
  options:
    - text: Re-run the synthesis with the complete findings in its prompt
      why: That is right when findings were gathered but never reached the writer. No prices were gathered.
    - text: Release the report with notes on where its coverage is thin
      why: That is right when a gap cannot be closed, or time has run out. This one is within reach.
    - text: Partition the sources among the searchers and start again
      why: >-
        That is right when the first division left searchers repeating each other. It would discard four sound themes.
    - text: Delegate targeted searches and then repeat the synthesis
      correct: true
      why: >-
        This is the refinement loop: find the gap, send out queries for that alone, and write again until coverage is
        sufficient.
- id: 1.2-unlogged-salaries
  task: "1.2"
  scenario: research
  lesson: 17-coordinators
  section: Calls in one reply run at the same time
  exercise: brief-the-subagents
  stem: >-
    In a home-made research system, searchers post their results straight into the analyst's queue, and the analyst
    posts into the writer's. Reports cover their topics fully, with no duplicated or needless work. But a confidential
    salary table reached the writer, and nobody can say how. Each pair of agents also handles a failed delivery in its
    own way. Which change addresses both problems?
  options:
    - text: Relay the specialists' messages through the coordinator
      correct: true
      why: >-
        A hub gives you one place to log each handover, to decide what each agent may see, and to handle errors alike.
    - text: Assign each specialist a separate kind of source
      why: That is right when searchers duplicate each other's work. They do not.
    - text: Let the coordinator skip specialists on easy questions
      why: That is right when simple questions pay for the whole pipeline. No needless work is being done.
    - text: Have the coordinator split the topic more broadly
      why: That is right when whole areas are missing from reports. Coverage is full.
- id: 1.2-school-meals-audit
  task: "1.2"
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    You audit a run on school meals. The question deserved its four subagents, each respected the user's limits on dates
    and countries, and the one timeout was handled properly. However, three of them summarised the same nutrition
    studies. The report then went out with nothing on cost, which the user had expressly asked about, and no step
    noticed. Which changes follow from the audit?
  options:
    - text: Apply one policy to failures, in the coordinator
      why: That is right when errors are handled inconsistently. The one failure was handled properly.
    - text: Copy the user's constraints into the briefs
      why: That is right when subagents ignore limits that they were never told. These respected them.
    - text: Scale the number of subagents to the request
      why: That is right when a small question gets a large team. This one deserved four.
    - text: Divide the subtopics so that they do not overlap
      correct: true
      why: Distinct assignments stop three agents from reading the same studies, and free them for other ground.
    - text: Check the draft's coverage before releasing it
      correct: true
      why: Comparing the draft with the original question reveals the gap while there is still time to delegate it.
