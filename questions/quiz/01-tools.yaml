- id: 01-comment-not-sent
  task: "2.1"
  scenario: support
  lesson: 01-tools
  section: A tool is a function that a server publishes
  exercise: first-tool
  stem: >-
    Logs show a model calling `lookup_order` with `10442`, `#10442` and `order 10442` before it hits on `ORD-10442`.
    The tool is described as "Look up an order" and its one parameter is a plain string. The server is shared by three
    different host applications. Which change gets the first call right in all three?
  options:
    - text: Add the id's format and an example to the tool's docstring.
      correct: true
      why: The docstring becomes the description, which every host passes to its model before a call is made.
    - text: Raise a `ToolError` that shows the format when an id is malformed.
      why: This is worth having, and makes the second call right. The model sees it only after a first call has failed.
    - text: State the format in the system prompt of the busiest host.
      why: That would do for a server that you cannot edit and one host. Here two hosts would go on guessing.
    - text: Document the format in the README that ships with the server.
      why: A README helps the people who install the server. No host sends it to a model.
- id: 01-closed-queue
  task: "2.1"
  scenario: support
  lesson: 01-tools
  section: Type hints become the tool's contract
  exercise: strict-arguments
  stem: >-
    Supervisors open and close queues all day, while the server behind `list_tickets(queue: str)` keeps running. An
    agent passed `returns-uk`, which had been closed that morning, received an empty list, and reported that nobody was
    waiting. The similar `returns-us` belongs to another team. A bad name must never pass for an answer again. What do
    you change?
  options:
    - text: Name the valid values in the description, with an example.
      why: That informs the model and refuses nothing. It suits a free-form value, where a slip does no harm.
    - text: Type the parameter as a `Literal` of the valid values.
      why: That is right for a fixed set, which it both publishes and enforces. This set would be stale within hours.
    - text: Look the value up, and raise an error on a miss.
      correct: true
      why: Only the function can see which queues exist at this moment, and its error can list them.
    - text: Normalise the value, and use the closest valid one.
      why: That suits harmless variants such as letter case. Here it would report on another team's queue.
- id: 01-rule-needs-data
  task: "2.1"
  scenario: support
  lesson: 01-tools
  section: Type hints become the tool's contract
  exercise: refund-tool
  stem: >-
    A `redeem_points` tool must never spend more points than the customer holds. Balances change by the minute. Where
    does that rule belong?
  options:
    - text: In the input schema, as a `maximum` on the number of points.
      why: A schema is the same for every customer. It is the place for a fixed ceiling, such as 10,000 a redemption.
    - text: In the description, as an instruction to check the balance first.
      why: That helps the model avoid a wasted call, and is enough where a slip costs nothing. It enforces nothing.
    - text: In the host's permissions, as an approval prompt before each call.
      why: Approval suits a call that needs a person's judgement. The person would have to look up every balance.
    - text: In the function, as a comparison that ends in a `ToolError`.
      correct: true
      why: Only the function can read the current balance, and a refusal there holds for every caller.
- id: 01-connected-not-allowed
  task: "2.4"
  scenario: productivity
  lesson: 01-tools
  section: Claude Code starts your server and makes the calls
  exercise: refund-tool
  stem: >-
    A nightly headless Claude Code job lists the `wiki` server as connected. Its call to `mcp__wiki__search` comes back
    as an error, and the server's own log shows that no call arrived. The same call works at a terminal, after you press
    Enter at a prompt. What does the job need?
  options:
    - text: A rule that approves the tool in advance.
      correct: true
      why: The prompt was a request for permission. With nobody to ask, Claude Code refuses before calling the server.
    - text: A longer start-up timeout for the server.
      why: That helps a server that is listed as pending or failed. This one connected.
    - text: An absolute path in the server's `args`.
      why: That fixes a server whose file is not found from the job's folder, and such a server never connects.
    - text: A looser input schema on the tool.
      why: A schema refusal happens in the server, which would have logged it. This call never got there.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"wiki": {"command": "python", "args": ["wiki.py"]}}}'
        wiki.py: |
          from mcp.server import MCPServer
          server = MCPServer("wiki")
          @server.tool()
          def search() -> str:
              return "found"
          server.run()
      model: [{call: mcp__wiki__search}]
      then: [{allow: [mcp__wiki__search], model: [{call: mcp__wiki__search}]}]
    holds: trace.connected("wiki") and [call.is_error for call in trace.calls] == [True, False]
- id: 01-failed-server
  task: "2.4"
  scenario: productivity
  lesson: 01-tools
  section: Examples for version 1 of the SDK no longer start
  exercise: refund-tool
  stem: >-
    You copy a Python server from a blog post and add it to `.mcp.json`. Claude Code lists it by name with the status
    `failed`, and none of its tools appear. Which step tells you the most?
  options:
    - text: Run `.mcp.json` through a JSON validator.
      why: Do this when the server is missing from the list. It is listed by name, so the file was read.
    - text: Run the server's command in a terminal and read what it prints.
      correct: true
      why: A server that fails has usually died at start, and its traceback names the cause, often an outdated import.
    - text: Add the server's tools to the project's allow list and retry.
      why: That is the cure when a connected server's calls are refused. Permissions play no part in starting it.
    - text: Ask the model to find the tools with `ToolSearch`.
      why: That loads the schemas of a connected server. A failed one has published nothing to find.
- id: 01-what-reaches-the-model
  task: "2.1"
  scenario: productivity
  lesson: 01-tools
  section: A tool is a function that a server publishes
  exercise: first-tool
  stem: >-
    A model keeps passing dollars to a tool that expects cents. The tool is a Python function registered with
    `@server.tool()`. Which edits can change what the model reads before it calls?
  options:
    - text: Rename the parameter from `amount` to `amount_cents`.
      correct: true
      why: Parameter names are the property names of the input schema.
    - text: Give the parameter a `Field` description that states the unit.
      correct: true
      why: That description is published inside the input schema.
    - text: Put a comment that states the unit above the function.
      why: A comment helps the next maintainer. It stays in the server with the rest of the code.
    - text: Log a warning to stderr when the amount looks too small.
      why: A log helps you measure how often it happens. It comes after the call, and goes to you, not to the model.
