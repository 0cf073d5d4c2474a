- id: 5.2-one-more-example
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    You have room for one more worked example in a support agent's prompt. An audit of 400 chats finds that it settles
    complaints from angry people well, refers policy gaps to staff, and recovers from timeouts. It also finds nine chats
    in which `get_customer` returned several rows, and the agent went ahead with whichever had ordered most recently. In
    four of them it discussed a stranger's purchases. Which example do you add?
  options:
    - text: An example of an upset customer whose problem is solved
      why: That teaches an agent which escalates on tone. This one already handles angry customers.
    - text: An example of a calm customer who is handed over
      why: That teaches an agent which improvises on polite requests for exceptions. This one refers them.
    - text: An example of an unclear match that prompts a question
      correct: true
      why: The agent is choosing among matches by a heuristic. It needs to see a request for a further identifier.
    - text: An example of a failed tool call that is tried again
      why: That teaches an agent which gives up on passing faults. This one recovers from them.
- id: 5.2-cracked-teapot
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    An agent has verified a customer and opened her only order, a teapot, and she has sent a photograph of the crack.
    The record shows that it qualifies for a free replacement, and nothing else needs checking. Before the agent can
    answer, she adds: "Honestly, does anyone there even care? It was a birthday present." The conversation contains no
    other request. What should come next?
  options:
    - text: Look into the account before replying
      why: That is right when the facts are still unknown. They have been established.
    - text: Hand over without further investigation
      why: >-
        That is right when she asks for a person. A rhetorical question expresses frustration and requests no transfer.
    - text: Offer the standard remedy with an apology
      correct: true
      why: >-
        The agent can put this right now. It should recognise the disappointment, and escalate if she then asks for
        someone else.
    - text: Ask which of the purchases is meant
      why: That is right when several orders could fit. She has one.
- id: 5.2-monthly-audit
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    After drafting each reply, an agent is asked "From 1 to 10, how likely is this to be right?", and anything under 7
    goes to staff. No other rule is applied. In a month's audit, the wrongly handled cases average 8.9 and the correctly
    handled ones 8.7. The mistakes are spread across short and long chats and calm and angry customers, and include both
    wrongful grants and wrongful refusals. What is the flaw in this design?
  options:
    - text: It treats tone as a measure of difficulty
      why: That is the flaw of routing on sentiment. Mood plays no part in this rule or in the errors.
    - text: It trusts the model's rating of its own certainty
      correct: true
      why: >-
        An uncalibrated self-rating is a poor proxy for difficulty. Here it is as high for wrong answers as for right
        ones.
    - text: It treats a long case as one that needs a person
      why: That is the flaw of routing on the number of turns or issues. Length plays no part here.
    - text: It reads a silence in the policy as a refusal
      why: That would show as refusals of requests that the rules never mention. These errors run both ways.
- id: 5.2-audit-of-handovers
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    An audit gives a support agent full marks for checking identity and for passing on customers who want a member of
    staff. It lists two recurring faults. The agent approved the transfer of a warranty to a second owner, a matter that
    no company document addresses. And it passed to staff dozens of routine exchanges whose only unusual feature was a
    message in capital letters. Which instructions does its prompt need?
  options:
    - text: Tell the agent to ask when a search finds several people
      why: That is the repair when the agent guesses among matching accounts. Its identity checks passed.
    - text: Tell the agent to escalate when the rules are silent
      correct: true
      why: A request that the policy does not address needs a decision which the agent has no authority to make.
    - text: Tell the agent to transfer when a person is requested
      why: That is the repair when the agent argues with people who want staff. It already passes them on.
    - text: Tell the agent to offer a remedy when someone is cross
      correct: true
      why: >-
        Frustration does not make a case hard. The agent should acknowledge it and offer the resolution that it can
        provide.
