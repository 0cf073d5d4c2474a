- id: 1.4-stranger-with-receipt
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    Someone finds a discarded receipt and quotes its order number and name in a chat. The agent is told in its prompt to
    establish who is calling, but this time goes straight to `process_refund`. The order is real, is in that name, has
    never been refunded, and is worth 35 euros against a limit of 200. You are adding a gate. Which condition is the
    first that this conversation would have failed?
  options:
    - text: That the identity check returned a verified customer
      correct: true
      why: No verification took place, and an instruction did not ensure it. Code that requires its result does.
    - text: That the order belongs to the customer who was verified
      why: >-
        That stops a verified customer from claiming someone else's order. It presupposes a verification, which is the
        step missing here.
    - text: That the amount is within the agent's own authority
      why: That stops refunds that need a supervisor. This one was well under the limit.
    - text: That no refund has yet been issued for the same order
      why: That stops a duplicate payment. This was the first.
- id: 1.4-twenty-minute-detour
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    Staff praise an agent's handoff notes: every field is filled, the account numbers are right and the diagnosis is
    clear. Yet the customers involved give the lowest ratings of all. In a typical transcript the customer writes "I
    want to speak to a human being" in the second message, and the agent makes eleven more lookups and asks six
    questions to complete its note. What should change?
  options:
    - text: Make the summary's fields required in the tool's schema
      why: That is the repair when notes arrive with parts missing. These are complete.
    - text: Fill in the summary's identifiers from session state
      why: That is the repair when the model miscopies account or order numbers. These are right.
    - text: Show examples of well-written summaries in the prompt
      why: That is the repair when notes are complete but muddled. These are clear.
    - text: Call the escalation tool earlier in the conversation
      correct: true
      why: An explicit request for a person should be honoured at once, with whatever is known by then.
- id: 1.4-shared-docs-server
  task: "1.4"
  scenario: productivity
  lesson: 18-enforced-workflows
  section: A prompt cannot guarantee an order of steps
  exercise: verify-before-refund
  stem: >-
    You publish an MCP server with `list_pages` and `fetch_page`, used by many teams whose agents you do not configure.
    Fetching works best after listing, since a guessed title may miss, but a miss is harmless. Agents that already know
    a title should be able to fetch it directly, and others need only the listing. You would like fewer wasted guesses.
    What do you do?
  options:
    - text: Merge the two steps into a single tool
      why: That suits steps that always go together. These are each useful alone.
    - text: Gate the second tool on the first one's result
      why: That suits an order that must never be broken. It would obstruct agents that already know the title.
    - text: Recommend the order in the tools' descriptions
      correct: true
      why: This is a soft preference, and descriptions are guidance that reaches every agent using the server.
    - text: Withhold the second tool from the agent
      why: That suits an action that the agent should never take. Fetching is the server's purpose.
- id: 1.4-blocked-at-hello
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: A prerequisite rests on a result
  exercise: verify-before-refund
  stem: >-
    A chat opens with "Refund my last order, please" from a visitor who is not signed in and has given no name, email
    address or number. The agent attempts the refund, and a gate answers: "Refused: no verified customer in this
    session." The lookup tool requires an email address and a postcode. The request looks routine. What should the agent
    do next?
  options:
    - text: Ask the customer for identifying details
      correct: true
      why: The gate names the missing prerequisite, and the lookup cannot run until the visitor supplies its inputs.
    - text: Look the customer up with `get_customer`
      why: That is the next step once there is something to look up. The agent would have to invent the arguments.
    - text: Retry the blocked call to `process_refund`
      why: That is right after verification has succeeded. Until then the gate gives the same answer.
    - text: Pass the case on with `escalate_to_human`
      why: That is right if verification fails or the visitor asks for a person. Neither has happened.
- id: 1.4-three-in-one-email
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A customer has been matched to a single account and verified. Her message says that a parcel is late, that a voucher
    was not applied to a different order, and that her loyalty points look low. Policy covers all three, the agent has
    the authority to settle them, and each takes one slow lookup. She wants it sorted out before her train arrives. How
    should the agent proceed?
  options:
    - text: Gate the later lookups on the result of the identity check
      why: That is right when a call could run before the customer is verified. She already is.
    - text: Compile a structured handoff for a human colleague
      why: >-
        That is right when policy is silent or the agent lacks authority. Having several concerns is no reason to
        escalate.
    - text: Investigate the items in parallel and send a combined answer
      correct: true
      why: >-
        The concerns are independent and share one verified context, so they can be looked into together and resolved in
        one reply.
    - text: Ask for another identifier before choosing an account
      why: That is right when several accounts match. Only one does.
- id: 1.4-which-j-smith
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    A billing specialist, who cannot see the chat, receives this from the agent: "J. Smith was billed twice for the
    annual plan, because a gateway timeout triggered a second charge. Overpaid: 640 euros. Please reverse the later
    payment." The agent had checked the caller's identity at the start. The specialist agrees with the reasoning, but
    returns the ticket without acting. What does the handoff lack?
  options:
    - text: The customer's verified account number
      correct: true
      why: >-
        A name can match many people. The agent established which account it was, and that fact stayed in a conversation
        that the specialist cannot read.
    - text: The cause that the investigation established
      why: Without that, the specialist has to investigate again. The note blames the gateway timeout.
    - text: The sum of money that is at stake
      why: Without that, the specialist cannot tell what to pay. The note gives 640 euros.
    - text: The step that the agent advises taking next
      why: Without that, the specialist has to work out a remedy. The note asks for a reversal.
- id: 1.4-two-ways-round
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: A prerequisite rests on a result
  exercise: verify-before-refund
  stem: >-
    A hook lets `process_refund` run only for a customer id that `get_customer` has verified. It fails closed, and after
    a refusal the agent promptly asks for identification. Testing finds two holes. An unverified caller obtained store
    credit through `issue_voucher`. And a caller who merely quoted an id got a refund, because its true owner had been
    verified in another chat, which closed that morning. Which changes close them?
  options:
    - text: Tie the recorded verification to one customer id
      why: That is right when verifying one customer unlocks refunds for another. This gate already checks the id.
    - text: Block the call when the gate itself crashes
      why: That is right when an exception lets calls through. This hook fails closed.
    - text: Name the missing step in the gate's refusal
      why: That is right when the agent is stuck after a refusal. It already asks for identification.
    - text: Extend the gate to other tools that move money
      correct: true
      why: A prerequisite protects only the calls that it is applied to, and a voucher is another way to pay out.
    - text: Clear the gate's record when a conversation ends
      correct: true
      why: >-
        Verification proves who is in one conversation. The record must not outlive that chat, or be shared with others.
