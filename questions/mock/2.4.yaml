- id: 2.4-own-notes
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    An MCP server uses your token to search your private reading notes. Each Friday your script starts Claude Code to
    write a digest from them, in a repository where you also work all week. The server should be connected for the
    digest and absent from your other sessions, with nothing to switch off afterwards. Your colleagues have no use for
    it. Where do you declare it?
  options:
    - text: In the project's `.mcp.json`, with the token written as a reference to an environment variable
      why: That suits a server that the team shares. It would be offered in everyone's sessions there.
    - text: In `~/.claude.json` in the home directory, as a user-scoped server that loads across that user's projects
      why: That suits a personal server wanted everywhere. It would connect in all your other sessions.
    - text: In a separate configuration file, passed with the `--mcp-config` flag when the session is launched
      correct: true
      why: The flag adds the server to that one session and saves nothing, so other sessions go without it.
    - text: In a plugin that bundles the server's definition and that the repository enables in its settings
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
    Your team's release server already has a content catalog, a resource listing every release, and the agent finds and
    uses its tools correctly. Before a release, an engineer pastes in the same twelve lines of review instructions,
    changing the version number, and the copies have drifted apart. The review should start when a person asks for it,
    from any MCP client. What do you add to the server?
  options:
    - text: Publish a catalogue of the server's content as an MCP resource that the agent can read
      why: That cuts down exploratory tool calls. The releases are listed already.
    - text: Describe in detail, in the tool description, what the tool can do and what output it returns
      why: That helps when a tool is passed over. These tools are used correctly.
    - text: Offer the procedure as an MCP prompt that supplies its steps to the agent when it is invoked
      correct: true
      why: >-
        A prompt is a template with arguments that a person invokes, so everyone gets the same text from the server.
    - text: Add a search tool to the server, with filter parameters that the agent sets to narrow the results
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
    - text: Adopt an existing community MCP server and connect the agent to the tools that it provides
      why: That is the default for a standard product, such as the helpdesk. Nobody outside knows this engine.
    - text: Build a custom MCP server, with the team writing its tools and maintaining the code in-house
      correct: true
      why: Custom servers are for what is particular to your organisation, as this engine and its protocol are.
    - text: Put a thin wrapper round an existing MCP server and pass the agent's calls through to it
      why: That suits a sound server that nearly fits. There is none to wrap.
    - text: Have the agent run the vendor's command-line client through Bash and read the output of each command
      why: That suits a service with a good command-line client. This one has no vendor and no client.
- id: 2.4-profiler-for-all
  task: "2.4"
  form: d
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    An engineer is trying out a profiling server, which needs no credentials. She added it to the repository's
    `.mcp.json`, with a literal path to a folder on her laptop and a variable for its log level, and pushed. Her
    colleagues, who do not want it, now see a server that fails to start. She wants to keep experimenting with it, here
    and in her other projects. What should she do?
  options:
    - text: Replace the value in the entry with a `${VAR}` reference that is expanded from the environment
      why: >-
        That keeps a secret or a machine's own path out of a shared file. Colleagues would still get an entry that they
        do not want.
    - text: Give the server's entry user scope by declaring it in `~/.claude.json` in her home directory
      correct: true
      why: >-
        A personal or experimental server belongs in `~/.claude.json`, where it reaches all of her projects and nobody
        else's.
    - text: Give the server's entry project scope by declaring it in `.mcp.json` at the repository root
      why: That is how to share a server with the team. It is there now, which is the problem.
    - text: >-
        Give the variable reference a default value, using `${VAR:-default}`, that applies when the variable is unset
      why: >-
        That helps colleagues who have not set an optional variable, such as the log level. They would still be given a
        server that they do not want.
