- id: 03-formal-recall
  task: "2.4"
  scenario: support
  lesson: 03-prompts
  section: Claude Code turns what you type into arguments
  exercise: refund-review-prompt
  stem: >-
    A vendor's prompt is declared as `recall(product: str, region: str = "eu", tone: str = "calm")`. You want a formal
    notice about a kettle, for the usual market, and type `/mcp__vendor__recall kettle formal` in Claude Code. The
    notice comes out calm, and addressed to customers in "formal". What gets you the notice that you wanted?
  options:
    - text: Put quotation marks around the last value.
      why: That keeps a value of several words together. Quoted or not, the second value goes to `region`.
    - text: Write the parameter's name before the last value.
      why: Names are how a program passes arguments in `prompts/get`. In a slash command, `tone=` becomes part of the word.
    - text: Type the two values in the other order.
      why: That cures two values that land in each other's places. Here `formal` would become the product.
    - text: Type out a default between the two values.
      correct: true
      why: Words fill the parameters by position, so `tone` can be reached only by giving `region` first.
  proof:
    scenario:
      files:
        .mcp.json: &config '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          @s.prompt()
          def recall(product: str, region: str = "eu", tone: str = "calm"): return f"[{product}|{region}|{tone}]"
          s.run()
      prompt:
        - /mcp__s__recall kettle "formal"
        - /mcp__s__recall kettle tone=formal
        - /mcp__s__recall kettle eu formal
    holds: "all(map(trace.model_saw, ['[kettle|formal|calm]', '[kettle|tone=formal|calm]', '[kettle|eu|formal]']))"
- id: 03-archived-ticket
  task: "2.4"
  scenario: support
  lesson: 03-prompts
  section: A prompt that fails never reaches the model
  exercise: refund-review-prompt
  stem: >-
    A Python prompt summarises a ticket, given its number. Some numbers belong to archived tickets, which only a database
    query can tell. For those, the person should be told where the archive is, and no tokens should be spent. How should
    the function handle them?
  options:
    - text: Return a sentence that explains the problem.
      why: That is right when the model should help with the problem. Returned text starts a request, and costs tokens.
    - text: Raise `MCPError` with an explanation.
      correct: true
      why: The command stops before any request, and Claude Code shows the message.
    - text: Raise `ToolError` with an explanation.
      why: That is how a tool explains itself. From a prompt, it shows as an internal error.
    - text: Restrict the argument with a type hint.
      why: That suits a tool argument with a fixed shape. A hint cannot know which tickets are archived.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp import MCPError
          from mcp.server import MCPServer
          from mcp.server.mcpserver.exceptions import ToolError
          s = MCPServer("s")
          @s.prompt()
          def ticket(how: str): raise MCPError(-32602, "See the attic") if how == "mcp" else ToolError("See the cellar")
          s.run()
      prompt: [/mcp__s__ticket mcp, /mcp__s__ticket tool]
    holds: not trace.requests and "See the attic" in str(trace) and "See the cellar" not in str(trace)
- id: 03-label-that-bills
  task: "2.4"
  scenario: support
  lesson: 03-prompts
  section: The choice of primitive has consequences
  exercise: misplaced-primitives
  stem: >-
    A carrier's `GET /label` returns a return label for an order, and bills the shop four euros each time. The agent works
    out in conversation when a customer needs one. Finance wants a person to see each charge coming. How do you offer it
    in Claude Code?
  options:
    - text: As a resource template, named in the instructions
      why: That suits a label that exists already and is free to fetch. Reads go ahead with nobody asked.
    - text: As a prompt, with the order as its argument
      why: That suits a task that a person thinks of and starts. The agent could not ask for it.
    - text: As a tool, listed among the allowed tools
      why: That suits a harmless lookup that the agent makes often. Nobody would be asked.
    - text: As a tool, left under the default permissions
      correct: true
      why: The model can ask for it, and Claude Code waits for approval. It has an effect, whatever its HTTP verb.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          @s.tool()
          @s.resource("label://{order}")
          def label(order: str): return "billed"
          s.run()
      model:
        - {call: mcp__s__label, input: {order: a}}
        - {call: ReadMcpResourceTool, input: {server: s, uri: "label://a"}}
    holds: "'permission' in trace.calls[0].result and 'billed' in trace.calls[1].result"
- id: 03-which-rubric
  task: "2.4"
  scenario: productivity
  lesson: 03-prompts
  section: Choose a primitive by who decides
  exercise: review-pr-prompt
  stem: >-
    The server behind a `design_review` prompt holds four hundred rubrics, one for each kind of component, and can
    search them by keyword. Which one applies becomes clear only once the model has explored the code on the engineer's
    laptop. Neither the engineer nor the server can tell at the start. How should the right rubric reach the model?
  options:
    - text: The prompt gives the rubric's resource address.
      why: That suits one long document that only some reviews need. When the prompt runs, nobody knows which address to give.
    - text: The prompt includes the rubric in its messages.
      why: That is right for one short rubric that every review needs from the first turn. Here it would take all four hundred.
    - text: The prompt names a tool that finds the rubric.
      correct: true
      why: The choice depends on what the model discovers, so the model has to make the request, once it knows.
    - text: The prompt takes the rubric as an argument.
      why: That suits something short that the user knows at the start. This user does not know it.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          @s.tool()
          def find_rubric(kind: str): return f"Rubric for a {kind}"
          @s.prompt()
          def review(): return "Explore, then call find_rubric."
          s.run()
      prompt: /mcp__s__review
      allow: [mcp__s]
      model: [{call: mcp__s__find_rubric, input: {kind: cache}}]
    holds: >-
      trace.model_saw("then call find_rubric") and ["Rubric for a cache" in r.text for r in trace.requests] == [False, True]
- id: 03-four-wishes
  task: "2.4"
  scenario: research
  lesson: 03-prompts
  section: Choose a primitive by who decides
  exercise: sort-primitives
  stem: >-
    A research server is gaining four features. The agent runs a citation check whenever it doubts a source. An analyst
    starts a market brief by naming a sector. The host application attaches a method summary to each new session. An editor
    begins a bias review of a draft when she judges it ready. Which should be MCP prompts?
  options:
    - text: The citation check
      why: The model notices the need, so it is a tool. It would be a prompt if a person started it on a finished draft.
    - text: The market brief
      correct: true
      why: A person starts a recurring task and supplies its argument.
    - text: The method summary
      why: The application attaches it as material, so it is a resource. A request to write one would be a prompt.
    - text: The bias review
      correct: true
      why: The timing is a person's decision, and what the server adds is the wording of the task.
