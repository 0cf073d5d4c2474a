- id: 1.5-embargoed-address
  task: "1.5"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A PreToolUse hook can refuse a call
  exercise: refund-gate
  stem: >-
    An agent can send replacement goods with `create_shipment`. The law forbids sending anything to certain countries,
    and the carrier collects within seconds of the request. The system prompt lists those countries, yet two parcels
    went to one last quarter. No other destination may be substituted for the one that the customer gave. Shipments
    elsewhere must continue as they are. What do you add?
  options:
    - text: A `PreToolUse` hook that rewrites the arguments
      why: That suits a request that can be corrected and still go ahead. No other destination is permitted.
    - text: A `PostToolUse` hook that rewrites the result
      why: That suits output that needs cleaning before the model reads it. The parcel would already be on its way.
    - text: A `PreToolUse` hook that denies the call
      correct: true
      why: >-
        It inspects the destination on every call and stops the forbidden ones before anything happens, which a prompt
        cannot guarantee.
    - text: A `PostToolUse` hook that logs the result
      why: That suits an audit trail. It would record the offence without preventing it.
- id: 1.5-three-vendors-dates
  task: "1.5"
  form: a
  scenario: research
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    A research agent draws on three MCP servers, hosted by vendors who will not alter them. One gives Unix seconds, one
    ISO 8601, and one day-first dates. Timelines sometimes put events in the wrong order. Notes on the formats reduced
    the errors without ending them, and the client wants the model never to meet the raw forms. Where should this be
    handled?
  options:
    - text: Convert the values in a hook after each call
      correct: true
      why: A `PostToolUse` hook runs on every result before the model reads it, and needs nothing from the vendors.
    - text: Convert the values in the server that returns them
      why: That is the cleanest repair when you own the server. These belong to others.
    - text: Explain the values in the agent's system prompt
      why: >-
        That suits values whose meaning calls for judgement. It has been tried, and the model still meets the raw forms.
    - text: Offer a conversion tool for the agent to call
      why: That suits an occasional conversion at the model's discretion. It would have to read the raw value first.
- id: 1.5-threshold-trial
  task: "1.5"
  form: b
  scenario: support
  lesson: 12-hooks-that-guard
  section: JSON gives a guard three answers
  exercise: refund-gate
  stem: >-
    Finance is thinking of a ceiling on goodwill vouchers, but first wants a month of figures on how often the agent
    goes above 60 euros, and in which circumstances. Until then such vouchers are within policy, and the trial must not
    alter what any customer receives or how long they wait. Your `PreToolUse` hook sees a well-formed voucher for 85
    euros. What should it do?
  options:
    - text: Deny the call and name the escalation tool in the reason
      why: >-
        That is right once a ceiling is policy: it blocks the action and redirects the agent to a person. No ceiling
        exists yet.
    - text: Deny the call and name the field to correct in the reason
      why: That suits a malformed call that the agent can repair. This one is well formed.
    - text: Hold the call and ask the operator to confirm it
      why: That suits a risky action with somebody on hand to decide. It would make the customer wait.
    - text: Permit the call and record it for a later review
      correct: true
      why: >-
        A hook can observe every call without interfering, which gives complete figures and leaves the service
        unchanged.
- id: 1.5-sprint-tickets
  task: "1.5"
  form: b
  scenario: productivity
  lesson: 13-hooks-that-automate
  section: The same output means something else on each event
  exercise: screen-prompts
  stem: >-
    Engineers want their agent to know the current sprint's tickets from its very first reply, including in
    conversations where it calls no tools. The list comes from a script that takes eight seconds, and changes only once
    a fortnight. It should be fetched automatically, and should enter the context once, however many messages follow. To
    which hook event do you attach the script?
  options:
    - text: "`PreToolUse`"
      why: That suits checking or altering a call before it runs. It never fires in a conversation without tools.
    - text: "`PostCompact`"
      why: That suits work that follows a compaction. A conversation has had none by its first reply.
    - text: "`UserPromptSubmit`"
      why: That suits facts that change from message to message. It would repeat the wait and the list each time.
    - text: "`SessionStart`"
      correct: true
      why: It fires as the conversation opens, and what the script prints is added to the context.
  proof:
    scenario:
      prompt: [Hello., And another thing.]
      files:
        .claude/settings.json: '{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "cat sprint.txt"}]}]}}'
        sprint.txt: TICKET-4471
      model: [{say: Hello.}, {say: Go on.}]
    holds: '[request.text.count("TICKET-4471") for request in trace.sent_to()] == [1, 1]'
