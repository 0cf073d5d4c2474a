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
    - text: >-
        Transfer the conversation to a human agent at once, with a structured handoff so that nothing has to be repeated
      why: >-
        That is right when she asks for a person, or insists on one after an offer. Anger alone is no escalation
        trigger.
    - text: Apologise for the trouble and propose the standard remedy, without bringing in a member of staff
      correct: true
      why: >-
        The problem is within the agent's power and she has not asked for anyone else. It should recognise her
        frustration and propose the exchange.
    - text: Ask for an additional identifier, such as an order number or postcode, before acting on a matching record
      why: That is right when several accounts or orders could be meant. There is one of each.
    - text: >-
        Acknowledge the frustration and explain the policy reason for declining, escalating if the customer asks for a
        person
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
    - text: An explicit request for a human agent, which is honoured at once even when the case looks simple
      why: That would justify an immediate handover. This customer is content to stay with the agent.
    - text: A policy gap, where the rules cover a similar purchase but are silent on the remedy that this customer wants
      why: That is the trigger when the rules are silent or ambiguous. A rule grants this voucher.
    - text: An inability to make meaningful progress, where the agent has no useful next step of its own to offer
      correct: true
      why: >-
        Every available route has been tried without effect. Being unable to move a case forward is a trigger of its
        own.
    - text: A limit on the agent's authority, where the sum involved needs a supervisor's approval before it is paid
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
    its refund limit and writes handoffs that staff praise. What is the best next step?
  options:
    - text: >-
        Lengthen the system prompt with escalation criteria and some worked examples, which the model is left to
        interpret
      correct: true
      why: >-
        The agent has the facts but no definition of the boundary. Explicit escalation criteria, with few-shot examples
        on each side, give it one.
    - text: >-
        Enforce the refund limit with a tool call interception hook, so that larger amounts are redirected to human
        escalation
      why: That is right when a fixed limit is sometimes breached. The agent keeps within it.
    - text: >-
        Attach a structured handoff summary to each escalation, giving the customer ID, root cause and recommended
        action
      why: That is right when staff must ask customers to start again. They are happy with what they receive.
    - text: >-
        Give the agent a tool that retrieves the current policy, so that its decisions follow rules that change weekly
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
    - text: >-
        Go back to the requester for a more exact instruction, leaving the file unedited and the task open until a reply
        arrives
      correct: true
      why: >-
        Two people match, and inactivity is only a hint. The person who knows is present, and can settle it with an
        additional identifier such as a surname.
    - text: >-
        Resolve the request autonomously from the evidence in the repository, and report the change with the reasons for
        it
      why: >-
        Acting alone is right with a single match. Heuristic selection by recent activity could lock out the wrong
        colleague.
    - text: Escalate to the owner of the rules, so that a policy gap is settled by someone with the authority to do so
      why: That is right when the rules do not say whether the change is allowed. They permit this one.
    - text: Stop with a structured handoff of what was attempted and found, so that an engineer can take over from there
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
    automatic lookup on the sender's verified email returned one account, then timed out loading its orders. The agent
    usually settles refunds in three turns, and the team is just short of its first-contact resolution target. What
    should the agent do first?
  options:
    - text: >-
        Ask for an additional identifier such as the order number, so that multiple matches are settled without
        heuristic selection
      why: >-
        That is right when the agent is handling the case and cannot tell which order is meant. Here it delays what was
        asked for.
    - text: >-
        Treat the message as an escalation trigger and pass the case on as it stands, so that a human agent establishes
        the facts
      correct: true
      why: >-
        An explicit demand for a person is honoured at once, without investigating first, however easy the case looks.
    - text: Repeat the lookup after a short wait, leaving the customer with a note that the details are on their way
      why: >-
        That is right for a passing fault in a case that the agent will resolve. The handover does not depend on those
        orders.
    - text: >-
        Acknowledge the frustration and offer to resolve the issue from the account record, escalating if the customer
        insists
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
    dispatch." Four verified customers write in, and none asks for a person. One furiously demands that a late parcel be
    replaced. One politely asks for a competitor's price to be matched. One gives a long, tangled account of a duplicate
    charge. One wants a new address on a packed order still in the warehouse. Under sound escalation criteria, which
    requests should go to a human agent?
  options:
    - text: The request for a replacement, with a handoff that gives the delivery history and the remedy sought
      why: >-
        The policy grants it. It would go to a person if the customer asked for one, but sentiment-based escalation
        mistakes fury for difficulty.
    - text: The request for a price adjustment, with a handoff that gives the amount paid and the difference claimed
      correct: true
      why: >-
        The policy speaks only of the shop's own prices. Silence on competitors is a policy gap, for a person to decide.
    - text: The request for a refund, with a handoff that gives the payments in dispute and the sum involved
      why: >-
        The policy grants it. A tangled case goes to a person if the agent stops making progress, and not for its
        length.
    - text: The request for a change of address, with a handoff that gives the order's status and its destination
      correct: true
      why: >-
        The order is packed but not dispatched, which falls between the two rules. Ambiguous policy is a reason to
        escalate.
