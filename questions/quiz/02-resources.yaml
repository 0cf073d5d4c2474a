- id: 02-never-read
  task: "2.4"
  scenario: productivity
  lesson: 02-resources
  section: A catalogue replaces exploratory calls
  exercise: policy-catalogue
  stem: >-
    You maintain a warehouse server that thirty teams use from Claude Code, in repositories and unattended jobs that you
    cannot edit. It publishes `schema://tables`. Transcripts show agents guessing at table names, and never listing or
    reading any resource. Where do you tell them about it?
  options:
    - text: In the project's `CLAUDE.md` file
      why: That works for a repository that you can edit. Here it would take thirty other teams to act.
    - text: In the resource's description
      why: That helps an agent that lists resources and picks the wrong one. These never list them.
    - text: In the server's instructions
      correct: true
      why: They travel with the server, and are sent from the first request on.
    - text: In an `@` mention in the prompt
      why: That suits a person at a terminal. You do not write these prompts, and headless runs attach nothing.
  proof:
    scenario:
      files:
        .mcp.json: &config '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s", instructions="Start at schema://tables.")
          s.resource("schema://tables", name="tables", description="Every warehouse table")(lambda: "bins")
          s.run()
    holds: trace.model_saw("Start at schema://tables") and not trace.model_saw("Every warehouse table")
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
- id: 02-invoice-by-number
  task: "2.4"
  scenario: support
  lesson: 02-resources
  section: A template serves many addresses, and some are empty
  exercise: order-template
  stem: >-
    Each ticket in a help desk carries the number of one invoice, out of two million. When a ticket opens, the help desk's
    own code should attach that invoice to the conversation, before the model's first turn. What should the billing
    server offer?
  options:
    - text: A resource template with one variable
      correct: true
      why: The host already has the number, so it can form the address and read. Nothing has to be listed.
    - text: A resource that indexes the records
      why: An index helps a reader who does not know what exists. This one knows, and the index would be enormous.
    - text: A tool that searches the records
      why: That suits a model that has to find an invoice from a vague account of it.
    - text: A fixed resource for each record
      why: That suits a few dozen documents that people browse. Two million would swamp the listing.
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
  section: Nothing is loaded until somebody asks
  exercise: schema-resource
  stem: >-
    A nightly `claude -p` job checks migrations against `schema://orders`, which changes weekly. On every run, the current
    schema must be in the very first request, whatever the model then chooses to do. How do you arrange that in today's
    Claude Code?
  options:
    - text: Mention the resource with `@` in the prompt.
      why: That is the way at an interactive terminal. A headless run attaches nothing.
    - text: Read the resource in a script, and add it to the prompt.
      correct: true
      why: The job then acts as the application that decides, and the content is there from the start.
    - text: Name the resource's address in the server's instructions.
      why: That is right when the model should read it as needed. Only the address is in the first request.
    - text: Copy the resource's text into the project's `CLAUDE.md`.
      why: That suits facts that seldom change. This copy would be out of date within a week.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s", instructions="Read schema://orders.")
          s.resource("schema://orders", name="orders")(lambda: "gift_note TEXT")
          s.run()
      prompt: Check the migrations against @s:schema://orders
    holds: trace.connected("s") and trace.model_saw("Read schema://orders") and not trace.model_saw("gift_note")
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
