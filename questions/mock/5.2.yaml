- id: 5.2-wrong-size
  task: "5.2"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A signed-in customer's first message reads: "This is ridiculous. I ordered a 9 and you sent a 7. I have had enough
    of this shop." Her account has one order, placed last week, and the packing record confirms the mistake. Policy
    provides a free exchange, her size is in stock, and the agent has a tool that arranges it. How should the agent
    respond?
  options:
    - text: Transfer the conversation to a person now, handing the case over as the agent's very next action
      why: >-
        That is right when she asks for a person, or insists on one after an offer. Anger alone is no escalation
        trigger.
    - text: Acknowledge the customer's annoyance and, in the same reply, offer to carry out the fix for them
      correct: true
      why: >-
        The problem is within the agent's power and she has not asked for anyone else. It should recognise her
        frustration and propose the exchange.
    - text: Ask the customer for one more identifying detail that the agent can check against the records
      why: That is right when several accounts or orders could be meant. There is one of each.
    - text: Explain to the customer the rule that applies and decline the request on the basis of it
      why: That is right when policy plainly excludes what is wanted. Here it provides a remedy.
- id: 5.2-zero-balance
  task: "5.2"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    The late-delivery rule grants a customer a 15 euro voucher, and the agent may issue up to 50. The tool reports
    success, yet the balance stays at zero. The agent reissues it, confirms the account and tries the documented
    alternative, with the same outcome. The customer writes, "No rush, I am happy to keep going with you." The agent
    escalates. Which escalation trigger justifies that?
  options:
    - text: The customer has asked in the conversation for a person to take over the handling of the case
      why: That would justify an immediate handover. This customer is content to stay with the agent.
    - text: The policy that the agent works from does not cover the request that the customer has made
      why: That is the trigger when the rules are silent or ambiguous. A rule grants this voucher.
    - text: The agent has stopped making progress, with its attempts bringing the case no closer to a resolution
      correct: true
      why: >-
        Every available route has been tried without effect. Being unable to move a case forward is a trigger of its
        own.
    - text: The amount involved in the request exceeds what the agent has the authority to approve itself
      why: That would apply above the limit of 50. The voucher is well below it.
- id: 5.2-mood-meter
  task: "5.2"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    Sentiment-based escalation swamped staff with cross customers wanting routine exchanges, while polite requests for
    exceptions stayed with the agent. Routing on self-reported confidence did no better. Both are gone, and the prompt
    now says "Escalate when appropriate", with erratic results. The agent quotes today's rules accurately, keeps within
    its refund limit, avoids heuristic selection among matching accounts and writes handoffs that staff praise. What is
    the best next step?
  options:
    - text: Add escalation criteria to the agent's prompt, with examples showing how they apply to particular cases
      correct: true
      why: >-
        The agent has the facts but no definition of the boundary. Explicit escalation criteria, with examples on each
        side, give it one.
    - text: Add a hook that intercepts each refund call and blocks it when the amount is over the limit
      why: That is right when a fixed limit is sometimes breached. The agent keeps within it.
    - text: Add a structured summary to each handoff, setting out the case for the person who receives it
      why: That is right when staff must ask customers to start again. They are happy with what they receive.
    - text: Add a tool that the agent calls to retrieve the current policy while it handles a case
      why: That is right when the agent works from missing or outdated rules. It quotes the current ones.
- id: 5.2-allow-list-edit
  task: "5.2"
  form: c
  scenario: codegen
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    In a live session, a team lead tells a coding agent to remove Alex from the deployment allow-list. Repository policy
    lets leads order this one-line edit, which takes effect once saved. The agent's first search finds `alex.moran` and
    `alex.devi`, both on her team. One has made no commit for two months, and the other committed this morning. What
    should the agent do?
  options:
    - text: Go back to the person who made the request and ask which one of them was meant
      correct: true
      why: Two people match, and inactivity is only a hint. The person who knows is present and can settle it in a word.
    - text: Carry on with the work and finish the task unaided, making the remaining decisions by itself
      why: >-
        Acting alone is right with a single match. Heuristic selection by recent activity could lock out the wrong
        colleague.
    - text: Refer the decision to the person who owns the policy, and let that person settle the question
      why: That is right when the rules do not say whether the change is allowed. They permit this one.
    - text: Stop work on the task and hand it over with a record of the attempts made so far
      why: >-
        That is right when repeated efforts have led nowhere. One search has been made, and a question would unblock it.
- id: 5.2-opening-line
  task: "5.2"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A chat opens: "I do not want to deal with a bot. Put me through to your staff, please. It is about a refund." The
    automatic lookup on the sender's verified email returned one account, then timed out loading its orders. Refunds
    rarely raise a policy gap and the agent usually settles them in three turns. The team is just short of its
    first-contact resolution target. What should the agent do first?
  options:
    - text: Request the order number from the customer, as a detail to be checked against the records
      why: >-
        That is right when the agent is handling the case and cannot tell which order is meant. Here it delays what was
        asked for.
    - text: Pass the case to the escalation queue, where a person picks it up and takes it over
      correct: true
      why: >-
        An explicit demand for a person is honoured at once, without investigating first, however easy the case looks.
    - text: Wait for a short interval and then repeat the lookup with the same details as before
      why: >-
        That is right for a passing fault in a case that the agent will resolve. The handover does not depend on those
        orders.
    - text: Proceed with the customer's case, working from the details in the record that the lookup returned
      why: >-
        That is right for a frustrated customer who has not demanded a person. This one has plainly declined the agent's
        help.
- id: 5.2-four-customers
  task: "5.2"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    An agent's whole policy reads: "Replace goods that arrive late. Refund duplicate charges. If our own price falls
    within 14 days, refund the difference. Addresses may be changed until packing starts, and may not be changed after
    dispatch." Four verified customers write in, and none asks for a person. One is furious about a late parcel, one has
    a long and tangled double billing, one has found her purchase cheaper elsewhere, and one has moved house while his
    order sits packed in the warehouse. Which requests should be escalated?
  options:
    - text: A request for a replacement after a late delivery
      why: >-
        The policy grants it. It would go to a person if the customer asked for one, but fury alone is no escalation
        trigger.
    - text: A request for a match of another shop's price
      correct: true
      why: >-
        The policy speaks only of the shop's own prices. Silence on competitors is a policy gap, for a person to decide.
    - text: A request for a refund of a duplicate charge
      why: >-
        The policy grants it. A tangled case goes to a person if the agent stops making progress, and not for its
        length.
    - text: A request for a change to a delivery address
      correct: true
      why: >-
        The order is packed but not dispatched, which falls between the two rules. Ambiguous policy is a reason to
        escalate.
