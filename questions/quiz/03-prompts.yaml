- id: 03-migration-routine
  task: "2.4"
  scenario: productivity
  lesson: 03-prompts
  section: Choose a primitive by who decides
  exercise: sort-primitives
  stem: >-
    One repository has a two-page routine for writing database migrations. It is fixed text and needs no outside data.
    Claude should take it up unasked whenever it starts on a migration. The team runs no servers, and wants to keep it
    that way. In what form do you provide it?
  options:
    - text: An MCP tool
      why: That suits something the model starts which has to run code against another system. It needs a server.
    - text: An MCP resource
      why: That suits material that a server already owns and a host attaches. It needs a server, and is not announced.
    - text: An MCP prompt
      why: That suits a task which a person starts and a server words. The model cannot take it up unasked.
    - text: A project skill
      correct: true
      why: It is a file in the repository, and the model can load it when the work calls for it.
- id: 03-half-a-name
  task: "2.4"
  scenario: support
  lesson: 03-prompts
  section: Arguments are words, filled in by position
  exercise: refund-review-prompt
  stem: >-
    A vendor's prompt is declared as `recall(product: str, tone: str = "calm")`. You type
    `/mcp__vendor__recall stand mixer`, and the server looks up a product called `stand`. What gets the whole name to it?
  options:
    - text: Put quotation marks around the value.
      correct: true
      why: Claude Code then passes the two words as one argument, and the tone keeps its default.
    - text: Write `product=` in front of the value.
      why: Names are how a program passes arguments in `prompts/get`. In a slash command they become part of the word.
    - text: Give the optional argument as well.
      why: That is how you override a default. The second word would still go to `tone`.
    - text: Type the arguments in the other order.
      why: That cures values that land in each other's places. The name would still be split.
  proof:
    scenario:
      files:
        .mcp.json: &config '{"mcpServers": {"s": {"command": "python", "args": ["s.py"]}}}'
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          @s.prompt()
          def recall(product: str, tone: str = "calm"): return f"[{product}|{tone}]"
          s.run()
      prompt: ['/mcp__s__recall "stand mixer"', /mcp__s__recall product=stand mixer, /mcp__s__recall stand mixer calm]
    holds: "all(map(trace.model_saw, ['[stand mixer|calm]', '[product=stand|mixer]', '[stand|mixer]']))"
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
  section: The wrong primitive skips the approval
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
- id: 03-rubric-not-read
  task: "2.4"
  scenario: productivity
  lesson: 03-prompts
  section: A prompt that fails never reaches the model
  exercise: review-pr-prompt
  stem: >-
    A `design_review` prompt depends on a one-page rubric that its own server holds, and that changes monthly. Every review
    must use the current rubric from the model's first turn, with nothing more for the user to supply. How should the
    rubric get there?
  options:
    - text: The prompt gives the rubric's resource address.
      why: That suits a long document that only some reviews need. The model would have to choose to read it.
    - text: The prompt includes the rubric in its messages.
      correct: true
      why: The function runs at each use, so the text is current, and it is in the first request.
    - text: The prompt names a tool that returns the rubric.
      why: That suits data whose choice depends on what the model finds. It arrives a turn later, if asked for.
    - text: The prompt takes the rubric as an argument.
      why: That suits something short that only the user knows. Here the user would have to paste a page.
  proof:
    scenario:
      files:
        .mcp.json: *config
        s.py: |
          from mcp.server import MCPServer
          s = MCPServer("s")
          s.resource("rubric://linked", name="linked")(lambda: "Linked rubric text")
          @s.prompt()
          def review(): return "Use @s:rubric://linked and this: Included rubric text"
          s.run()
      prompt: /mcp__s__review
    holds: trace.model_saw("Included rubric text") and not trace.model_saw("Linked rubric text")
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
