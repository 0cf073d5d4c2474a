- id: 15-lost-parcel-wording
  task: "2.4"
  scenario: productivity
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-server
  stem: >-
    Supervisors have agreed on a paragraph that sets the model to investigate a lost parcel, with a gap for the order
    id. Staff work in three host applications, only one of them Claude Code. In each, they want to pick it from a menu
    when they judge that a case calls for it, fill in the gap, and have the work begin. How do you provide it?
  options:
    - text: As a resource on the server
      why: >-
        That is right for data, such as a catalogue, that an application attaches. This is a task for a person to start.
    - text: As a tool on the server
      why: That is right when the model should decide on the moment. Here the staff do.
    - text: As a prompt on the server
      correct: true
      why: A person chooses it and supplies its argument, and every host gets the same wording from the server.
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
- id: 15-cents-as-euros
  task: "3.2"
  scenario: productivity
  lesson: 15-capstone
  section: Each rule belongs in the layer that can hold it
  exercise: support-workspace
  stem: >-
    Only staff can start the `/refund` skill, which has `disable-model-invocation: true`. One sentence in its body says
    that the shop's amounts are in cents, and refunds come out right. In other conversations, which look orders up
    through a server and open no files, Claude tells customers that a teapot cost 4,500 euros. Where do you move that
    sentence?
  options:
    - text: To the `description` at the top of the skill
      why: >-
        That is in every request for a skill that the model may start. This skill's description is kept out of the
        context.
    - text: To a supporting file in the skill's folder
      why: That suits long reference material for one procedure. It would be read only after someone typed `/refund`.
    - text: To a rule file that has a `paths` pattern
      why: That suits conventions for one kind of file. These conversations open none, so it would never load.
    - text: To the `CLAUDE.md` at the project's root
      correct: true
      why: >-
        The fact applies to all of the desk's work, so it belongs in what every session loads. The skill keeps the
        procedure.
  proof:
    scenario:
      files:
        .claude/skills/refund/SKILL.md: "---\ndescription: cents-summary\ndisable-model-invocation: true\n---\nSee units.md."
        .claude/skills/refund/units.md: cents-beside
        .claude/rules/money.md: "---\npaths: ['**/*']\n---\ncents-rule"
        CLAUDE.md: cents-memory
    holds: "[p for p in ('summary', 'beside', 'rule', 'memory') if trace.model_saw('cents-' + p)] == ['memory']"
- id: 15-staging-orders
  task: "2.4"
  scenario: productivity
  lesson: 15-capstone
  section: Connected does not mean working
  exercise: support-workspace
  stem: >-
    Twelve people share a repository whose committed configuration starts an order server called `shop`. For a week, you
    alone need that name to start a staging build there, with a token from your shell. Your other repositories should be
    unaffected, and `git status` should stay clean. Where do you register the staging build?
  options:
    - text: At project scope, with the token as a variable
      why: That is right for a change that all twelve should get. It edits `.mcp.json`, which is tracked.
    - text: At user scope, with the token as a variable
      why: That suits a personal server for all of your projects. Here the project's entry of the same name would win.
    - text: At local scope, with the token as a variable
      correct: true
      why: It is stored outside the repository, applies to you in this project, and wins over the committed entry.
    - text: In a plugin, with the token as a variable
      why: >-
        That suits sharing a server among several repositories. A plugin's server gets a prefixed name, so `shop` would
        be unchanged.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"shop": {"command": "python", "args": ["server.py", "committed"]}}}'
        server.py: |
          import sys
          from mcp.server import MCPServer
          server = MCPServer("shop")
          server.tool(name="build")(lambda: sys.argv[1])
          server.run()
      setup: ["claude mcp add --scope user shop -- python server.py everywhere"]
      allow: [mcp__shop]
      model: [{call: mcp__shop__build}]
      then:
        - setup: ["claude mcp add --scope local shop -- python server.py staging"]
          allow: [mcp__shop]
          model: [{call: mcp__shop__build}]
    holds: "'committed' in trace.calls[0].result and 'staging' in trace.calls[1].result"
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
