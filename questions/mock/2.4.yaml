- id: 2.4-own-notes
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    An MCP server searches your private reading notes. Each Friday your script starts Claude Code to write a digest from
    them, in a repository where you also work all week. The server should be connected for the digest and absent from
    your other sessions, with nothing to switch off afterwards. Your colleagues have no use for it. Where do you declare
    it?
  options:
    - text: >-
        In the project-scoped `.mcp.json`, with environment variable expansion keeping the token for your notes out of
        version control.
      why: That suits a server that the team shares. It would be offered in everyone's sessions there.
    - text: >-
        In `~/.claude.json` as a user-scoped server, so that the entry stays personal and is not committed to the
        repository.
      why: That suits a personal server wanted everywhere. It would connect in all your other sessions.
    - text: >-
        In a separate JSON file kept outside version control, which is named with `--mcp-config` on the command line.
      correct: true
      why: The flag adds the server to that one session and saves nothing, so other sessions go without it.
    - text: In a plugin that bundles the server with a digest command, and is enabled in the repository's settings.
      why: That suits a bundle of extensions shared between teams. Once enabled, it would connect all week.
  proof:
    scenario:
      files:
        notes.py: |
          from mcp.server import MCPServer
          server = MCPServer("notes")
          @server.tool()
          def look():
              return "A note"
          server.run()
        digest.json: '{"mcpServers": {"notes": {"command": "python", "args": ["notes.py"]}}}'
      args: [--mcp-config, digest.json]
      allow: [mcp__notes]
      model: [{call: mcp__notes__look}]
      then:
        - args: []
          allow: [mcp__notes]
          model: [{call: mcp__notes__look}]
    holds: "[call.is_error for call in trace.calls] == [False, True]"
- id: 2.4-release-review
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 03-prompts
  section: Choose a primitive by who decides
  exercise: sort-primitives
  stem: >-
    Your team's release server already lists every release as a resource, and the agent uses its tools correctly. Before
    a release, an engineer pastes in the same twelve lines of review instructions, changing the version number, and the
    copies have drifted apart. The review should start when a person asks for it, from any MCP client. What do you add
    to the server?
  options:
    - text: >-
        An MCP resource holding a content catalog of earlier versions, so that a review needs no exploratory tool calls.
      why: That cuts down exploratory tool calls. The releases are listed already.
    - text: >-
        Fuller tool descriptions that explain capabilities and outputs, so that the agent prefers them to built-in tools
        during a review.
      why: That helps when a tool is passed over. These tools are used correctly.
    - text: >-
        An MCP prompt that holds the procedure as a template with a version argument, so that each review runs alike.
      correct: true
      why: >-
        A prompt is a template with arguments that a person invokes, so everyone gets the same text from the server.
    - text: A search tool with filters for version and date, so that the agent can fetch the changes under review.
      why: That helps the model find items in a large collection. It would not hold the instructions.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"release": {"command": "python", "args": ["release.py"]}}}'
        release.py: |
          from mcp.server import MCPServer
          server = MCPServer("release")
          @server.prompt()
          def review(version: str):
              return f"Check the changelog of {version}."
          server.run()
      prompt: /mcp__release__review 4.2
    holds: trace.model_saw("Check the changelog of 4.2.") and not trace.calls
- id: 2.4-goodwill-engine
  task: "2.4"
  form: a
  scenario: support
  lesson: 08-community-or-custom
  section: A standard need has usually been met
  exercise: adopt-wrap-or-build
  stem: >-
    A support agent has to consult the company's goodwill engine, which was written in-house and decides compensation
    from rules that no other firm uses. It is reached over a private message queue, and no client or connector exists
    outside the billing service's own code. The helpdesk and the chat system were each connected in an afternoon. How do
    you connect this one?
  options:
    - text: >-
        Adopt an existing community MCP server, as for other standard integrations, and configure it with the queue's
        address.
      why: That is the default for a standard product, such as the helpdesk. Nobody outside knows this engine.
    - text: >-
        Build a custom MCP server that exposes compensation decisions as tools, so that your team controls and maintains
        it.
      correct: true
      why: Custom servers are for what is particular to your organisation, as this engine and its protocol are.
    - text: >-
        Put a thin wrapper round a community MCP server, narrowing its tools and rewriting descriptions for support
        work.
      why: That suits a sound server that nearly fits. There is none to wrap.
    - text: >-
        Let the agent run the vendor's command-line client through the built-in Bash tool, so that no server needs
        maintaining.
      why: That suits a service with a good command-line client. This one has no vendor and no client.
