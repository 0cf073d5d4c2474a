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
  section: A subagent knows only what it is handed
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
