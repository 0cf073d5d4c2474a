- id: 18-second-time-of-asking
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A verified customer grumbles about a dented tin. The agent apologises and offers a replacement, which policy allows.
    The customer replies: "No. I want to speak to someone who works there." The agent has not yet opened the delivery
    record. What should it do next?
  options:
    - text: Hand the case over with what it knows.
      correct: true
      why: The customer has declined the offer and asked for a person. Anything else delays a clear request.
    - text: Offer the other remedy that policy allows.
      why: That suits a customer who dislikes the remedy. This one has asked to stop dealing with the agent.
    - text: Gather the evidence, and then hand over.
      why: That suits a handoff that the agent starts, for a gap in policy. A request for a person does not wait for it.
    - text: Ask what outcome the customer is hoping for.
      why: That suits a vague complaint. The customer has named the outcome.
- id: 18-wrong-postcode-paid
  task: "1.4"
  scenario: support
  lesson: 18-enforced-workflows
  section: A prerequisite rests on a result
  exercise: verify-before-refund
  stem: >-
    One process serves many callers. A `PostToolUse` callback adds a customer's id to a set when `get_customer` answers
    that the postcode is right, and a `PreToolUse` callback denies refunds for ids outside the set. At noon a caller
    gives a wrong postcode and is refunded, on an account whose owner rang at nine. The gate ran, and nothing raised.
    What is the repair?
  options:
    - text: Record the state from the tool's response.
      why: That cures a mark made before the lookup has answered. This callback already waits for the answer.
    - text: Keep the state apart for each session.
      correct: true
      why: >-
        The owner's check at nine was still in the set. Keyed by `session_id`, a check serves only the conversation that
        passed it.
    - text: Make the refund's matcher fail closed.
      why: That cures a gate that crashes and lets the call through. Nothing raised.
    - text: Match the refund tool by its full name.
      why: That cures a gate that is never called. This one ran.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "python note.py"}]}],
          "PostToolUse": [{"hooks": [{"type": "command", "command": "python note.py"}]}]}}
        note.py: import json, sys; print(json.load(sys.stdin)["session_id"], file=open("ids.txt", "a"))
      model: &look [{call: Read, input: {file_path: note.py}}]
      then: [{model: *look}]
    holds: "(ids := trace.files['ids.txt'].split())[0] == ids[1] != ids[2] == ids[3]"
- id: 18-moving-credit
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    A friendly, verified customer wants to move an unused 30 euro credit to her sister's account, and gives that
    account's full details. The policy explains how credit is earned and spent, and does not mention moving it. The
    agent's tools could do it. What should the agent do?
  options:
    - text: Decline, and explain the policy on credit.
      why: That is right when policy forbids the request. Silence is not a ban.
    - text: Go ahead, and confirm the new balances.
      why: That is right when policy allows the request. Having the tool is not having the authority.
    - text: Ask for one more identifying detail.
      why: That is right when it is unclear whose account is meant. Both are known.
    - text: Refer the request to a member of staff.
      correct: true
      why: Either answer would set a rule that the shop has not made, however small and friendly the case.
- id: 18-card-numbers
  task: "1.5"
  scenario: support
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    A vendor's billing tool, which the agent needs for most cases, always returns the full card number beside the
    charges. It has no argument for choosing fields, and you cannot change it. The model must never receive more than
    the last four digits. What should your hook return?
  options:
    - text: "`additionalContext`, after the call"
      why: That suits a note on how to read a result. The original still reaches the model.
    - text: "`updatedToolOutput`, after the call"
      correct: true
      why: The model gets your masked version in place of the tool's.
    - text: "`updatedInput`, before the call"
      why: That would work if an argument could leave the number out. There is none.
    - text: "`permissionDecision`, before the call"
      why: That suits a call that should not happen. The agent needs these charges.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"hooks": {"PostToolUse": [{"hooks": [{"type": "command", "command": "cat mask.json"}]}]}}'
        mask.json: >-
          {"hookSpecificOutput": {"hookEventName": "PostToolUse",
          "updatedToolOutput": {"stdout": "ends in 7731", "stderr": "", "interrupted": false}}}
        bill.txt: made-up-card-7731
      allow: [Bash]
      model: [{call: Bash, input: {command: cat bill.txt}}]
    holds: trace.model_saw("ends in 7731") and not trace.model_saw("made-up-card")
- id: 18-three-sam-parks
  task: "5.2"
  scenario: support
  lesson: 18-enforced-workflows
  section: Escalate for a reason, not for a mood
  exercise: escalate-or-resolve
  stem: >-
    "It's Sam Park, please cancel my blender" is the whole conversation so far. The lookup succeeds, and lists three
    accounts under that name. One of them bought a blender on Monday, and the others' orders are older. Cancellations are
    within policy. What should the agent do next?
  options:
    - text: Act on the account with the matching order.
      why: That is right once the caller is identified. A likely order does not show who is writing.
    - text: Request an email address or a postcode.
      correct: true
      why: The customer can settle it in one turn, and no stranger's order is put at risk.
    - text: Pass the case to the human support queue.
      why: That is right if further details still leave it unclear. The agent has not asked for any.
    - text: Run the lookup again after a short wait.
      why: That suits a lookup that timed out. This one worked, and would give the same three.
- id: 18-two-rules
  task: "1.5"
  scenario: support
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    In today's SDK you need two things. A voucher above 80 euros must never be created, whoever suggests the amount. And
    each time that the voucher service answers with a tool error, your code must add that error to the notes for a
    handoff. On which two events do you register callbacks?
  options:
    - text: "`PreToolUse`"
      correct: true
      why: It sees the amount before the voucher exists, and can deny the call.
    - text: "`PostToolUse`"
      why: That is for noting or rewriting successful results. It is too late for the limit, and does not fire on an error.
    - text: "`UserPromptSubmit`"
      why: That is for screening or adding to what the user writes. It does not see the amount that the model chooses.
    - text: "`PostToolUseFailure`"
      correct: true
      why: It fires when a tool has run and failed, and is given the error.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"matcher": "Write", "hooks": [{"type": "command", "command": "exit 2"}]}],
          "PostToolUse": [{"hooks": [{"type": "command", "command": "touch succeeded"}]}],
          "PostToolUseFailure": [{"hooks": [{"type": "command", "command": "touch failed"}]}]}}
      allow: [Bash, Write]
      model:
        - {call: Write, input: {file_path: "{project}/voucher", content: "90"}}
        - {call: Bash, input: {command: exit 3}}
    holds: trace.changed == ["failed"]
