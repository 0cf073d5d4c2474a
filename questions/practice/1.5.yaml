- id: 1.5-five-hundred-limit
  task: "1.5"
  scenario: support
  lesson: 18-enforced-workflows
  section: A PreToolUse hook can refuse a call
  exercise: refund-gate
  stem: >-
    You are writing a hook that must stop any single refund over 500 dollars before the money moves. Its matcher already
    restricts it to `process_refund`. The limit is the same for every customer and every conversation, and earlier
    refunds do not count towards it. Which part of the event does the hook need in order to decide?
  options:
    - text: The name of the tool that is being called
      why: That is needed when one hook serves several tools. The matcher has already settled it.
    - text: The arguments that the model supplied
      correct: true
      why: The requested amount is in `tool_input`, which a `PreToolUse` hook receives before the call runs.
    - text: The response that the tool sent back
      why: That is what a `PostToolUse` hook works on. It exists only after the money has moved.
    - text: The identifier of the current session
      why: That is needed for a running total or a per-conversation prerequisite. This limit is on a single call.
- id: 1.5-deploy-log
  task: "1.5"
  scenario: productivity
  lesson: 18-enforced-workflows
  section: A handoff has to stand alone
  exercise: complete-handoff
  stem: >-
    An agent in Claude Code asks Bash to run `sh deploy.sh`. The only hook is on `PreToolUse`. It exits with 0 and
    prints JSON whose `hookSpecificOutput` has `permissionDecision: "allow"`, a `permissionDecisionReason` of "Rehearsal
    only", and an `updatedInput` in which the command is `sh deploy.sh --dry-run`. A colleague reading the log asks what
    took place. What do you tell her?
  options:
    - text: The action ran as asked, and the model saw its result
      why: That would be so if the hook had allowed the call and returned nothing else.
    - text: The action ran as asked, and the model saw an altered result
      why: That describes a `PostToolUse` hook returning `updatedToolOutput`. There is no such hook here.
    - text: The action did not run, and the model saw a reason
      why: That describes a decision of `deny`. Supplying a reason does not by itself block anything.
    - text: The action ran with arguments other than the model's
      correct: true
      why: "`updatedInput` replaces the input before execution, so the script was started with the extra flag."
  proof:
    scenario:
      files:
        .claude/settings.json: '{"hooks": {"PreToolUse": [{"hooks": [{"type": "command", "command": "cat answer.json"}]}]}}'
        answer.json: >-
          {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow",
          "permissionDecisionReason": "Rehearsal only", "updatedInput": {"command": "sh deploy.sh --dry-run"}}}
        deploy.sh: echo "ran with $1" > deployed.txt
      model: [{call: Bash, input: {command: sh deploy.sh}}]
    holds: trace.files["deployed.txt"].strip() == "ran with --dry-run"
- id: 1.5-growing-billing-server
  task: "1.5"
  scenario: support
  lesson: 12-hooks-that-guard
  section: There is more than one way to write a file
  exercise: refund-gate
  stem: >-
    An agent in Claude Code uses two MCP servers, `billing` and `loyalty`, and each has a tool called `process_refund`.
    Auditors want a hook to record every call that reaches the first server, including calls to tools that its owners
    may add later. Calls to the second server hold personal data that must stay out of that record. The hook's script
    logs whatever it is given. Which matcher do you use?
  options:
    - text: "`mcp__billing__process_refund`"
      why: That suits a rule about one tool. It would miss the server's other tools, present and future.
    - text: "`mcp__billing__.*`"
      correct: true
      why: The pattern fixes the server and leaves the tool open, so new tools are covered and the other server is not.
    - text: "`mcp__.*__process_refund`"
      why: That suits a rule about refunds wherever they are made. It would record the loyalty ones.
    - text: "`mcp__.*`"
      why: That suits a record of all MCP traffic. It would take in the second server.
  proof:
    scenario:
      files:
        .mcp.json: >-
          {"mcpServers": {"billing": {"command": "python", "args": ["server.py"]},
          "loyalty": {"command": "python", "args": ["server.py"]}}}
        server.py: |
          from mcp.server import MCPServer
          server = MCPServer("shop")
          for name in ("process_refund", "added_later"):
              server.tool(name=name)(lambda: "ok")
          server.run()
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"matcher": "mcp__billing__.*", "hooks": [{"type": "command", "command": "true"}]}]}}
      allow: [mcp__billing, mcp__loyalty]
      model:
        - {call: mcp__billing__process_refund, input: {}}
        - {call: mcp__billing__added_later, input: {}}
        - {call: mcp__loyalty__process_refund, input: {}}
    holds: "[(call.result, len(call.hooks)) for call in trace.calls] == [('ok', 1), ('ok', 1), ('ok', 0)]"
- id: 1.5-codename-leak
  task: "1.5"
  scenario: research
  lesson: 12-hooks-that-guard
  section: An instruction is a request, not a lock
  exercise: refund-gate
  stem: >-
    A searcher writes skilful queries, and its tool returns clean, uniform results. There are two complaints. Once, a
    query to the outside provider contained a client's secret project name, which must never happen again. And the
    searcher keeps articles of little use to the study, because nobody has told it what the client cares about. You may
    not add another model call to the pipeline. Which changes do you make?
  options:
    - text: Add a hook before the search tool runs
      correct: true
      why: Only interception ahead of the call can guarantee that the name is never sent.
    - text: Add a hook after the search tool returns
      why: That suits results that need normalising. By then the query has left.
    - text: Add relevance criteria to the searcher's prompt
      correct: true
      why: What is useful is a matter of judgement, and the searcher has not been given the basis for it.
    - text: Add examples of good queries to the searcher's prompt
      why: That suits a searcher whose queries are poor. Examples would not guarantee secrecy.
    - text: Add a review of the findings by the coordinator
      why: That suits gaps which only show across several agents' results. It would add a model call.
- id: 1.5-large-credit-notes
  task: "1.5"
  scenario: support
  lesson: 18-enforced-workflows
  section: A PreToolUse hook can refuse a call
  exercise: refund-gate
  stem: >-
    Credit notes above 300 euros need a manager's decision, without exception, and the customer's claim must reach her
    intact. The system prompt says so, yet the agent issued four larger ones last month. In each case it had confirmed
    who the customer was, read the sums correctly and worked out what was really owed. What should you add?
  options:
    - text: A hook that denies the call and points to the escalation tool
      correct: true
      why: >-
        The refusal is enforced in code before anything is issued, and its reason tells the model which route to take
        instead.
    - text: A hook that blocks the call until the customer has been verified
      why: That enforces an order of steps. All four customers had been verified, so it would have let these through.
    - text: A hook that normalises the amounts in the results of lookups
      why: That is right when mixed units make the model misread a sum. The sums were read correctly.
    - text: A hook that corrects the arguments and lets the call proceed
      why: >-
        That suits a mechanical slip, such as a missing currency. Lowering the sum would alter the claim and bypass the
        manager.
  proof:
    scenario:
      files:
        .claude/settings.json: >-
          {"hooks": {"PreToolUse": [{"matcher": "Bash", "hooks": [{"type": "command", "command": "cat deny.json"}]}]}}
        deny.json: >-
          {"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
          "permissionDecisionReason": "Use escalate_to_human."}}
      allow: [Bash]
      model: [{call: Bash, input: {command: touch credit-note}}]
    holds: trace.calls[0].is_error and "credit-note" not in trace.changed and trace.model_saw("Use escalate_to_human.")