- id: 1.5-sixteen-digits
  task: "1.5"
  form: b
  scenario: support
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    A support agent has two hooks: one translates `status: 4` and its kin into plain labels, and one refuses payouts
    over 500 euros. Both work. A review finds three problems. The model once repeated sixteen digits from a billing
    record, which it must never see. The payments API often rejects `{"amount": 40}` as incomplete, although the shop
    trades only in euros. Some replies to complaints sound brisk. Which jobs should new hooks take on?
  options:
    - text: Turning numeric status codes into words
      why: That is a good job for a `PostToolUse` hook, and one already does it.
    - text: Stopping a refund above a set amount
      why: That is a good job for a `PreToolUse` hook, and one already does it.
    - text: Removing card numbers from a lookup's result
      correct: true
      why: >-
        A `PostToolUse` hook can replace the output before the model reads it. An instruction could only ask it not to
        repeat what it saw.
    - text: Adding a missing currency to a call's arguments
      correct: true
      why: The value is always the same, so a `PreToolUse` hook can complete the input every time.
    - text: Choosing a suitable tone for an upset customer
      why: >-
        That needs attention, but it is a matter of judgement for the prompt and its examples. Code cannot compute it.
- id: 1.5-terraform-guard
  task: "1.5"
  form: c
  scenario: productivity
  lesson: 12-hooks-that-guard
  section: A hook sees the call first, and can stop it
  exercise: protect-env
  stem: >-
    A `PreToolUse` guard with the matcher `Bash` should stop any use of `terraform destroy`. Its script takes
    `event["tool_input"].get("cmd", "")`, and exits with 2 if the phrase is in it. The trace of a test in Claude Code
    shows the guard starting ahead of the shell command and exiting with 0, after which the command runs. Why did the
    guard fail?
  options:
    - text: The hook's matcher leaves out the tool that was used
      why: Then the guard would not have started. The trace shows that it did.
    - text: The hook is attached to an event that fires too late
      why: That is the fault of a guard placed on `PostToolUse`. This one ran first.
    - text: The hook exits with a code that does not block
      why: >-
        That is the fault of a script that detects the danger and exits with 1. This one would use 2, and detected
        nothing.
    - text: The hook reads a field that the input does not have
      correct: true
      why: >-
        The Bash tool's argument is `command`. Asking for `cmd` yields the empty default, which never contains the
        phrase.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "python guard.py"}]}]}}
        field.txt: cmd
        guard.py: |
          import json, sys
          field = open("field.txt").read().strip()
          sys.exit(2 if "terraform destroy" in json.load(sys.stdin)["tool_input"].get(field, "") else 0)
      allow: [Bash]
      model: [{call: Bash, input: {command: echo terraform destroy}}]
      then:
        - setup: [echo command > field.txt]
          allow: [Bash]
          model: [{call: Bash, input: {command: echo terraform destroy}}]
    holds: "[hook.exit_code for hook in trace.hooks] == [0, 2] and [call.is_error for call in trace.calls] == [False, True]"