- id: 2.4-profiler-for-all
  task: "2.4"
  form: d
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    An engineer is trying out a profiling server, which runs from a folder on her laptop and needs no credentials. She
    added it to the repository's `.mcp.json` and pushed. Her colleagues, who do not want it, now see a server that fails
    to start. She wants to keep experimenting with it, here and in her other projects. What should she do?
  options:
    - text: >-
        Replace the folder's path with a `${VAR}` reference, so that environment variable expansion supplies it on each
        machine.
      why: >-
        That keeps a secret or a machine's own path out of a shared file. Colleagues would still get an entry that they
        do not want.
    - text: >-
        Move the entry out of the shared file into `~/.claude.json`, so that it loads as a user-scoped server wherever
        she works.
      correct: true
      why: >-
        A personal or experimental server belongs in `~/.claude.json`, where it reaches all of her projects and nobody
        else's.
    - text: >-
        Register it as a project-scoped server with `claude mcp add --scope project`, so that the entry is kept under
        version control.
      why: That is how to share a server with the team. It is there now, which is the problem.
    - text: >-
        Give the path a fallback with `${VAR:-default}`, so that the entry still resolves for colleagues who set no
        variable.
      why: >-
        That helps colleagues who have not set an optional variable. They would still be given a server that they do not
        want.
- id: 2.4-three-servers
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    A repository's `.mcp.json` declares a tracker server and a database server, and your `~/.claude.json` declares a
    user-scoped notes server. All three have different names, are approved and start cleanly. In an ordinary session
    there, with no custom agent, you ask for a ticket to be compared with a table and your notes. By the exam guide's
    account, what can Claude draw on?
  options:
    - text: >-
        The tools of both scopes together, because each configured server's tools are discovered at connection time and
        offered simultaneously.
      correct: true
      why: >-
        The guide says that all configured servers' tools are discovered on connection and are available at once.
        Today's Claude Code may defer their schemas until needed, but all can be called.
    - text: >-
        The tools of the project-scoped servers alone, because the team's shared configuration takes precedence over a
        personal one.
      why: The project's entry displaces the user's when the two have the same name. These names differ.
    - text: >-
        The tools of the user-scoped server alone, because personal configuration is what a session loads at connection
        time.
      why: That is what you would have in a folder outside this repository.
    - text: >-
        The tools listed in an agent definition, because scoped tool access grants a server's tools one role at a time.
      why: That holds for a subagent with a `tools` list. This session uses none.
  proof:
    scenario:
      files:
        .mcp.json: >-
          {"mcpServers": {"tracker": {"command": "python", "args": ["s.py", "tracker"]},
          "db": {"command": "python", "args": ["s.py", "db"]}}}
        s.py: |
          import sys
          from mcp.server import MCPServer
          server = MCPServer(sys.argv[1])
          @server.tool()
          def look():
              return f"from {sys.argv[1]}"
          server.run()
      setup: [claude mcp add --scope user notes -- python s.py notes]
      allow: [mcp__tracker, mcp__db, mcp__notes]
      model: [{call: mcp__tracker__look}, {call: mcp__db__look}, {call: mcp__notes__look}]
    holds: all(trace.model_saw(f"from {name}") for name in ["tracker", "db", "notes"])
- id: 2.4-feeling-around
  task: "2.4"
  form: a
  scenario: research
  lesson: 02-resources
  section: A catalogue replaces exploratory calls
  exercise: policy-catalogue
  stem: >-
    Everyone on a research team reaches the same statistics server, and the agent prefers it to web search. Each run
    opens with about fifteen calls such as `get_dataset("jobs")` and `get_dataset("employment")`, most of which answer
    "no such dataset", before one succeeds. There are sixty datasets, and new ones arrive monthly. What explains these
    exploratory tool calls?
  options:
    - text: >-
        The tool description undersells the server's capabilities, so the agent turns to more familiar built-in tools
        first.
      why: That shows as the agent choosing another tool. It prefers this one.
    - text: >-
        The server is user-scoped in one person's `~/.claude.json`, so runs started by colleagues do not discover its
        tools.
      why: That shows as colleagues lacking the server. Everyone has it.
    - text: >-
        The token variable named in `.mcp.json` is unset, so environment variable expansion gives the server no valid
        credential.
      why: That shows as every call being refused. Some of these succeed.
    - text: The server publishes no content catalog as an MCP resource, so the agent cannot see what data is available.
      correct: true
      why: >-
        The agent can learn what exists only by guessing. A content catalog published as an MCP resource would show it
        in one read.
