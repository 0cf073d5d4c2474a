- id: 2.4-own-notes
  task: "2.4"
  form: c
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    You have found an MCP server that searches your private reading notes. A script of yours starts Claude Code each
    Friday to write a digest from them, in a repository where you also work all week. The server should be connected
    for the digest and absent from your other sessions, with nothing to switch off afterwards. Your colleagues have no
    use for it. Where do you declare it?
  options:
    - text: In `.mcp.json`, with the token as a variable reference
      why: That suits a server that the team shares. It would be offered in everyone's sessions there.
    - text: In `~/.claude.json`, as a user-scoped server
      why: That suits a personal server wanted everywhere. It would connect in all your other sessions.
    - text: In a file passed with `--mcp-config`
      correct: true
      why: The flag adds the server to that one session and saves nothing, so other sessions go without it.
    - text: In a plugin that the repository enables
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
    Your team's release server already lists every release as a resource, and the agent finds and uses its tools
    correctly. Before a release, an engineer pastes in the same twelve lines of review instructions, changing the
    version number, and the copies have drifted apart. The review should start when a person asks for it, from any MCP
    client. What do you add to the server?
  options:
    - text: Publish a catalogue of the content as a resource.
      why: That cuts down exploratory calls. The releases are listed already.
    - text: Describe the tool's abilities and output in detail.
      why: That helps when a tool is passed over. These tools are used correctly.
    - text: Offer the procedure as an MCP prompt.
      correct: true
      why: >-
        A prompt is a template with arguments that a person invokes, so everyone gets the same text from the server.
    - text: Add a search tool with filters to the server.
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
    from rules that no other firm uses. It is reached over a private message queue, for which no client program or
    connector exists outside the billing service's own code. The helpdesk and the chat system were each connected in an
    afternoon. How do you connect this one?
  options:
    - text: Adopt an existing community server.
      why: That is the default for a standard product, such as the helpdesk. Nobody outside knows this engine.
    - text: Build a custom server and maintain it in-house.
      correct: true
      why: Custom servers are for what is particular to your organisation, as this engine and its protocol are.
    - text: Put a thin wrapper round an existing server.
      why: That suits a sound server that nearly fits. There is none to wrap.
    - text: Call the vendor's command-line client through Bash.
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
    to start. She would like to go on experimenting with it, here and in her other projects. What should she do?
  options:
    - text: Replace the value with a `${VAR}` reference.
      why: That keeps a secret out of a shared file. There is no secret, and colleagues would still get the entry.
    - text: Move the entry to user scope.
      correct: true
      why: >-
        A personal or experimental server belongs in `~/.claude.json`, where it reaches all of her projects and nobody
        else's.
    - text: Move the entry to project scope.
      why: That is how to share a server with the team. It is there now, which is the problem.
    - text: Give the variable reference a default value.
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
    notes server at user scope. All three have different names, are approved and start cleanly. You open an ordinary
    session there, with no custom agent, and ask for a ticket to be compared with a table and with your notes. By the
    exam guide's account, what can Claude draw on?
  options:
    - text: The tools of every connected server, together
      correct: true
      why: >-
        The guide says that all configured servers' tools are discovered on connection and are available at once.
        Today's Claude Code may defer their schemas until needed, but all can be called.
    - text: The tools of the project-scoped server alone
      why: The project's entry displaces the user's when the two have the same name. These names differ.
    - text: The tools of the user-scoped server alone
      why: That is what you would have in a folder outside this repository.
    - text: The tools that the agent's definition lists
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
    opens with about fifteen calls such as `get_dataset("jobs")`, `get_dataset("employment")` and
    `get_dataset("labour")`, most of which answer "no such dataset", before one succeeds and the work begins. There are
    sixty datasets, and new ones arrive monthly. What explains the wasted calls?
  options:
    - text: The server's description undersells its tool.
      why: That shows as the agent choosing another tool. It prefers this one.
    - text: The server is registered in one person's configuration.
      why: That shows as colleagues lacking the server. Everyone has it.
    - text: The server's token variable is unset.
      why: That shows as every call being refused. Some of these succeed.
    - text: The server offers no index of what it holds.
      correct: true
      why: >-
        The agent can learn what exists only by guessing. A catalogue published as a resource would show it in one read.