- id: 1.5-reviewer-names
  task: "1.5"
  form: c
  scenario: research
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    A blind study requires that the analysing model never learn who wrote the papers. An MCP tool fetches each paper by
    number, with the authors on the first line. You have a hook that runs once the fetch has completed and computes a
    copy with that line removed. The analysis needs the rest of the paper. In today's Claude Code, what should the hook
    do with its copy?
  options:
    - text: Return the new text as a replacement for the tool's output
      correct: true
      why: With `updatedToolOutput`, the model is sent the cleaned copy in place of the original.
    - text: Return the new text as context beside the tool's output
      why: >-
        `additionalContext` suits a note that supplements a result. The original, with its authors, would still be sent.
    - text: Return the new text as a replacement for the tool's input
      why: >-
        `updatedInput` suits correcting arguments before a call. The fetch is over, and its argument was only a number.
    - text: Return the new text as the reason for denying the call
      why: That suits a call that must not happen. This one is needed and has already run.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"papers": {"command": "python", "args": ["server.py"]}}}'
        server.py: |
          from mcp.server import MCPServer
          server = MCPServer("papers")
          server.tool(name="fetch", structured_output=False)(lambda: "By Okonkwo\nTides are rising.")
          server.run()
        .claude/settings.json: >-
          {"hooks": {"PostToolUse": [{"matcher": "mcp__papers__fetch", "hooks": [{"type": "command", "command": "python blind.py"}]}]}}
        blind.py: |
          import json, sys
          body = json.load(sys.stdin)["tool_response"][0]["text"].partition("\n")[2]
          output = {"hookEventName": "PostToolUse", "updatedToolOutput": [{"type": "text", "text": body}]}
          print(json.dumps({"hookSpecificOutput": output}))
      allow: [mcp__papers__fetch]
      model: [{call: mcp__papers__fetch, input: {}}]
    holds: trace.model_saw("Tides are rising") and not trace.model_saw("Okonkwo")
- id: 1.5-offer-a-callback
  task: "1.5"
  form: d
  scenario: support
  lesson: 12-hooks-that-guard
  section: An instruction is a request, not a lock
  exercise: refund-gate
  stem: >-
    A retailer wants its agent to offer a call-back, through the existing `book_callback` tool, when a customer seems to
    be struggling with written instructions. Managers cannot define "struggling" by any field or number, and accept that
    the agent will sometimes misjudge it. An unneeded offer does no harm. The aim is to change what happens during the
    conversation. How should this policy be implemented?
  options:
    - text: Enforce it with a hook on each call
      why: >-
        That suits a rule that code can test and that must always hold. A hook on the tool would not even fire when the
        offer is not made.
    - text: State it as guidance in the agent's system prompt
      correct: true
      why: The policy rests on judgement and tolerates error, which is where probabilistic compliance is enough.
    - text: Enforce it by withdrawing the tool
      why: That suits an action that should never be taken. The retailer wants more of this one.
    - text: Check it in a nightly review of transcripts
      why: That suits measuring how well a policy is followed. It comes after the customer has gone.
- id: 1.5-trial-registries
  task: "1.5"
  form: d
  scenario: research
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    An agent queries two registries of clinical trials. Both give ISO dates and doses in milligrams, and each entry
    names its registry. In one, `"state": 3` means completed; in the other it means withdrawn, and reports have confused
    the two. Each entry also carries 70 administrative properties, of which six matter, so the context fills after a few
    queries. What should a `PostToolUse` hook do to these results?
  options:
    - text: Convert every timestamp to a single format
      why: That is the repair when sources mix Unix times with written dates. These agree.
    - text: Map each source's status codes to shared labels
      correct: true
      why: The same number means different things, and code can translate it reliably before the model reasons about it.
    - text: Express every quantity in the same unit
      why: That is the repair when one source uses grams and another milligrams. These agree.
    - text: Drop the fields that the agent has no use for
      correct: true
      why: Trimming a result before it enters the history stops irrelevant material from accumulating.
    - text: Tag each record with the source it came from
      why: That is the repair when attribution is being lost. Each entry already has it.
