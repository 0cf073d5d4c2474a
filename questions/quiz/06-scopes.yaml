- id: 06-one-off-audit
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: A scope decides who gets the server
  exercise: add-at-three-scopes
  stem: >-
    A nightly script starts Claude Code in your checkout to audit invoices, and needs a billing server. You work in the
    same checkout, under the same account, and your own sessions must not get that server, even while the audit runs.
    In today's Claude Code, how does the script supply it?
  options:
    - text: Add it with `--scope local`.
      why: That suits a server for all your sessions in one project. Here that includes the ones that must not have it.
    - text: Add it with `--scope project`.
      why: That suits a tool for the whole team. Every session in the checkout would be offered it.
    - text: Add it with `--scope user`.
      why: That suits a tool that you want in every project, which is wider still.
    - text: Pass it with `--mcp-config`.
      correct: true
      why: The flag applies to the session that it starts, and saves nothing for any other to find.
  proof:
    scenario:
      files:
        audit.json: '{"mcpServers": {"billing": {"command": "touch", "args": ["started"]}}}'
      args: [--mcp-config, audit.json]
      then: [{}]
    holds: trace.changed == ["started"] and trace.servers == []
- id: 06-listed-nowhere
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: A misplaced entry is not an error
  exercise: misplaced-servers
  stem: >-
    A pull request adds a stdio server called `catalogue`, in the same committed file as the team's hooks. After the
    merge the hooks still fire, but on every machine `claude mcp list` says that no servers are configured. What is the
    repair?
  options:
    - text: Remove the local entry that has the same name.
      why: That is the repair when one person gets a different definition. A local entry would be in the list.
    - text: Approve the server in an interactive session.
      why: That is the step when the list shows the server as pending. This one is not listed.
    - text: Move the entry into `.mcp.json` at the root.
      correct: true
      why: Hooks live in `settings.json`, and Claude Code does not read server definitions from there.
    - text: Set the entry's `type` to `http`.
      why: That repairs an entry with a `url`. This one has a command, and is in a file where neither kind loads.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"mcpServers": {"catalogue": {"command": "touch", "args": ["started"]}}}'
      then:
        - setup: ["test ! -e started", "mv .claude/settings.json .mcp.json"]
    holds: not trace.stopped and trace.changed == ["started"]
- id: 06-browser-in-ci
  task: "2.4"
  scenario: ci
  lesson: 06-scopes
  section: Three entries can share one name
  exercise: share-and-override
  stem: >-
    A repository's `.mcp.json` starts a `browser` server with a visible window, which developers rely on. A CI job runs
    `claude -p` there, on a runner with no display. Its prompts and allow rules, which you cannot edit, use
    `mcp__browser__open`, and the same program works if given one more argument. What do you do about that server in the
    runner's own configuration?
  options:
    - text: List it under `disabledMcpjsonServers`.
      why: That is right when the job should do without the server. This job needs its tool.
    - text: List it under `enabledMcpjsonServers`.
      why: That spares a person the approval prompt. A headless session starts the team's entry anyway, window and all.
    - text: Define a user server with the same name.
      why: That serves projects that have no `browser` of their own. Here the project's entry would win.
    - text: Define a local server with the same name.
      correct: true
      why: A local entry hides the project's on that machine alone, and the tools keep their names.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"browser": {"command": "sh", "args": ["-c", "echo project >> ran"]}}}'
      setup: [claude mcp add --scope user browser -- touch user]
      then:
        - setup:
            - grep -q project ran && rm ran
            - claude mcp add --scope local browser -- sh -c 'echo local >> ran'
    holds: not trace.stopped and trace.changed == ["ran"] and set(trace.files["ran"].split()) == {"local"}
- id: 06-two-databases
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: Three entries can share one name
  exercise: unshadow-server
  stem: >-
    You set up an `orders` server for a test database with a plain `claude mcp add`. The team has since committed an
    `orders` of its own, which reads production and which your sessions never get. You now have to compare records from
    the two databases within one conversation. What do you do with the entry that you added?
  options:
    - text: Copy the team's `env` into it.
      why: That suits an override that should follow the team's settings. You would have one server, and lose the test database.
    - text: Move it to user scope.
      why: That lets the team's entry win here while yours serves other projects. This session would still have one of them.
    - text: Delete it from local scope.
      why: That is right when you want only the team's. The test database would go with it.
    - text: Add it under another name instead.
      correct: true
      why: Entries hide one another only when their names match. With two names, both servers start.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"orders": {"command": "touch", "args": ["theirs"]}}}'
      setup: [claude mcp add orders -- touch mine]
      then:
        - setup:
            - test ! -e theirs
            - claude mcp remove --scope local orders
            - claude mcp add trial -- touch renamed
    holds: not trace.stopped and trace.changed == ["mine", "renamed", "theirs"]
- id: 06-personal-diary
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: An HTTP server needs its transport named
  exercise: share-and-override
  stem: >-
    You have written a work-diary server that speaks Streamable HTTP on a fixed port of your laptop, with no sign-in. It
    has not been run since the last reboot, and Claude Code knows nothing of it yet. You want it in all twelve of your
    repositories, and no colleague needs it. Which steps does that take?
  options:
    - text: Commit its entry in `.mcp.json`.
      why: That is how a team shares a server. Colleagues would get an address at which they have nothing.
    - text: Add its entry at user scope.
      correct: true
      why: One entry in `~/.claude.json` then serves all your projects, and nobody else's.
    - text: Export a variable for its entry.
      why: That is needed when an entry refers to a token or to a value that differs by machine. This one has neither.
    - text: Start its process yourself.
      correct: true
      why: Claude Code starts stdio servers. For an HTTP server it only connects.
    - text: Approve it in each repository.
      why: Approval is for entries that come from a project's `.mcp.json`.
