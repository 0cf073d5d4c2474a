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
- id: 06-fails-elsewhere
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: A misplaced entry is not an error
  exercise: add-at-three-scopes
  stem: >-
    In the shop's repository you ran `claude mcp add --scope user notes python notes.py`, and the server connects. In
    every other repository it is listed, but fails to connect. What do you change when you add it again?
  options:
    - text: Put `--` before the server's command.
      why: That is needed when the command has options that Claude Code would take for its own. This one has none.
    - text: Put `--transport http` before the name.
      why: That is for a server that is already running at an address. This one is a program to start.
    - text: Put the last argument in single quotes.
      why: That keeps a variable from being expanded by your shell. There is no variable here.
    - text: Give the last argument as an absolute path.
      correct: true
      why: A stdio server starts in the session's folder, and only one repository has `notes.py`.
  proof:
    scenario:
      files:
        notes.py: |
          from pathlib import Path
          Path(__file__).with_name("started").touch()
      setup: [claude mcp add --scope user notes python notes.py]
      folder: ../blog
      then:
        - setup:
            - test ! -e started
            - claude mcp remove notes
            - claude mcp add --scope user notes python "$PWD/notes.py"
          folder: ../blog
    holds: not trace.stopped and trace.changed == ["started"]
- id: 06-keep-out-of-ci
  task: "2.4"
  scenario: ci
  lesson: 06-scopes
  section: A clone cannot approve its own servers
  exercise: misplaced-servers
  stem: >-
    A repository's `.mcp.json` has a `browser` server that developers rely on. A CI job runs `claude -p` there, and no
    process for `browser` may start on the runner. What do you do about that server in the runner's own configuration?
  options:
    - text: List it under `disabledMcpjsonServers`.
      correct: true
      why: That keeps a project server from starting, headless or not, and changes nothing for the developers.
    - text: Leave it out of `enabledMcpjsonServers`.
      why: In an interactive session, that leaves the question to a person. A headless one starts the server unasked.
    - text: Name each of its tools in `permissions.deny`.
      why: That suits a server that may run but must not be called. Its process still starts.
    - text: Define a local server with the same name.
      why: That suits a runner that needs a different `browser`. It starts that one's process in place of the team's.
  proof:
    scenario:
      files:
        .mcp.json: >-
          {"mcpServers": {"browser": {"command": "touch", "args": ["browser"]},
          "other": {"command": "touch", "args": ["other"]}}}
      home:
        .claude/settings.json: '{"disabledMcpjsonServers": ["browser"]}'
    holds: trace.changed == ["other"]
- id: 06-stale-override
  task: "2.4"
  scenario: productivity
  lesson: 06-scopes
  section: Three entries can share one name
  exercise: unshadow-server
  stem: >-
    You tried an `orders` server with a plain `claude mcp add`, and the team has since committed it under that name. They
    now adjust its arguments and variables most weeks, and none of it reaches you. You want one `orders` server, always
    the same as theirs. What do you do with the entry that you added?
  options:
    - text: Copy the team's `env` into it.
      why: That is right for an override that you mean to keep. It would fall behind at their next change.
    - text: Give it a different name.
      why: That is right when you want both servers. It leaves you with two sets of the same tools.
    - text: Move it to local scope.
      why: That makes a user entry beat the team's. Yours is local already, which is the trouble.
    - text: Delete it from local scope.
      correct: true
      why: A plain `add` saves at local scope, which hides the project's entry. With it gone, theirs is used.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"orders": {"command": "touch", "args": ["theirs"]}}}'
      setup: [claude mcp add orders -- touch mine]
      then:
        - setup: ["test ! -e theirs", claude mcp remove --scope local orders]
    holds: not trace.stopped and trace.changed == ["mine", "theirs"]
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
