- id: 1.4-two-search-tools
  task: "1.4"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    A software vendor's agent has two read-only search tools. The team would like it to try the help articles ahead of
    old tickets, as that is usually quicker, though going straight to the tickets is harmless and sometimes sensible.
    Nobody has told the agent any of this, and it picks either about equally. The preference takes one sentence to
    state. What is the proportionate first step?
  options:
    - text: Gate the later tool on the earlier one
      why: >-
        That is for an order that must never be broken, such as verifying identity before a refund. It would forbid the
        sensible exceptions.
    - text: Describe the preferred order in the system prompt
      correct: true
      why: >-
        Guidance is followed most of the time and leaves room for judgement, which is enough where a lapse costs
        seconds.
    - text: Add worked examples of when each order fits
      why: That is the next step if a plain instruction has been tried and the borderline cases still go wrong.
    - text: Send each such request for human approval
      why: That suits rare actions with serious consequences. These are harmless reads.
- id: 1.4-night-shift-note
  task: "1.4"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    Staff who take over escalated cases cannot see the chat. One receives this: "Customer C-20931, identity confirmed.
    Disputes 184.00 euros on invoice 7712. Re-sent the invoice and offered a payment plan; both declined." In the chat,
    the agent had worked out that a plan change was billed twice, and had concluded that the second line should be
    reversed. The colleague spends twenty minutes reaching the same view. What should the note have added?
  options:
    - text: The customer's verified account number
      why: A handoff needs that, so that the customer is not identified twice. This note has it.
    - text: The underlying cause that the agent found
      correct: true
      why: The double billing was the result of the investigation. Without it, the colleague has to investigate again.
    - text: The amount of money that is in question
      why: A handoff needs that, so that the colleague can judge the authority required. This note has it.
    - text: The action that the agent recommends
      correct: true
      why: The agent had a remedy in mind. Passing it on turns the colleague's job from diagnosis into a decision.
    - text: The remedies that have already been tried
      why: A handoff needs that, so that failed offers are not repeated. This note lists two.
- id: 1.4-bereaved-account
  task: "1.4"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A message raises three matters on one account: a disputed charge, a change of ownership after a death, and a refund
    to the estate. The agent has confirmed the writer's identity and noted the particulars. Policy reserves every action
    on a deceased customer's account, including looking into its charges, for the bereavement team, which is open now.
    How should the agent deal with the message?
  options:
    - text: Investigate the issues in parallel and send one reply
      why: That is the usual pattern for independent concerns within the agent's authority. None of these is.
    - text: Investigate the issues in sequence and send one reply
      why: That suits concerns where one answer feeds the next, provided that the agent may look into them.
    - text: Resolve the most urgent issue now and queue the others
      why: That suits a message with one pressing matter that the agent is allowed to settle.
    - text: Hand all the issues to a person with a case summary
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
    A gate is meant to hold back `process_refund` until `get_customer` has confirmed who is calling. In an incident, the
    only conversation since a clean restart shows a refund refused by the gate, then `get_customer` answering
    `{"verified": false}`, then the same refund going through. The gate's log shows that it ran normally for both
    attempts. What is the flaw in the gate?
  options:
    - text: It records that the check was called, whatever it returned
      correct: true
      why: >-
        The refusal turned into permission after a failed check. A prerequisite has to test for a verified customer, and
        not for an attempt.
    - text: It keeps a single record that all conversations share
      why: >-
        That shows when one caller's verification unlocks another's refund. Nobody had been verified since the restart.
    - text: It covers only one of the tools that can move money
      why: That shows when money leaves by a route that the gate never sees. It saw both attempts.
    - text: It lets the call go ahead when its own code fails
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
    archived for good the moment it is displayed, in breach of a client contract. A dropped column cannot be rebuilt.
    Auditors require a named sign-off for every release. CI checks each proposed change anyway and blocks a failing
    merge, and an ill-informed edit costs a few minutes in review. Which rules can stay as prompt guidance?
  options:
    - text: Formatting code before showing a diff
      why: That is guidance in most teams. Here one lapse is a permanent breach, so it needs enforcing.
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
    One server process hosts coding agents for many engineers, each in a separate checkout. A gate refuses
    `open_pull_request` until the tests have passed, says so clearly, and resets on any edit. At 14:02 an agent that had
    never run the tests, or edited anything since 13:30, was let through. At 14:01 a different engineer's agent had
    finished a successful run. Which repair does this call for?
  options:
    - text: Have the gate explain which step is missing
      why: That is the repair when a blocked agent retries blindly or gives up. This one was not blocked.
    - text: Have the gate expire its record when files change
      why: That is the repair when code is edited after a passing run. The gate already resets.
    - text: Have the gate keep a separate record for each session
      correct: true
      why: >-
        One agent's prerequisite satisfied another's gate, so the state is shared. It has to be keyed to the
        conversation that earned it.
    - text: Have the gate read the outcome of the earlier step
      why: That is the repair when a failed run opens the gate. The run at 14:01 passed.
- id: 1.4-internal-digest
  task: "1.4"
  form: c
  scenario: research
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    A research system writes a daily digest for five colleagues, who treat it as a rough guide. They would like it to
    lead with what is new, explain jargon where that seems useful, and close with open questions if there are any. The
    writer has never been told so. The analysis itself is sound, a miss would cost nothing, and no extra delay or
    spending is wanted. Where should these wishes go?
  options:
    - text: A check in code before the publishing tool runs
      why: That is for a rule that code can test and that must always hold, such as no publication before clearance.
    - text: A checklist in the report agent's system prompt
      correct: true
      why: These are matters of judgement with no penalty for a lapse, and instructions add no further step.
    - text: A second agent that critiques the draft's reasoning
      why: That suits drafts whose arguments are weak. It adds time and cost, and the analysis is sound.
    - text: A weekly audit of a sample of published reports
      why: That measures quality over time. It would not tell the writer what is wanted.
- id: 1.4-ninety-second-queue
  task: "1.4"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    After 45 turns and a dozen successful lookups, an agent has worked out why a customer was overcharged, by more than
    it may refund. It has promised nothing. The supervisor who decides has about ninety seconds for each case. Her
    console shows one text field from the agent and has no access to the chat or to the billing system. What should the
    agent put in that field?
  options:
    - text: The failure type, attempted queries, partial results and alternatives
      why: >-
        That suits a colleague who must finish an investigation that broke down. This one succeeded, and she has no way
        to continue it.
    - text: The customer's request, the policy gap and the nearest precedent
      why: >-
        That suits a request on which policy is silent. The obstacle here is the size of the sum, which this leaves out.
    - text: The account, the fault, the amount and a proposed remedy
      correct: true
      why: With these she can decide from the one field, without the chat or the records.
    - text: The verified identity, open concerns and commitments made so far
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
    The agent's workflow lists the matters raised, starts an investigation for each with the same account details, and
    merges the outcomes. The trace shows a list with one entry, "damaged item", one sound investigation, and a reply
    that reports it faithfully. Which part of the workflow needs attention?
  options:
    - text: Splitting the message into separate concerns
      correct: true
      why: Three matters became one at the first step, so nothing later could deal with the other two.
    - text: Sharing the case facts among the investigations
      why: That is at fault when investigations ask again for details, or work on different orders.
    - text: Running the investigations at the same time
      why: That is at fault when every matter is handled but the customer waits too long.
    - text: Reconciling the findings into one resolution
      why: That is at fault when an investigated matter is missing from the reply, or two remedies conflict.
