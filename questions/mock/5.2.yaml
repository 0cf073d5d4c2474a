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
    - text: Treat her message as an escalation trigger and transfer her to a human agent with a structured handoff
      why: >-
        That is right when she asks for a person, or insists on one after an offer. Anger alone is no escalation
        trigger.
    - text: Acknowledge her frustration and offer to send the right size, escalating if she then asks for a person
      correct: true
      why: >-
        The problem is within the agent's power and she has not asked for anyone else. It should recognise her
        frustration and propose the exchange.
    - text: Ask for an additional identifier before acting, so that the exchange does not rest on heuristic selection
      why: That is right when several accounts or orders could be meant. There is one of each.
    - text: >-
        Apologise for her experience, quote the relevant policy and decline the request, escalating if she disputes it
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
    - text: An explicit customer request for a human agent, which is honoured without any further investigation
      why: That would justify an immediate handover. This customer is content to stay with the agent.
    - text: A policy gap, where the written rules are silent or ambiguous about the remedy that is being sought
      why: That is the trigger when the rules are silent or ambiguous. A rule grants this voucher.
    - text: An inability to make meaningful progress, where the actions open to the agent leave the case unresolved
      correct: true
      why: >-
        Every available route has been tried without effect. Being unable to move a case forward is a trigger of its
        own.
    - text: >-
        A limit on the agent's authority, where a voucher of this value needs a person's approval before it is issued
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
    - text: Add explicit escalation criteria to the system prompt, with few-shot examples on both sides of the boundary
      correct: true
      why: >-
        The agent has the facts but no definition of the boundary. Explicit escalation criteria, with examples on each
        side, give it one.
    - text: Add a tool call interception hook that blocks refunds above the limit and redirects them to human escalation
      why: That is right when a fixed limit is sometimes breached. The agent keeps within it.
    - text: Add a structured handoff summary to each escalation, with the customer ID, root cause and recommended action
      why: That is right when staff must ask customers to start again. They are happy with what they receive.
    - text: >-
        Add a tool that retrieves the current policy text, so that the agent checks each request against it before
        replying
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
        Ask the team lead for an additional identifier, such as a surname, to avoid heuristic selection between the
        matches
      correct: true
      why: Two people match, and inactivity is only a hint. The person who knows is present and can settle it in a word.
    - text: >-
        Resolve the request autonomously, using commit activity to select the account and reporting the edit afterwards
      why: >-
        Acting alone is right with a single match. Heuristic selection by recent activity could lock out the wrong
        colleague.
    - text: Escalate to the owner of the allow-list as a policy gap, and hold the edit until there is a ruling
      why: That is right when the rules do not say whether the change is allowed. They permit this one.
    - text: Stop for lack of meaningful progress, and write a structured handoff that lists what was attempted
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
        Ask for the order number as an additional identifier, to avoid heuristic selection among the customer's
        purchases
      why: >-
        That is right when the agent is handling the case and cannot tell which order is meant. Here it delays what was
        asked for.
    - text: Treat the message as an escalation trigger, and pass the case to a human agent with no further investigation
      correct: true
      why: >-
        An explicit demand for a person is honoured at once, without investigating first, however easy the case looks.
    - text: Retry the lookup after a short wait, treating the timeout as a transient error that local recovery can clear
      why: >-
        That is right for a passing fault in a case that the agent will resolve. The handover does not depend on those
        orders.
    - text: >-
        Acknowledge the frustration and offer to resolve the refund from the returned record, escalating if asked again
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
    dispatch." Four verified customers write in, and none asks for a person. Under sound escalation criteria, which
    requests should go to a human agent?
  options:
    - text: A request to replace a parcel that arrived late, from a furious customer who threatens to shop elsewhere
      why: >-
        The policy grants it. It would go to a person if the customer asked for one, but sentiment-based escalation
        mistakes fury for difficulty.
    - text: A request to match a competitor's price, from a polite customer who found her purchase cheaper a week later
      correct: true
      why: >-
        The policy speaks only of the shop's own prices. Silence on competitors is a policy gap, for a person to decide.
    - text: >-
        A request to refund a duplicate charge, from a customer whose long and tangled account of it spans several
        statements
      why: >-
        The policy grants it. A tangled case goes to a person if the agent stops making progress, and not for its
        length.
    - text: A request to change the delivery address, from a customer whose order sits packed in the warehouse
      correct: true
      why: >-
        The order is packed but not dispatched, which falls between the two rules. Ambiguous policy is a reason to
        escalate.