- id: 2.4-three-servers
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    A repository's `.mcp.json` declares a project-scoped tracker server, and your `~/.claude.json` declares a
    user-scoped notes server. They have different names, are approved and start cleanly. In an ordinary session there,
    with no custom agent, you ask for a ticket to be compared with your notes. By the exam guide's account, what can
    Claude draw on?
  options:
    - text: The tools of every connected server together, as discovered from each server declared in the configuration
      correct: true
      why: >-
        The guide says that all configured servers' tools are discovered on connection and are available at once.
        Today's Claude Code may defer their schemas until needed, but all can be called.
    - text: >-
        The tools of the project-scoped server alone, as discovered from the server declared in the project's
        configuration
      why: The project's entry displaces the user's when the two have the same name. These names differ.
    - text: >-
        The tools of the user-scoped server alone, as discovered from the server declared in the user's configuration
      why: That is what you would have in a folder outside this repository.
    - text: The tools that the agent's definition lists, as named in the tool list configured for that agent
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
    Everyone on a research team reaches the same statistics server. Its tool's abilities are described in full, and the
    agent prefers it to web search. Each run opens with about fifteen calls such as `get_dataset("jobs")` and
    `get_dataset("employment")`, most of which answer "no such dataset", before one succeeds. There are sixty datasets,
    and new ones arrive monthly. What explains these exploratory tool calls?
  options:
    - text: The server's description of its tool tells the agent less than the tool is able to do
      why: That shows as the agent choosing another tool. This one is fully described, and the agent prefers it.
    - text: The server is registered in one person's own configuration and loads only in that person's sessions
      why: That shows as colleagues lacking the server. Everyone has it.
    - text: The variable that supplies the server's token is unset in the environment in which the agent runs
      why: That shows as every call being refused. Some of these succeed.
    - text: The server offers no index that the agent can read to learn what content it holds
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
    - text: Say in the MCP tool's description what the tool can do and what it returns to the agent
      correct: true
      why: >-
        The agent favours a familiar tool over one whose advantage is unstated. Spelling out the capability gives it
        reason to switch.
    - text: Deny the built-in tool by adding a rule for it to the permissions in the project's settings
      why: That suits a tool that should never be used. Grep is still needed.
    - text: Register the server for the whole project by declaring it in the repository's shared `.mcp.json` file
      why: That helps when colleagues lack the server. They all have it.
    - text: Expose the server's index as an MCP resource that lists its content for the agent to read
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
    - text: Use a community MCP server for the tracker, connecting the agent to the tools that it provides
      correct: true
      why: Jira is a standard integration, so a vetted existing server saves building and maintaining one.
    - text: Build a custom MCP server that exposes the in-house workflow as tools for the agent to call
      why: That suits a process peculiar to your team. Ordinary ticket work is not one.
    - text: >-
        Keep the trial server's entry in `~/.claude.json`, the personal configuration file in the user's home directory
      correct: true
      why: User scope gives her the server in all of her projects and leaves the shared configuration alone.
    - text: Refer to the token by variable name in `.mcp.json`, with its value read from each user's environment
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
        Declare the server in the project's `.mcp.json`, the configuration file shared with everyone who uses the
        repository
      correct: true
      why: That file is committed, so everyone who clones the repository gets the entry.
    - text: >-
        Pass the credential to the server through environment variable expansion, with a `${VAR}` reference in its entry
      correct: true
      why: The shared file then holds a name, and each engineer's environment supplies the value.
    - text: Publish the schemas as MCP resources that the agent can list and read from the server
      why: That cuts down exploratory tool calls. The agent already knows the tables.
    - text: Spell out the query tool's strengths in the tool description that the agent reads when choosing tools
      why: That helps when a built-in tool is preferred. The agent already chooses the server.
  proof:
    scenario:
      env: {MY_PASSWORD: made-up}
      files:
        .mcp.json: >-
          {"mcpServers": {"db": {"command": "sh", "args": ["-c", "printenv DB_PASSWORD > seen"],
          "env": {"DB_PASSWORD": "${MY_PASSWORD}"}}}}
    holds: trace.files["seen"].strip() == "made-up"
