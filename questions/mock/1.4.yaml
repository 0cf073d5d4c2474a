- id: 1.4-two-search-tools
  task: "1.4"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    A software vendor's agent has two read-only search tools. The team would like it to try help articles ahead of old
    tickets, as that is usually quicker, though going straight to the tickets is harmless and sometimes sensible. The
    preference takes one sentence to state, but nobody has told the agent, and it picks either about equally. What is
    the proportionate first step?
  options:
    - text: Add a prerequisite gate that blocks calls to the later tool until the earlier one has completed
      why: >-
        A prerequisite gate is for an order that must never be broken, such as verifying identity before a refund. It
        would forbid the sensible exceptions.
    - text: Add prompt-based guidance to the system prompt that describes the preferred order for calling the tools
      correct: true
      why: >-
        Guidance is followed most of the time and leaves room for judgement, which is enough where a lapse costs
        seconds.
    - text: Add few-shot examples that work through sample requests and show when each order of calls fits
      why: That is the next step if a plain instruction has been tried and the borderline cases still go wrong.
    - text: Add an approval step that sends each such request to a human reviewer before the agent proceeds
      why: That suits rare actions with serious consequences. These are harmless reads.
- id: 1.4-night-shift-note
  task: "1.4"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    Staff who take over escalated cases cannot see the chat. One receives this handoff: "Account C-20931, identity
    confirmed. Disputes 184.00 euros on invoice 7712. Re-sent the invoice and offered a payment plan; both declined."
    The agent had worked out that a plan change was billed twice and that the second line should be reversed. The
    colleague spends twenty minutes reaching the same view. What should a structured handoff have added?
  options:
    - text: The customer's account number, as verified by the agent before it handed the case over
      why: A handoff needs that, so that the customer is not identified twice. This note has it.
    - text: The underlying cause of the customer's problem, as the agent found it during its investigation
      correct: true
      why: The double billing was the result of the investigation. Without it, the colleague has to investigate again.
    - text: The amount of money that is in question in the case the agent is handing over
      why: A handoff needs that, so that the colleague can judge the authority required. This note has it.
    - text: The action that the agent recommends the person taking over should take to resolve the case
      correct: true
      why: The agent had a remedy in mind. Passing it on turns the colleague's job from diagnosis into a decision.
    - text: The remedies that have already been tried for the customer's problem before the case was handed over
      why: A handoff needs that, so that failed offers are not repeated. This note lists two.
- id: 1.4-bereaved-account
  task: "1.4"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A multi-concern message raises a disputed charge, a change of ownership after a death, and a refund to the estate,
    all on one account. The agent has confirmed the writer's identity and noted the particulars. Policy reserves every
    action on a deceased customer's account, including looking into its charges, for the bereavement team, which is open
    now. How should the agent deal with the message?
  options:
    - text: Investigate the issues in parallel, each as a separate item, and send one reply covering them all
      why: That is the usual pattern for independent concerns within the agent's authority. None of these is.
    - text: >-
        Investigate the issues in sequence, finishing each before starting the next, and send one reply covering them
        all
      why: >-
        That suits concerns where one answer feeds the next. Policy bars the agent from looking into these in any order.
    - text: Resolve the most urgent issue in the current reply, and place the others in a queue for later handling
      why: >-
        That suits a message with one pressing matter that the agent is allowed to settle. It may settle none of these.
    - text: Hand all the issues to a human agent, together with a case summary that sets out each one
      correct: true
      why: Policy puts all three outside the agent's remit. A structured note spares the writer from explaining again.
- id: 1.4-refund-incident
  task: "1.4"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: A prerequisite rests on a result
  exercise: verify-before-refund
  stem: >-
    A gate enforces a programmatic prerequisite: no `process_refund` until `get_customer` has confirmed who is calling.
    The only conversation since a clean restart shows a refund refused by the gate, then `get_customer` answering
    `{"verified": false}`, then the same refund going through. The gate's log shows that it ran normally for both
    attempts. What is the flaw in the gate?
  options:
    - text: It records the prerequisite as met once the check has been called, whatever result that check returned
      correct: true
      why: >-
        The refusal turned into permission after a failed check. A prerequisite has to test for a verified customer, and
        not for an attempt.
    - text: It keeps a single record of the check, which all conversations share when they read or update it
      why: >-
        That shows when one caller's verification unlocks another's refund. Nobody had been verified since the restart.
    - text: It applies the prerequisite to only one of the tools through which the agent can move money
      why: That shows when money leaves by a route that the gate never sees. It saw both attempts.
    - text: It lets the guarded tool call go ahead whenever its own code fails while evaluating the prerequisite
      why: That shows as a crash or timeout in the gate's log. It ran normally.
