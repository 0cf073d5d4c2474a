- id: 29-migration-prompt
  lesson: 29-team-permissions
  section: Rules from several files meet in one session
  exercise: team-rules
  stem: >-
    A team wants a person to confirm each `make migrate`, so it kept that command out of the project's allow list. One
    developer's sessions run it unprompted, because their user settings allow `Bash(make *)`. What do you commit?
  options:
    - text: A deny rule for `Bash(make migrate *)`
      why: That is right when Claude Code should never migrate. It leaves a person nothing to confirm.
    - text: An ask rule for `Bash(make migrate *)`
      correct: true
      why: Ask rules are consulted before allow rules, whichever file each comes from.
    - text: A `defaultMode` that is set to `manual`
      why: That helps when a looser mode approves the call. An allow rule settles it before the mode is consulted.
    - text: An allow rule for `Bash(make test *)` alone
      why: That spares newcomers a prompt for tests. Lists are pooled, so it does not replace the developer's rule.
  proof:
    scenario:
      files: {.claude/settings.json: '{"permissions": {"ask": ["Bash(make migrate *)"]}}'}
      home: {.claude/settings.json: '{"permissions": {"allow": ["Bash(make *)"]}}'}
      model: [{call: Bash, input: {command: make migrate}}]
    holds: trace.calls[0].blocked_by == "approval"
- id: 29-fork-checkout
  lesson: 29-team-permissions
  section: Trust limits what a repository may grant
  exercise: nightly-job
  stem: >-
    A job runs `claude -p` in fresh checkouts of outsiders' pull requests. One of them adds a `SessionStart` hook to
    `.claude/settings.json`, and the runner executes it before the model has said a word. Which flag prevents that?
  options:
    - text: "`--permission-mode dontAsk`"
      why: That refuses the model's unapproved calls. A hook is not a call, and needs no approval.
    - text: "`--strict-mcp-config`"
      why: That is the answer when the pull request adds a server to `.mcp.json`. It leaves hooks alone.
    - text: "`--disallowedTools Bash`"
      why: That keeps the model from running commands. Claude Code starts a hook's command by itself.
    - text: "`--setting-sources user`"
      correct: true
      why: The checkout's settings are then never loaded, and the hook is in them.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "echo >> ran"}]}]}}'
      args: [--permission-mode, dontAsk, --strict-mcp-config, --disallowedTools, Bash]
      then: [{args: [--setting-sources, user]}]
    holds: len(trace.hooks) == 1 and trace.files["ran"] == "\n" and trace.timeline[0].kind == "hook"
- id: 29-second-attempt
  lesson: 29-team-permissions
  section: Only the operating system can confine a program
  exercise: nightly-job
  stem: >-
    A project enables the OS sandbox. On one laptop, a build script tries to write outside the project, and the
    operating system refuses. The model then asks to run the same command again, a hurried colleague approves, and this
    time the write succeeds. Which `sandbox` setting closes that route?
  options:
    - text: "`failIfUnavailable`"
      why: >-
        That is for a machine where the sandbox cannot start, and commands run unconfined. This one stopped the first
        attempt.
    - text: "`allowUnsandboxedCommands`"
      correct: true
      why: >-
        According to the docs, this decides whether the model may ask to retry a command outside the sandbox. Set it to
        `false`.
    - text: "`filesystem.denyRead`"
      why: >-
        That keeps a confined command from reading a folder such as `~/.ssh`. This was a write, by a command that was no
        longer confined.
    - text: "`network.allowedDomains`"
      why: That lists the hosts that a confined command may reach. This script wrote to the disk.
- id: 29-wages-by-grep
  lesson: 29-team-permissions
  section: Trust limits what a repository may grant
  exercise: nightly-job
  stem: >-
    A nightly `claude -p` job needs only to read and edit a few named files. It allows no shell commands, refuses
    whatever needs approval, and denies `Read(./wages/**)`. Yet one transcript has wages printed by `grep -r`, and
    another by `git show`. What ends this, however the next command is spelt?
  options:
    - text: Add an ask rule for the command.
      why: That suits one known command that a person must decide. It matches a spelling, and leaves the others.
    - text: Set `disableAutoMode` in the settings.
      why: That suits a team that wants no classifier. None approved these commands, which needed no approval.
    - text: Start the session in `dontAsk` mode.
      why: That turns a job's questions into refusals, as happens here already. Read-only commands raise no question.
    - text: Limit the session's tools with `--tools`.
      correct: true
      why: >-
        Read-only commands need no approval and can get round a `Read` rule. A job that has no `Bash` cannot run any of
        them.
- id: 29-binding-allowlist
  lesson: 29-team-permissions
  section: Only managed settings bind everyone
  exercise: approved-servers
  stem: >-
    Managed settings hold an `allowedMcpServers` list whose one entry is the `serverName` "tickets". An audit finds two
    unvetted local servers in use: one that a developer named `tickets`, and one that a developer listed in their own
    settings. Which two changes close those routes, for any such server?
  options:
    - text: Identify the vetted server by its `serverCommand`.
      correct: true
      why: Anyone can choose a name. A command has to match word for word.
    - text: Set `allowManagedPermissionRulesOnly` in that file.
      why: That is for people who add their own allow rules for tools. It has no bearing on which servers load.
    - text: Put both servers' commands in `deniedMcpServers`.
      why: That is right for banning two known servers. The next one would come in by the same routes.
    - text: Set `allowManagedMcpServersOnly` in that file.
      correct: true
      why: Without it, people's own allowlists are pooled with the managed one.
- id: 29-plugin-missing-in-ci
  lesson: 29-team-permissions
  section: A repository can bring its plugins with it
  exercise: roll-out-plugin
  stem: >-
    A repository's settings name a marketplace and enable its plugin, whose hook blocks edits to `ledger/`. It works on
    every laptop. In CI, where nobody has trusted the checkout, the plugin is absent and a job edits the ledger. The
    checkout must stay untrusted. What protects the folder there?
  options:
    - text: A `ref` that pins the marketplace to a release
      why: That is the repair when people get different versions. Here the marketplace is not fetched at all.
    - text: '`"onFailure": "block"` on the hook in the plugin'
      why: That is for a hook that loads and then cannot run. This one never loads.
    - text: A deny rule for it in the project's settings
      correct: true
      why: Deny rules only restrict, so they apply without trust, and they need no plugin.
    - text: A variable that makes the job wait for plugins
      why: That is the repair in a trusted folder, where the plugin is still being fetched at the first turn.
  proof:
    scenario:
      files: {.claude/settings.json: '{"permissions": {"deny": ["Edit(/ledger/**)"]}}'}
      trusted: false
      allow: [Write]
      model: [{call: Write, input: {file_path: "{project}/ledger/may.csv", content: a}}]
    holds: trace.calls[0].blocked_by == "rule"
