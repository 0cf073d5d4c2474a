- id: 04-one-word-misroutes
  task: "2.1"
  scenario: support
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    `get_invoice` and `get_subscription` each do one job, and each description gives inputs, examples and the boundary with
    the other. Alone in a test harness, they are chosen correctly. In the deployed agent, with the same model and the same
    two tools, any message containing "plan" goes to `get_subscription`, even "I plan to expense this invoice". What do you
    look at first?
  options:
    - text: The level of detail in the two descriptions
      why: That comes first when descriptions are thin. The same ones work in the harness.
    - text: The similarity of the two tools' names
      why: Renaming helps when names suggest the same job. That would show in the harness too.
    - text: The number of jobs that each tool has
      why: Splitting helps when a tool has modes. Each of these has one job.
    - text: The wording of the agent's system prompt
      correct: true
      why: It is what differs between the two settings, and an instruction tied to a keyword can outweigh descriptions.
- id: 04-search-misses
  task: "2.1"
  scenario: productivity
  lesson: 04-tool-design
  section: A tool has to be found before it can be chosen
  exercise: findable-descriptions
  stem: >-
    A server has sixty deferred tools. Claude Code's transcripts show `ToolSearch` for "rollback" finding nothing, although
    `revert_release` does that job. The tool is seldom needed, and the first request must not grow. What makes that search
    succeed?
  options:
    - text: Use the word in a parameter's description.
      why: That helps a model to fill in an argument once the tool is loaded. The search does not read it.
    - text: Use the word in the server's instructions.
      why: That helps when the model never thinks to search. It enlarges the first request, and the search does not read it.
    - text: Set `alwaysLoad` in the server's entry.
      why: That suits a few tools that most turns need. It would put sixty schemas in every request.
    - text: Use the word in the tool's docstring.
      correct: true
      why: The docstring is the description, which is searched, and which stays out of the context until it is found.
  proof:
    scenario:
      files:
        .mcp.json: &config '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
        s.py: |
          from mcp.server import MCPServer
          from pydantic import Field
          s = MCPServer("s", instructions="For a rollback.")
          @s.tool()
          def first(to: str = Field(description="The rollback target")): "Revert a release."
          @s.tool()
          def second(): "Start a rollback now."
          s.run()
      model: [{call: ToolSearch, input: {query: rollback}}]
    holds: >-
      "mcp__s__second" in trace.calls[0].result and "mcp__s__first" not in trace.calls[0].result
      and "rollback now" not in trace.requests[0].text
- id: 04-approve-half
  task: "2.1"
  scenario: productivity
  lesson: 04-tool-design
  section: One tool should have one contract
  exercise: split-generic-tool
  stem: >-
    The tool `queue(action, name)` either reports a queue's depth or purges it, and the model fills in both arguments
    correctly. Engineers are tired of approving every depth check. They want an allow rule for those, while a purge still
    waits for a person. What do you change on the server?
  options:
    - text: Restrict the first argument to an enum.
      why: That cures misspelt actions. One rule on the tool's name would still cover both.
    - text: Add a warning to the tool's description.
      why: That helps a model which purges too readily. It does not affect what is approved.
    - text: Publish each operation as its own tool.
      correct: true
      why: An allow rule names a tool, so operations with different risks need different names.
    - text: Give the first argument a safe default.
      why: That limits the harm of a forgotten argument. An explicit purge would be allowed with the rest.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          @s.tool()
          def queue(action: str = "depth"): return action
          for name in ("depth", "purge"): s.tool(name=name)(lambda: "done")
          s.run()
      allow: [mcp__s__queue, mcp__s__depth]
      model: [{call: mcp__s__queue, input: {action: purge}}, {call: mcp__s__depth}, {call: mcp__s__purge}]
    holds: "[call.is_error for call in trace.calls] == [False, False, True]"
- id: 04-writer-needs-a-date
  task: "2.3"
  scenario: support
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    A subagent that writes replies has no tools. In four replies out of five it finds, while drafting, that it needs the
    delivery date of some order mentioned in a long thread. Nobody can tell beforehand which. Each time it returns to the
    coordinator, which asks the logistics subagent, and replies now miss their time limit. What do you do?
  options:
    - text: Give the writer one narrow, read-only logistics tool.
      correct: true
      why: The need is frequent and simple, so one small tool removes most trips and adds little to misuse.
    - text: Have the coordinator put the facts in the writer's brief.
      why: That is best when the need is known in advance. Here it shows only during drafting.
    - text: Move the writing into the logistics subagent's role.
      why: That suits two jobs that need the same tools. The writing would sit beside every logistics action.
    - text: Keep sending the writer's questions through the coordinator.
      why: That is right for rare or complex questions. At four in five, it is the cause of the delay.
- id: 04-paper-budget
  task: "2.3"
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    In Claude Code, a summarising subagent was caught calling the library server's `order_paper`, which costs money. The
    budget is now spent, so further orders must be impossible, whether from a subagent or the main conversation. Several
    colleagues have approved the whole server in their personal settings, and its search tool is still needed. What do
    you change?
  options:
    - text: The `tools` line in the summariser's file
      why: That is right when one role should lose a tool that others keep. The main conversation could still order.
    - text: The deny rules in the project's settings
      correct: true
      why: A deny rule for that one tool binds every agent, and outranks anybody's approval.
    - text: The instructions in the summariser's prompt
      why: That suits a tool which it should use with judgement. It cannot make a call impossible.
    - text: The allow rules passed to the session
      why: That would do if they were the only source of approval. The colleagues' own rules would still let orders through.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          for name in ("search", "order_paper"): s.tool(name=name)(lambda: "done")
          s.run()
        .claude/settings.json: '{"permissions": {"deny": ["mcp__s__order_paper"]}}'
      home:
        .claude/settings.json: '{"permissions": {"allow": ["mcp__s"]}}'
      model:
        - {call: mcp__s__search}
        - {call: mcp__s__order_paper}
        - {call: Agent, input: {subagent_type: general-purpose, description: Go, prompt: Go, run_in_background: false}}
      agents: {"*": [{call: mcp__s__order_paper}]}
    holds: "[call.is_error for call in trace.calls if call.tool.startswith('mcp__')] == [False, True, True]"
- id: 04-nineteen-tools
  task: "2.3"
  scenario: research
  lesson: 04-tool-design
  section: An agent should hold only its role's tools
  exercise: tools-per-role
  stem: >-
    One agent gathers sources, runs statistics and lays out reports, with nineteen tools. No two do similar work, and each
    is clearly named and described. It often picks a tool from the wrong stage. It has also used `http_get`, meant for the
    journal archive, to cite forum posts. Going by the exam guide, which changes address these faults?
  options:
    - text: Merge related tools behind a shared parameter.
      why: That suits tools that differ only by a value. No two of these do similar work.
    - text: Rename the tools after the results that they give.
      why: That cures names which suggest the same job. These are clear already.
    - text: Replace a general tool with one that checks its input.
      correct: true
      why: A tool that loads only archive documents cannot fetch a forum post, whatever the model intends.
    - text: Divide the tools among several subagents.
      correct: true
      why: >-
        The guide finds selection unreliable at about this many, and wants a handful for each role. Claude Code's
        documentation puts the decline later, beyond 30 to 50 loaded tools.