- id: 1.4-five-house-rules
  task: "1.4"
  form: b
  scenario: productivity
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    A coding agent follows the five ordering rules in its prompt about 97% of the time. A badly laid-out patch is
    archived for good once displayed, in breach of a client contract. A dropped column cannot be rebuilt. Auditors
    require a named sign-off for every release. CI blocks any failing merge anyway, and an ill-informed edit costs
    minutes in review. Which rules can stay as prompt-based guidance, without programmatic enforcement?
  options:
    - text: Formatting code before showing a diff
      why: That is guidance in most teams. Here one lapse is a permanent breach, so it needs deterministic compliance.
    - text: Taking a backup before a migration
      why: That could be guidance for a disposable database. Here a lapse destroys data.
    - text: Running tests before opening a pull request
      correct: true
      why: A lapse is caught by CI before it does harm, so an occasional miss is tolerable.
    - text: Reading the documentation before editing a module
      correct: true
      why: A lapse costs minutes and is easily undone, which does not justify a gate.
    - text: Obtaining approval before a deployment
      why: That could be guidance for a scratch environment. An audit requirement allows no failure rate.
- id: 1.4-untested-pull-request
  task: "1.4"
  form: c
  scenario: productivity
  lesson: 18-enforced-workflows
  section: A prerequisite rests on a result
  exercise: verify-before-refund
  stem: >-
    One server process hosts coding agents for many engineers, each in a separate checkout. A prerequisite gate refuses
    `open_pull_request` until the tests have passed, says so clearly, stays shut after a failing run and resets on any
    edit. At 14:02 it let through an agent that had never run the tests, or edited anything since 13:30. At 14:01
    another engineer's agent had finished a successful run. Which repair restores deterministic compliance?
  options:
    - text: Have the gate return a message explaining which prerequisite step is missing whenever it blocks a call
      why: That is the repair when a blocked agent retries blindly or gives up. This one was not blocked.
    - text: Have the gate expire its record of the earlier step whenever files change after that step has run
      why: That is the repair when code is edited after a passing run. The gate already resets.
    - text: Have the gate keep a separate record of the earlier step for each session, keyed by session identifier
      correct: true
      why: >-
        One agent's prerequisite satisfied another's gate, so the state is shared. It has to be keyed to the
        conversation that earned it.
    - text: Have the gate read the outcome that the earlier step returned when deciding whether to allow the call
      why: >-
        That is the repair when a failed run opens the gate. This gate already tells a failure from a pass, and the run
        at 14:01 passed.
- id: 1.4-internal-digest
  task: "1.4"
  form: c
  scenario: research
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    A research system writes a daily digest that five colleagues treat as a rough guide. They would like it to lead with
    what is new, explain jargon where useful, and close with any open questions. The agent that drafts it has never been
    told so. The analysis is sound, a miss would cost nothing, and no extra delay or spending is wanted. Where should
    these wishes go?
  options:
    - text: Into a check in code that tests each report against them before the publishing tool is allowed to run
      why: >-
        That is for a rule that code can test and that must always hold, such as no publication before clearance. Code
        cannot judge where jargon needs explaining.
    - text: Into a checklist in the report agent's system prompt that it follows as it writes each report
      correct: true
      why: These are matters of judgement with no penalty for a lapse, and instructions add no further step.
    - text: Into the instructions of a second agent that reads each draft and writes a critique of its reasoning
      why: That suits drafts whose arguments are weak. It adds time and cost, and the analysis is sound.
    - text: Into a weekly audit that draws a sample of the published reports and reviews each one against them
      why: >-
        That measures quality over time. It adds work, and would not tell the drafting agent what is wanted.
- id: 1.4-ninety-second-queue
  task: "1.4"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    After 45 turns and a dozen successful lookups, an agent has worked out why a customer was overcharged, by more than
    it may refund. It has promised nothing. The supervisor who decides has ninety seconds a case, and sees one text
    field from the agent, with no access to the chat or the billing system. What should the structured handoff in that
    field contain?
  options:
    - text: >-
        The type of failure, the queries that were attempted, the partial results obtained and the alternatives
        available
      why: >-
        That suits a colleague who must finish an investigation that broke down. This one succeeded, and she has no way
        to continue it.
    - text: The request that the customer made, the gap in the policy and the nearest precedent for the case
      why: >-
        That suits a request on which policy is silent. The obstacle here is the size of the sum, which this leaves out.
    - text: The account that is affected, the fault that was found, the amount involved and a proposed remedy
      correct: true
      why: With these she can decide from the one field, without the chat or the records.
    - text: >-
        The customer's verified identity, the concerns that remain open and the commitments made to the customer so far
      why: That suits a colleague who takes over the conversation itself. It does not tell her what is owed, or why.
- id: 1.4-postscript-ignored
  task: "1.4"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A customer writes: "My kettle arrived dented, and by the way you charged delivery twice, and I have moved house."
    The agent's multi-concern workflow lists the matters raised, investigates each with the same account details, and
    merges the outcomes. The trace shows a list with one entry, "damaged item", one sound investigation, and a reply
    that reports it faithfully. Which part of the workflow needs attention?
  options:
    - text: The step that splits the customer's message into separate concerns, each to be investigated as its own item
      correct: true
      why: Three matters became one at the first step, so nothing later could deal with the other two.
    - text: The step that shares the case facts among the investigations as common context for each to work from
      why: That is at fault when investigations ask again for details, or work on different orders.
    - text: The step that runs the investigations into the customer's separate concerns in parallel with one another
      why: That is at fault when every matter is handled but the customer waits too long.
    - text: The step that reconciles the findings from the separate investigations into one resolution for the customer
      why: That is at fault when an investigated matter is missing from the reply, or two remedies conflict.
