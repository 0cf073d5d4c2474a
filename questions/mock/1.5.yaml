- id: 1.5-embargoed-address
  task: "1.5"
  form: a
  scenario: support
  lesson: 18-enforced-workflows
  section: A PreToolUse hook can refuse a call
  exercise: refund-gate
  stem: >-
    An agent sends replacement goods with `create_shipment`, and the carrier collects within seconds. The law forbids
    sending anything to certain countries. Listing them in the system prompt has given only probabilistic compliance:
    two parcels got through last quarter. No other destination may be substituted for the customer's, and shipments
    elsewhere must continue as they are. What do you add for a deterministic guarantee?
  options:
    - text: A `PreToolUse` hook that intercepts the outgoing call and rewrites its arguments before the tool runs
      why: That suits a request that can be corrected and still go ahead. No other destination is permitted.
    - text: A `PostToolUse` hook that intercepts the tool's result and rewrites it before the model reads it
      why: That suits output that needs cleaning before the model reads it. The parcel would already be on its way.
    - text: A `PreToolUse` hook that intercepts the outgoing call and returns a deny decision before the tool runs
      correct: true
      why: >-
        It inspects the destination on every call and stops the forbidden ones before anything happens, which a prompt
        cannot guarantee.
    - text: A `PostToolUse` hook that receives the tool's result and writes it to a log after the call completes
      why: That suits an audit trail. It would record the offence without preventing it.
- id: 1.5-three-vendors-dates
  task: "1.5"
  form: a
  scenario: research
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    A research agent draws on three MCP servers, hosted by vendors who will not alter them. They give Unix timestamps,
    ISO 8601 and day-first dates, and timelines sometimes come out in the wrong order. Prompt notes on the formats
    reduced the errors without ending them, and the client wants the model never to meet the raw forms. Where should
    data normalization happen?
  options:
    - text: In a `PostToolUse` hook, which converts the values after each call and before the agent reads them
      correct: true
      why: A `PostToolUse` hook runs on every result before the model reads it, and needs nothing from the vendors.
    - text: In the server that returns the values, with its own code converting them before it sends each response
      why: That is the cleanest repair when you own the server. These belong to others.
    - text: In the agent's system prompt, with an explanation of how to interpret the values that come back
      why: >-
        That suits values whose meaning calls for judgement. It has been tried, and the model still meets the raw forms.
    - text: In a conversion tool offered to the agent, which it calls with the values that come back
      why: That suits an occasional conversion at the model's discretion. It would have to read the raw value first.
