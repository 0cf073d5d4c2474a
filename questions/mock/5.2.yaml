- id: 5.2-wrong-size
  task: "5.2"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A signed-in customer writes: "This is ridiculous. I ordered a 9 and you sent a 7. I have had enough of this shop."
    Her account has one order, placed last week, and the packing record confirms the mistake. The policy provides a free
    exchange, the right size is in stock, and the agent has a tool that arranges it. This is her first message. How
    should the agent respond?
  options:
    - text: Transfer the conversation to a person now
      why: That is right when she asks for a person, or insists on one after an offer. Anger alone is no trigger.
    - text: Acknowledge the annoyance and offer the fix
      correct: true
      why: >-
        The problem is within the agent's power and she has not asked for anyone else. It should recognise her
        frustration and propose the exchange.
    - text: Ask for one more identifying detail
      why: That is right when several accounts or orders could be meant. There is one of each.
    - text: Explain the rule and decline the request
      why: That is right when policy plainly excludes what is wanted. Here it provides a remedy.
- id: 5.2-zero-balance
  task: "5.2"
  form: d
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A customer is owed a 15 euro voucher under the late-delivery rule, and the agent may issue up to 50. The tool
    reports success, yet the balance stays at zero. The agent reissues it, confirms the account and tries the documented
    alternative, with the same outcome each time. The customer writes, "No rush, I am happy to keep going with you." The
    agent hands the case over. What justifies that?
  options:
    - text: The customer has asked for a person
      why: That would justify an immediate handover. This customer is content to stay with the agent.
    - text: The policy does not cover the request
      why: That is the trigger when the rules are silent or ambiguous. A rule grants this voucher.
    - text: The agent has stopped making progress
      correct: true
      why: >-
        Every available route has been tried without effect. Being unable to move a case forward is a trigger of its
        own.
    - text: The amount exceeds the agent's authority
      why: That would apply above the limit of 50. The voucher is well below it.
- id: 5.2-mood-meter
  task: "5.2"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A team routed chats to staff whenever a sentiment score fell below a threshold. Staff were swamped by cross
    customers with routine exchanges, while polite requests for exceptions stayed with the agent. The score has been
    removed, and the prompt now says "Escalate when appropriate", with erratic results. Transcripts show the agent
    quoting today's rules accurately, keeping within its refund limit and writing handovers that staff praise. What is
    the best next step?
  options:
    - text: Add escalation criteria with examples
      correct: true
      why: >-
        The agent has the facts but no definition of the boundary. Explicit triggers, with examples on each side, give
        it one.
    - text: Add a hook that blocks refunds over the limit
      why: That is right when a fixed limit is sometimes breached. The agent keeps within it.
    - text: Add a structured summary to each handoff
      why: That is right when staff must ask customers to start again. They are happy with what they receive.
    - text: Add a tool that retrieves the current policy
      why: That is right when the agent works from missing or outdated rules. It quotes the current ones.
- id: 5.2-allow-list-edit
  task: "5.2"
  form: c
  scenario: codegen
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A team lead tells a coding agent, in a live session, to remove Alex from the deployment allow-list. The repository's
    rules let team leads order such changes, and the edit is one line. The agent's first search finds `alex.moran` and
    `alex.devi`, both on her team. One has made no commit for two months, and the other committed this morning. The
    change takes effect as soon as it is saved. What should the agent do?
  options:
    - text: Ask the requester which one was meant
      correct: true
      why: Two people match, and inactivity is only a hint. The person who knows is present and can settle it in a word.
    - text: Carry on and finish the task unaided
      why: That is right with a single match. Choosing by recent activity could lock out the wrong colleague.
    - text: Refer the decision to the policy's owner
      why: That is right when the rules do not say whether the change is allowed. They permit this one.
    - text: Stop and hand over a record of the attempts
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
    A chat opens with: "I do not want to deal with a bot. Put me through to your staff, please. It is about a refund."
    The automatic lookup on the sender's verified email returned one account, and timed out while loading its orders.
    Refunds are the agent's most successful kind of case, usually settled in three turns, and the team is a little short
    of its target for first-contact resolution. What should the agent do first?
  options:
    - text: Request the order number from the customer
      why: >-
        That is right when the agent is handling the case and cannot tell which order is meant. Here it delays what was
        asked for.
    - text: Pass the case to the escalation queue
      correct: true
      why: >-
        An explicit demand for a person is honoured at once, without investigating first, however easy the case looks.
    - text: Repeat the lookup after a short wait
      why: >-
        That is right for a passing fault in a case that the agent will resolve. The handover does not depend on those
        orders.
    - text: Proceed with the record that was returned
      why: That is right when the customer is willing to be helped by the agent. This one has declined.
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
    dispatch." Four verified customers write in. One is furious about a late parcel, one has a long and tangled double
    billing, one has found her purchase cheaper elsewhere, and one has moved house while his order sits packed in the
    warehouse. Which should go to a person?
  options:
    - text: A request for a replacement after a late delivery
      why: The policy grants it. It would go to a person if the customer asked for one, and fury alone is no reason.
    - text: A request for a match of another shop's price
      correct: true
      why: The policy speaks only of the shop's own prices. Silence on competitors is a gap for a person to decide.
    - text: A request for a refund of a duplicate charge
      why: >-
        The policy grants it. A tangled case goes to a person if the agent stops making progress, and not for its
        length.
    - text: A request for a change to a delivery address
      correct: true
      why: >-
        The order is packed but not dispatched, which falls between the two rules. Ambiguous policy is a reason to
        escalate.
