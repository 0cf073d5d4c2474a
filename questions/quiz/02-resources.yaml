- id: 02-two-schemas
  task: "2.4"
  scenario: productivity
  lesson: 02-resources
  section: A catalogue replaces exploratory calls
  exercise: policy-catalogue
  stem: >-
    A warehouse server publishes `schema://tables`, which is live, and `schema://tables-v2`, which is a proposal.
    Transcripts from Claude Code show agents listing the resources, then reading the proposal and querying columns that
    do not exist. Sessions that never touch the warehouse must carry no extra text. Where do you explain which is which?
  options:
    - text: In the project's `CLAUDE.md` file
      why: That suits a fact that all work in one repository needs. Every session there would carry it.
    - text: In the server's instructions
      why: That is right when agents never look for resources at all. Instructions are sent whether or not the server is used.
    - text: In each resource's description
      correct: true
      why: It arrives with the listing, at the moment of choice, and costs nothing before then.
    - text: In an `@` mention in the prompt
      why: That suits a person at a terminal who knows what to attach. It explains nothing to an agent that chooses for itself.
  proof:
    scenario:
      files:
        .mcp.json: &config '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s", instructions="Start at schema://tables.")
          s.resource("schema://tables", name="tables", description="The live tables")(lambda: "bins")
          s.run()
      model: [{call: ListMcpResourcesTool}]
    holds: >-
      "Start at schema://tables" in trace.requests[0].text
      and ["The live tables" in r.text for r in trace.requests] == [False, True]
- id: 02-archive-offline
  task: "2.4"
  scenario: support
  lesson: 02-resources
  section: A template serves many addresses, and some are empty
  exercise: order-template
  stem: >-
    The template `letters://{customer}` lists past correspondence from an archive that is offline each night until 03:00.
    During that hour, the model in Claude Code should get your own sentence, which says when to come back. What should
    the Python function do?
  options:
    - text: Raise `ToolError`.
      why: That carries a message out of a tool. In a resource it counts as a crash, and the message is withheld.
    - text: Raise `ResourceNotFoundError`.
      why: That is for a customer who does not exist. Claude Code would replace your sentence with its own.
    - text: Raise `ResourceError`.
      correct: true
      why: It marks a failure that you expected, and its message reaches the model.
    - text: Return an empty list.
      why: That is right for a customer who has had no letters. Here it would pass an outage off as a fact.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          from mcp.server.mcpserver import exceptions
          s = MCPServer("s")
          @s.resource("letters://{kind}")
          def letters(kind: str): raise getattr(exceptions, kind)("Back at 03:00")
          s.run()
      model:
        - {call: ReadMcpResourceTool, input: {server: s, uri: "letters://ToolError"}}
        - {call: ReadMcpResourceTool, input: {server: s, uri: "letters://ResourceNotFoundError"}}
        - {call: ReadMcpResourceTool, input: {server: s, uri: "letters://ResourceError"}}
    holds: "['03:00' in call.result for call in trace.calls] == [False, False, True]"
- id: 02-reason-vanished
  task: "2.4"
  scenario: productivity
  lesson: 02-resources
  section: A version 1 server breaks in more places than its import
  exercise: port-old-server
  stem: >-
    After a move to version 2 of the Python SDK, a release server connects, its opening advice reaches the model, and valid
    calls succeed. But the agent used to correct a mistyped branch name by itself, and now gets a failure with no reason
    and gives up. Which edit was missed?
  options:
    - text: Replacing `get_context()` with a `Context` parameter
      why: That is the repair when a function that needs its context crashes on valid calls. These succeed.
    - text: Passing `instructions` by keyword
      why: That is the repair when the server's advice goes missing. It arrives.
    - text: Moving `port` from the constructor to `run()`
      why: That is the repair when the server dies at the start with a `TypeError`. This one connects.
    - text: Replacing `ValueError` with `ToolError`
      correct: true
      why: Version 2 withholds the message of a plain exception, so the model has nothing to correct itself with.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          from mcp.server.mcpserver.exceptions import ToolError
          s = MCPServer("s")
          @s.tool()
          def release(ported: bool): raise (ToolError if ported else ValueError)("Did you mean main?")
          s.run()
      allow: [mcp__s]
      model: [{call: mcp__s__release, input: {ported: false}}, {call: mcp__s__release, input: {ported: true}}]
    holds: "['Did you mean' in call.result for call in trace.calls] == [False, True]"
- id: 02-nightly-job
  task: "2.4"
  scenario: ci
  lesson: 02-resources
  section: The host decides what becomes of a resource
  exercise: schema-resource
  stem: >-
    A nightly `claude -p` job reviews the day's commits. About one night in ten, the model comes across a query and
    guesses at its columns, unaware that your server offers `schema://orders`. That document runs to forty pages and
    changes weekly. On the other nights it should take up next to no context. How do you arrange that in today's Claude
    Code?
  options:
    - text: Mention the resource with `@` in the prompt.
      why: That attaches the whole text at an interactive terminal. A headless run attaches nothing.
    - text: Read the resource in a script, and add it to the prompt.
      why: That is right when every run needs the content from its first request. Nine runs in ten would carry it for nothing.
    - text: Name the resource's address in the server's instructions.
      correct: true
      why: One line is sent from the start, and the model reads the current text on the nights when it needs it.
    - text: Copy the resource's text into the project's `CLAUDE.md`.
      why: That suits short facts that seldom change. This copy would load every night, and be out of date within a week.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s", instructions="Read schema://orders.")
          s.resource("schema://orders", name="orders")(lambda: "gift_note TEXT")
          s.run()
      prompt: Check the queries against @s:schema://orders
      model: [{call: ReadMcpResourceTool, input: {server: s, uri: "schema://orders"}}]
    holds: >-
      "Read schema://orders" in trace.requests[0].text and ["gift_note" in r.text for r in trace.requests] == [False, True]
- id: 02-guessed-runbooks
  task: "2.4"
  scenario: productivity
  lesson: 02-resources
  section: A catalogue replaces exploratory calls
  exercise: policy-catalogue
  stem: >-
    Twenty-five runbooks with clear titles are served as `runbook://{name}`, and display properly in every host. An agent
    tries `db-failover`, `failover` and `database`, gets `null` for each, and reports that the runbook is blank. Its real
    name is `postgres-switch`. You want the agent to see at once all that is on offer, and to recognise a wrong guess.
    What do you change?
  options:
    - text: Publish a fixed resource that lists the pages.
      correct: true
      why: One read then shows every title and address, and the guessing stops.
    - text: Have the template raise for an unknown page.
      correct: true
      why: A returned `None` is served as content. An error says that nothing is at that address.
    - text: Declare the MIME type of the template's pages.
      why: That helps when a host shows content in the wrong form. These display properly.
    - text: Add a tool that searches the text of the pages.
      why: That suits a collection too large to list. It shows only what matches, and the agent still has to guess words.
