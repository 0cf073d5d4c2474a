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
        An MCP resource with a content catalog of past versions, so that the agent sees what exists without exploratory
        tool calls.
      why: That cuts down exploratory tool calls. The releases are listed already.
    - text: >-
        Fuller tool descriptions that explain capabilities and outputs, so that the agent stops preferring `git log` in
        the shell.
      why: That helps when a tool is passed over. These tools are used correctly.
    - text: >-
        An MCP prompt, which stores a template together with its named arguments and has no effect on a session until it
        is selected.
      correct: true
      why: >-
        A prompt is a template with arguments that a person invokes, so everyone gets the same text from the server.
    - text: >-
        A search tool with filters for component, author and date, which costs a call but keeps a large history out of
        context.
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
        Adopt an existing community MCP server after reviewing its source and permissions, saving engineering effort for
        team-specific workflows.
      why: That is the default for a standard product, such as the helpdesk. Nobody outside knows this engine.
    - text: >-
        Write a custom MCP server from the ground up, with your team taking on its testing, its hosting and its upkeep.
      correct: true
      why: Custom servers are for what is particular to your organisation, as this engine and its protocol are.
    - text: >-
        Put a thin wrapper round an open-source server, exposing just what the role needs and tracking its upstream
        changes.
      why: That suits a sound server that nearly fits. There is none to wrap.
    - text: >-
        Call the vendor's command-line client through the built-in Bash tool, reusing its sign-in and its documented
        commands.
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
        Replace the machine-specific value with a `${VAR}` reference, so that environment variable expansion supplies it
        and nothing private is committed.
      why: >-
        That keeps a secret or a machine's own path out of a shared file. Colleagues would still get an entry that they
        do not want.
    - text: >-
        Move the entry to `~/.claude.json` as a user-scoped server, outside the version history and code review of the
        project.
      correct: true
      why: >-
        A personal or experimental server belongs in `~/.claude.json`, where it reaches all of her projects and nobody
        else's.
    - text: >-
        Register it with `claude mcp add --scope project`, so that teammates get the same project-scoped tooling from a
        fresh clone.
      why: That is how to share a server with the team. It is there now, which is the problem.
    - text: >-
        Write the path as `${VAR:-default}`, so that the server starts from a standard location unless an engineer
        overrides it.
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
        The tools of the configured servers in one combined list, which grows longer as further servers are added at
        either scope.
      correct: true
      why: >-
        The guide says that all configured servers' tools are discovered on connection and are available at once.
        Today's Claude Code may defer their schemas until needed, but all can be called.
    - text: >-
        Just the project-scoped tools, since an entry in `.mcp.json` takes precedence over a personal entry that clashes
        with it.
      why: The project's entry displaces the user's when the two have the same name. These names differ.
    - text: >-
        The user-scoped server's tools for now, since servers that arrive with a repository wait for consent before they
        connect.
      why: That is what you would have before approving the repository's servers. These have been approved.
    - text: >-
        The tools that the agent's definition lists, since scoped tool access narrows what is discovered at connection
        time to one role.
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
        Lengthen the text that the server publishes for its tool, saying what it covers, how it can be queried and what
        it gives back.
      correct: true
      why: >-
        The agent favours a familiar built-in tool over one whose advantage is unstated. A tool description that spells
        out the capability gives it reason to switch.
    - text: >-
        Block local file searches with a deny rule in the project's settings, so that sensitive data is reached by an
        audited route.
      why: That suits a built-in tool that should never be used. Grep is still needed.
    - text: >-
        Register the server in the project-scoped `.mcp.json`, where each new colleague gets its tools after a one-off
        approval.
      why: That helps when colleagues lack the server. They all have it.
    - text: >-
        Expose a content catalog as an MCP resource, so that the agent sees what data is available without exploratory
        tool calls.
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
        Install a community MCP server for the tracker once its source is checked, and look to its maintainers for
        fixes.
      correct: true
      why: Jira is a standard integration, so a vetted existing server saves building and maintaining one.
    - text: >-
        Build a custom MCP server whose tools encode the team's own triage and approval workflow, so that each ticket
        follows it.
      why: That suits a process peculiar to your team. Ordinary ticket work is not one.
    - text: >-
        Keep the trial server in `~/.claude.json` as a user-scoped entry, which is neither versioned nor backed up with
        the code.
      correct: true
      why: User scope gives her the server in all of her projects and leaves the shared configuration alone.
    - text: >-
        Refer to the API token in the project-scoped `.mcp.json` through environment variable expansion, sharing the
        entry without committing a secret.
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
    - text: >-
        Commit a project-scoped `.mcp.json` that declares the server, which each engineer will then be asked to approve.
      correct: true
      why: That file is committed, so everyone who clones the repository gets the entry.
    - text: >-
        Write `${DB_PASSWORD}` in the entry's `env` block, leaving people to set that variable before they start a
        session.
      correct: true
      why: The shared file then holds a name, and environment variable expansion supplies each engineer's own value.
    - text: >-
        Publish the database schemas as MCP resources, so that a content catalog replaces exploratory tool calls for
        table names.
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