- id: 1.5-threshold-trial
  task: "1.5"
  form: b
  scenario: support
  lesson: 12-hooks-that-guard
  section: JSON gives a guard three answers
  exercise: refund-gate
  stem: >-
    Finance is considering a ceiling on goodwill vouchers, but first wants a month of figures on how often, and when,
    the agent exceeds 60 euros. Until then such vouchers are within policy, and the trial must not alter what customers
    receive or how long they wait. Your `PreToolUse` hook for tool call interception sees a well-formed voucher for 85
    euros. What should it do?
  options:
    - text: Deny the call, and name the escalation tool in the reason that is returned to the agent
      why: >-
        That is right once a ceiling is policy: it blocks the action and redirects the agent to a person. No ceiling
        exists yet.
    - text: Deny the call, and name the field to correct in the reason that is returned to the agent
      why: That suits a malformed call that the agent can repair. This one is well formed.
    - text: Hold the call before the tool runs, and ask the operator to confirm that it may go ahead
      why: That suits a risky action with somebody on hand to decide. It would make the customer wait.
    - text: Permit the call to run as issued, and record its details in a log for a later review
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
    Engineers want their agent to know the sprint's tickets from its very first reply, even in conversations where it
    calls no tools. The list comes from a script that takes eight seconds, and changes once a fortnight. It should be
    fetched automatically and enter the context once, however many messages follow. Which hook should run the script?
  options:
    - text: >-
        `PreToolUse`
      why: That suits checking or altering a call before it runs. It never fires in a conversation without tools.
    - text: >-
        `PostCompact`
      why: That suits work that follows a compaction. A conversation has had none by its first reply.
    - text: >-
        `UserPromptSubmit`
      why: That suits facts that change from message to message. It would repeat the wait and the list each time.
    - text: >-
        `SessionStart`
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
    A support agent has two working hooks: one translates `status: 4` and its kin into plain labels, and one refuses
    payouts over 500 euros. A review finds three problems. The model once repeated sixteen digits from a billing record,
    which it must never see. The payments API often rejects `{"amount": 40}` as incomplete, although the shop trades
    only in euros. Some replies to complaints sound brisk. Which jobs should new hooks take on?
  options:
    - text: Turning the numeric status codes in a tool's result into words before the agent reads that result
      why: That is a good job for a `PostToolUse` hook, and one already does it.
    - text: Stopping a refund call before it runs when the sum requested is above a set amount
      why: That is a good job for a `PreToolUse` hook, and one already does it.
    - text: Removing card numbers from the result that a lookup returns before it enters the agent's context
      correct: true
      why: >-
        A `PostToolUse` hook can replace the output before the model reads it. An instruction could only ask it not to
        repeat what it saw.
    - text: Adding the currency to a tool call's arguments before it runs when the agent has left it out
      correct: true
      why: The value is always the same, so a `PreToolUse` hook can complete the input every time.
    - text: Choosing a suitable tone for the agent's reply when a customer's message shows that they are upset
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
    A tool call interception hook on `PreToolUse`, with the matcher `Bash`, should stop any use of `terraform destroy`.
    Its script takes `event["tool_input"].get("cmd", "")`, and exits with 2 if the phrase is in it, otherwise with 0. In
    a Claude Code test, the hook starts ahead of that very command and ends without crashing, after which the command
    runs. Which mistake has to be corrected?
  options:
    - text: The hook's matcher pattern leaves out the name of the tool that the agent used for the action
      why: >-
        Then the hook would not have started. In the test it did.
    - text: The hook is attached to an event that fires only after the tool call has already been executed
      why: That is the fault of a guard placed on `PostToolUse`. This one ran first.
    - text: The hook's script exits with a code that is treated as non-blocking, and the tool call goes ahead
      why: >-
        That is the mistake when a script detects the danger and exits with 1. This one has the right codes: it would
        block with 2, and gave 0 only because it detected nothing.
    - text: The hook's script reads a field that does not exist in the input it receives for the tool call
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
    number, with the authors on the first line. Your `PostToolUse` hook computes a copy without that line, and the
    analysis needs the rest of the paper. In today's Claude Code, what should the hook do with its copy?
  options:
    - text: Return the new text as a replacement for the tool's output, which Claude reads in place of the original
      correct: true
      why: With `updatedToolOutput`, the model is sent the cleaned copy in place of the original.
    - text: Return the new text as additional context, which Claude reads beside the output that the tool produced
      why: >-
        `additionalContext` suits a note that supplements a result. The original, with its authors, would still be sent.
    - text: Return the new text as a replacement for the tool's input, which the tool receives when it runs
      why: >-
        `updatedInput` suits correcting arguments before a call. The fetch is over, and its argument was only a number.
    - text: Return the new text as the reason for denying the call, which Claude reads along with the denial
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
    be struggling with written instructions. Managers cannot define "struggling" by any field or number, and accept
    occasional misjudgements, as an unneeded offer does no harm. The aim is to change what happens during the
    conversation. How should this policy be implemented?
  options:
    - text: Enforce the policy with a hook that intercepts each call to the tool and checks it in code
      why: >-
        That suits a rule that code can test and that must always hold. A hook on the tool would not even fire when the
        offer is not made.
    - text: State the policy as guidance in the system prompt, for the agent to apply in each conversation
      correct: true
      why: The policy rests on judgement and tolerates error, which is where probabilistic compliance is enough.
    - text: Enforce the policy by withdrawing the tool from the set that the agent is able to call
      why: That suits an action that should never be taken. The retailer wants more of this one.
    - text: Check the policy in a nightly review that reads the day's transcripts for departures from it
      why: That suits measuring how well a policy is followed. It comes after the customer has gone.
- id: 1.5-trial-registries
  task: "1.5"
  form: d
  scenario: research
  lesson: 18-enforced-workflows
  section: A PostToolUse hook can replace a result
  exercise: normalise-results
  stem: >-
    An agent queries two registries of clinical trials. Both give ISO 8601 dates and doses in milligrams, and each entry
    names its registry. `"state": 3` means completed in one and withdrawn in the other, and reports have confused the
    two. Entries also carry 70 administrative properties, of which six matter, so the context fills quickly. What should
    a `PostToolUse` hook for data normalization do to these results?
  options:
    - text: Convert every timestamp in the results to a single date and time format, whichever source supplied it
      why: That is the repair when sources mix Unix times with written dates. These agree.
    - text: Map the status codes that each source returns to one set of labels shared by all the sources
      correct: true
      why: The same number means different things, and code can translate it reliably before the model reasons about it.
    - text: Convert every quantity in the results to the same unit of measurement, whichever source reported it
      why: That is the repair when one source uses grams and another milligrams. These agree.
    - text: Drop from each result the fields that the agent has no use for in carrying out its task
      correct: true
      why: Trimming a result before it enters the history stops irrelevant material from accumulating.
    - text: Tag each record in the results with a field that identifies the source from which it came
      why: That is the repair when attribution is being lost. Each entry already has it.