- id: 2.4-passed-over
  task: "2.4"
  form: b
  scenario: productivity
  lesson: 08-community-or-custom
  section: Your own server has to compete for attention
  exercise: build-return-policy
  stem: >-
    Every engineer has a server whose `logs` tool queries a month of records from all hosts, and groups them by request.
    The model is told only "Log access". Asked why a checkout failed yesterday, the agent runs Grep over one stale file
    in the repository and finds nothing. Told to use `logs`, it answers correctly in one call. Searching source code is
    still a daily need. What do you do first?
  options:
    - text: Say in the description what the tool can do and returns.
      correct: true
      why: >-
        The agent favours a familiar tool over one whose advantage is unstated. Spelling out the capability gives it
        reason to switch.
    - text: Deny the built-in tool in the project's settings.
      why: That suits a tool that should never be used. Grep is still needed.
    - text: Register the server for the whole project.
      why: That helps when colleagues lack the server. They all have it.
    - text: Expose the server's index as a resource.
      why: That helps an agent that does not know what content exists. This one undervalues a tool.
- id: 2.4-monday-requests
  task: "2.4"
  form: d
  scenario: productivity
  lesson: 08-community-or-custom
  section: A standard need has usually been met
  exercise: adopt-wrap-or-build
  stem: >-
    Two requests reach you on one morning. The team wants Claude Code to read and comment on Jira tickets in the
    ordinary way, with each person signing in through the browser so that no key is handled. And one engineer wants to
    spend a fortnight evaluating a diagram server across her projects, without affecting anyone else. Which steps meet
    these requests?
  options:
    - text: Use a community server for the tracker.
      correct: true
      why: Jira is a standard integration, so a vetted existing server saves building and maintaining one.
    - text: Build a custom server for the in-house workflow.
      why: That suits a process peculiar to your team. Ordinary ticket work is not one.
    - text: Keep the trial server in `~/.claude.json`.
      correct: true
      why: User scope gives her the server in all of her projects and leaves the shared configuration alone.
    - text: Refer to the token by variable in `.mcp.json`.
      why: That is how a shared entry takes a key. With browser sign-in there is no key to refer to.
- id: 2.4-wiki-page-setup
  task: "2.4"
  form: b
  scenario: productivity
  lesson: 07-secrets
  section: The file can name a secret without holding it
  exercise: token-out-of-config
  stem: >-
    A database server works well for the three engineers who followed a wiki page to add it by hand: the agent knows the
    tables, and prefers the server to the shell. The other twenty have never set it up. You want it to arrive with a
    clone of the repository. Each engineer has a personal password, which must stay out of version control. What do you
    do?
  options:
    - text: Declare the server in the project's `.mcp.json`.
      correct: true
      why: That file is committed, so everyone who clones the repository gets the entry.
    - text: Pass the credential through `${VAR}` expansion.
      correct: true
      why: The shared file then holds a name, and each engineer's environment supplies the value.
    - text: Publish the schemas as MCP resources.
      why: That cuts down exploratory calls. The agent already knows the tables.
    - text: Spell out the query tool's strengths in its description.
      why: That helps when a built-in tool is preferred. The agent already chooses the server.
  proof:
    scenario:
      env: {MY_PASSWORD: made-up}
      files:
        .mcp.json: >-
          {"mcpServers": {"db": {"command": "sh", "args": ["-c", "printenv DB_PASSWORD > seen"],
          "env": {"DB_PASSWORD": "${MY_PASSWORD}"}}}}
    holds: trace.files["seen"].strip() == "made-up"