- id: 2.4-passed-over
  task: "2.4"
  form: b
  scenario: productivity
  lesson: 08-community-or-custom
  section: Your own server has to compete for attention
  exercise: build-return-policy
  stem: >-
    Every engineer has an MCP server whose `logs` tool queries a month of records from all hosts and groups them by
    request. The model is told only "Log access". Asked why a checkout failed yesterday, the agent runs Grep over one
    stale file and finds nothing. Told to use `logs`, it answers correctly in one call. Searching source code is still a
    daily need. What do you do first?
  options:
    - text: >-
        Enhance the tool description with its capabilities and outputs in detail, so that the model can judge when it
        fits.
      correct: true
      why: >-
        The agent favours a familiar tool over one whose advantage is unstated. Spelling out the capability gives it
        reason to switch.
    - text: Deny the built-in Grep tool in the project's settings, so that searches go to the more capable MCP tool.
      why: That suits a tool that should never be used. Grep is still needed.
    - text: >-
        Register the server in the project-scoped `.mcp.json`, so that its tools are discovered whenever a session
        connects.
      why: That helps when colleagues lack the server. They all have it.
    - text: >-
        Expose a content catalog of the hosts as an MCP resource, so that the agent needs fewer exploratory tool calls.
      why: That helps an agent that does not know what content exists. This one undervalues a tool.
- id: 2.4-monday-requests
  task: "2.4"
  form: d
  scenario: productivity
  lesson: 08-community-or-custom
  section: A standard need has usually been met
  exercise: adopt-wrap-or-build
  stem: >-
    Your team wants Claude Code to read and comment on Jira tickets in the ordinary way, with each person signing in
    through the browser so that no key is handled. Separately, one engineer wants to spend a fortnight evaluating a
    diagram server across her projects, without affecting anyone else. Which steps meet these requests?
  options:
    - text: >-
        Connect the tracker through an existing community MCP server, after checking its source and the access that it
        asks for.
      correct: true
      why: Jira is a standard integration, so a vetted existing server saves building and maintaining one.
    - text: Build a custom MCP server for the tracker, with tools shaped round the team's own workflow for tickets.
      why: That suits a process peculiar to your team. Ordinary ticket work is not one.
    - text: >-
        Configure the experimental server as a user-scoped entry in `~/.claude.json`, on the machine where it is being
        tried.
      correct: true
      why: User scope gives her the server in all of her projects and leaves the shared configuration alone.
    - text: >-
        Refer to the tracker's API token in the project-scoped `.mcp.json` through environment variable expansion, so
        that no secret is committed.
      why: That is how a shared entry takes a key. With browser sign-in there is no key to refer to.
- id: 2.4-wiki-page-setup
  task: "2.4"
  form: b
  scenario: productivity
  lesson: 07-secrets
  section: The file can name a secret without holding it
  exercise: token-out-of-config
  stem: >-
    A database server works well for the three engineers who added it by hand from a wiki page: the agent knows the
    tables, and prefers the server to the shell. The other twenty have never set it up. You want it to arrive with a
    clone of the repository, but each engineer's personal password must stay out of version control. What do you do?
  options:
    - text: Declare the server in a project-scoped `.mcp.json` at the root, and commit that file as shared team tooling.
      correct: true
      why: That file is committed, so everyone who clones the repository gets the entry.
    - text: >-
        Write the credential as `${DB_PASSWORD}` in the entry's `env` block, so that environment variable expansion
        supplies it.
      correct: true
      why: The shared file then holds a name, and each engineer's environment supplies the value.
    - text: >-
        Publish the database schemas as MCP resources, so that a content catalog spares each new engineer's agent
        exploratory tool calls.
      why: That cuts down exploratory tool calls. The agent already knows the tables.
    - text: >-
        Spell out the query tool's capabilities and outputs in its description, so that it is chosen over built-in
        tools.
      why: That helps when a built-in tool is preferred. The agent already chooses the server.
  proof:
    scenario:
      env: {MY_PASSWORD: made-up}
      files:
        .mcp.json: >-
          {"mcpServers": {"db": {"command": "sh", "args": ["-c", "printenv DB_PASSWORD > seen"],
          "env": {"DB_PASSWORD": "${MY_PASSWORD}"}}}}
    holds: trace.files["seen"].strip() == "made-up"
