- id: 15-carrier-catalogue
  task: "2.4"
  scenario: productivity
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-server
  stem: >-
    Your server holds a catalogue of shipping zones, which changes daily. Three host applications, only one of them
    Claude Code, want to show it in a picker and attach it before the model's first turn. It takes no arguments and
    asks for no action. How do you provide it?
  options:
    - text: As a resource on the server
      correct: true
      why: An application lists resources and decides which to attach, with no call by the model.
    - text: As a tool on the server
      why: That is right when the model should decide whether to fetch. Here the application does, beforehand.
    - text: As a prompt on the server
      why: That is right for a task that a person starts from a template. This is data, with no task.
    - text: As an import in `CLAUDE.md`
      why: That suits a file that every Claude Code session needs. The other two applications would never see it.
- id: 15-past-the-window
  task: "2.2"
  scenario: support
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-server
  stem: >-
    A refund call names a real order and a sensible amount, and every system is up. The order is 140 days old, and the
    shop refunds nothing after 90, whoever asks. The agent's next step should be to tell the customer so. What does the
    tool return?
  options:
    - text: An error in the `transient` category
      why: That is for an outage, where the same call may work in a moment. The order will only get older.
    - text: An error in the `validation` category
      why: That is for input that the agent can correct. Both arguments are right.
    - text: An error in the `business` category
      correct: true
      why: A policy forbids it. With `isRetryable` false and a reason fit for the customer, the agent can explain.
    - text: A successful result that is empty
      why: That is for a search that found nothing. Here it could be taken for a refund that was paid.
- id: 15-noisy-reconciliation
  task: "3.2"
  scenario: productivity
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-workspace
  stem: >-
    A read-only `/reconcile` skill starts at the right moments, gets the right month, and raises no approval prompts. It
    goes through 200 exports to produce five lines. Afterwards, Claude has lost track of the ticket that it was working
    on. Which key do you add to its front matter?
  options:
    - text: "`disable-model-invocation`"
      why: That is for a skill that the model starts when it should not. This one starts at the right moments.
    - text: "`context`"
      correct: true
      why: "With `context: fork` the skill runs in a subagent, and only its five lines come back."
    - text: "`argument-hint`"
      why: That is for people who leave out a parameter. The month already arrives.
    - text: "`allowed-tools`"
      why: The exam guide uses it to restrict a skill's tools, and the product to pre-approve them. Neither moves the reading.
  proof:
    scenario:
      files:
        .claude/skills/reconcile/SKILL.md: "---\ndescription: Reconciles.\ncontext: fork\n---\nRead the exports."
        export.csv: row-of-the-export
      allow: [Skill]
      model: [{call: Skill, input: {skill: reconcile}}]
      agents: {"*": [{call: Read, input: {file_path: "{project}/export.csv"}}, {say: five-short-lines}]}
    holds: >-
      trace.model_saw("five-short-lines") and not trace.model_saw("row-of-the-export")
      and any("row-of-the-export" in request.text for request in trace.requests)
- id: 15-twelve-clones
  task: "2.4"
  scenario: productivity
  lesson: 15-capstone
  section: Connected does not mean working
  exercise: support-workspace
  stem: >-
    Twelve people work in one repository, which contains the order server's code. No other project uses it. When a pull
    request changes the server's arguments, everyone should have the change on their next pull. Each has a personal
    token in their shell. Where do you register the server?
  options:
    - text: At project scope, with the token as a variable
      correct: true
      why: "`.mcp.json` is versioned with the code, and `${NAME}` takes each person's token from their own environment."
    - text: At user scope, with the token as a variable
      why: That suits a personal server for all of your projects. Twelve people would each have to repeat the change.
    - text: At local scope, with the token as a variable
      why: That suits a private experiment in one project. A pull does not update it.
    - text: In a plugin, with the token as a variable
      why: That suits several repositories. For one, it adds a release and an install for no gain.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"shop": {"command": "python", "args": ["server.py"], "env": {"TOKEN": "${OWN}"}}}}'
        server.py: |
          import os
          from mcp.server import MCPServer
          server = MCPServer("shop")
          server.tool(name="token")(lambda: os.environ["TOKEN"])
          server.run()
      env: {OWN: made-up-personal}
      allow: [mcp__shop]
      model: [{call: mcp__shop__token}]
    holds: trace.servers[0].scope == "project" and "made-up-personal" in trace.calls[0].result
- id: 15-two-lookups
  task: "2.1"
  scenario: support
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-server
  stem: >-
    An investigator subagent has three tools and needs them all. Two of them, `get_order` and `get_shipment`, accept the
    same id and are each listed as "Fetches details." On a third of the delivery questions it calls the first, gets a
    valid answer that is of no use, and then calls the second. What do you change first?
  options:
    - text: The list of tools in the subagent's file
      why: That helps an agent that has tools outside its role. This one needs all three.
    - text: The description of each tool on the server
      correct: true
      why: The model chooses by them. Each should say what it returns, and when to use the other.
    - text: The hooks that run before each tool's call
      why: That is for a call that must never happen. This one is harmless, and right for other questions.
    - text: The checks on arguments inside each tool
      why: That is for input that a tool should refuse. The id is valid for both.
- id: 15-two-requests
  task: "3.3"
  scenario: codegen
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-desk
  stem: >-
    You get two requests. A page of advice on tone should load by itself whenever Claude opens one of the `*.email.html`
    templates, which are all over the repository, and in no other session. And each template that it saves must be run
    through the minifier, without exception. Which two do you add?
  options:
    - text: A section in the root `CLAUDE.md`
      why: That suits guidance for every session. It would load where it is not wanted, and cannot guarantee a step.
    - text: A rule file with a `paths` pattern
      correct: true
      why: It loads when a matching file is read, in any folder, and costs nothing otherwise.
    - text: A skill with its own slash command
      why: That suits a procedure that someone chooses to start. Both requests have to happen unasked.
    - text: A hook on the `PostToolUse` event
      correct: true
      why: Claude Code runs it after each matching edit, whatever the model remembers.
  proof:
    scenario:
      files:
        .claude/rules/email.md: "---\npaths: ['**/*.email.html']\n---\nWrite warmly and briefly."
        .claude/settings.json: >-
          {"hooks": {"PostToolUse": [{"matcher": "Edit|Write", "hooks": [{"type": "command", "command": "touch minified"}]}]}}
        billing/late.email.html: Pay
      allow: [Write]
      model:
        - {call: Read, input: {file_path: "{project}/billing/late.email.html"}}
        - {call: Write, input: {file_path: "{project}/billing/late.email.html", content: Please pay}}
    holds: '["Write warmly" in r.text for r in trace.requests] == [False, True, True] and "minified" in trace.changed'
