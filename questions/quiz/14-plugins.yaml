- id: 14-scattered-migrations
  task: "3.1"
  scenario: codegen
  lesson: 14-plugins
  section: Scope decides who gets it
  exercise: pick-extension
  stem: >-
    One repository has SQL migrations in thirty folders, and sixty lines of conventions for them. Everyone on the team
    should get those lines whenever Claude opens a migration, without relying on it to ask. Most sessions touch no SQL,
    and should not pay for them. Where do they go?
  options:
    - text: In the `CLAUDE.md` at the project's root
      why: That is the place for what every session needs. It would charge the sessions that touch no SQL.
    - text: In each developer's `~/.claude/CLAUDE.md`
      why: That is the place for personal preferences. It is not shared, and it loads in every project.
    - text: In a skill that a team plugin provides
      why: That carries a procedure to several repositories. Loading it would be left to the model or a person.
    - text: In a `.claude/rules/` file with `paths`
      correct: true
      why: It is committed, and loads when a matching file is read, in whichever folder.
  proof:
    scenario:
      files:
        .claude/rules/sql.md: "---\npaths: ['**/*.sql']\n---\nName each index after its table."
        billing/001.sql: SELECT 1;
      model: [{call: Read, input: {file_path: "{project}/billing/001.sql"}}]
    holds: '["Name each index after" in request.text for request in trace.requests] == [False, True]'
- id: 14-drifting-copies
  task: "3.2"
  scenario: productivity
  lesson: 14-plugins
  section: Let the problem choose the mechanism
  exercise: pick-extension
  stem: >-
    You have worked out a release procedure, with a hook that checks the changelog. Five teams, each with its own
    repository, will use both every week. You expect to revise them monthly, and no team wants to merge your revisions by
    hand. What do you do with the procedure?
  options:
    - text: Commit it under the project's `.claude/skills/`.
      why: That is enough for one repository. Five copies would each need your revisions merged in.
    - text: Keep it under `~/.claude/skills/` with its own name.
      why: That suits a personal variant, which should reach nobody else.
    - text: Publish it as a plugin in a shared marketplace.
      correct: true
      why: The skill and the hook travel as one versioned unit, which each team installs and updates.
    - text: Leave it as a prompt to type when it is needed.
      why: That is right until a procedure recurs. This one is weekly, and a prompt carries no hook.
- id: 14-limit-went-quiet
  task: "2.4"
  scenario: support
  lesson: 14-plugins
  section: A plugin is a folder with a name
  exercise: plugin-manifest
  stem: >-
    You move a refund server and its `PreToolUse` guard into a plugin whose manifest holds only a name, and load your
    working copy with `--plugin-dir`. Refunds work, including one over the limit. As a test, you add to the same valid
    `hooks.json` a `SessionStart` entry that has no matcher and runs `echo ready`. Neither is ever started. What do you
    change?
  options:
    - text: The path by which the hook finds its script
      why: >-
        That is the fault when a hook starts and cannot open its file. The `echo` needs no script, and did not start
        either.
    - text: The name by which the hook selects its tool
      why: >-
        That is the fault when the guard alone is silent, since a plugin's tools are named
        `mcp__plugin_PLUGIN_SERVER__TOOL`. The test entry selects no tool.
    - text: The folder in which the hook's file is kept
      correct: true
      why: >-
        Nothing in the file is loaded. It belongs in `hooks/` at the plugin's root, and is not found beside the
        manifest.
    - text: The version under which the hook is released
      why: That is the fault when users keep an old installed copy. You are loading the working copy.
  proof:
    scenario:
      files:
        kit/.claude-plugin/plugin.json: '{"name": "desk"}'
        kit/.claude-plugin/hooks.json: >-
          {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "echo ready-to-refund"}]}]}}
      args: [--plugin-dir, kit]
      then: [{setup: ["mkdir kit/hooks; mv kit/.claude-plugin/hooks.json kit/hooks"], args: [--plugin-dir, kit]}]
    holds: "['ready-to-refund' in request.text for request in trace.sent_to()] == [False, True]"
- id: 14-misspelt-key
  task: "3.2"
  scenario: ci
  lesson: 14-plugins
  section: A plugin is a folder with a name
  exercise: plugin-manifest
  stem: >-
    Your skills plugin shipped with `descripton` in its manifest. Everything in it worked, so nobody noticed. You want a
    CI step whose exit code rejects such a pull request in future. Which command does it run?
  options:
    - text: "`claude plugin validate kit --strict`"
      correct: true
      why: An unknown key is a warning, and `--strict` turns warnings into a failing exit code.
    - text: "`claude --plugin-dir kit -p /desk:refund`"
      why: That is how to test that a component really loads and works. It tolerates an unknown key.
    - text: "`claude plugin install desk --scope project`"
      why: That turns a plugin on for everyone in one repository. It tolerates an unknown key.
    - text: "`claude plugin install desk --scope user`"
      why: That turns a plugin on in all of your own projects. It is no test of the manifest's spelling.
  proof:
    scenario:
      files:
        kit/.claude-plugin/plugin.json: >-
          {"name": "desk", "version": "1.0.0", "description": "Refunds.", "author": {"name": "Support"}, "descripton": "x"}
      setup: ["claude plugin validate kit", "! claude plugin validate kit --strict"]
      args: [--plugin-dir, kit]
    holds: trace.plugins == ["desk"]
- id: 14-table-of-rates
  task: "2.4"
  scenario: productivity
  lesson: 14-plugins
  section: A plugin's code runs in someone else's project
  exercise: plugin-that-travels
  stem: >-
    A plugin's hook checks prices against a table of tax rates. Each of six teams sells in a different country, and
    keeps its own `rates.csv` under version control with its code. One engineer often works for two of those teams on
    the same laptop, with one installation of the plugin. What does the path to the table start from?
  options:
    - text: "`${CLAUDE_PLUGIN_ROOT}`"
      why: That is right for a file that you ship with each release. It would give all six teams the same table.
    - text: "`${CLAUDE_PROJECT_DIR}`"
      correct: true
      why: That is the repository in which the session runs, so one installed hook finds each team's own file.
    - text: "`${CLAUDE_PLUGIN_DATA}`"
      why: That is right for what the plugin writes and keeps between releases. No team's commits arrive there.
    - text: "`${HOME}`"
      why: That is right for a person's own settings. This engineer needs a different table for each team.
  proof:
    scenario:
      files:
        rates.csv: rates
        kit/.claude-plugin/plugin.json: '{"name": "desk"}'
        kit/find.sh: |
          for name in CLAUDE_PLUGIN_ROOT CLAUDE_PROJECT_DIR CLAUDE_PLUGIN_DATA HOME; do
            if [ -f "$(printenv $name)/rates.csv" ]; then echo $name; fi
          done
        kit/hooks/hooks.json: >-
          {"hooks": {"SessionStart": [{"hooks": [{"type": "command", "command": "sh \"${CLAUDE_PLUGIN_ROOT}/find.sh\""}]}]}}
      args: [--plugin-dir, kit]
    holds: trace.hooks[0].stdout.split() == ["CLAUDE_PROJECT_DIR"]
- id: 14-two-complaints
  task: "3.2"
  scenario: productivity
  lesson: 14-plugins
  section: Let the problem choose the mechanism
  exercise: pick-extension
  stem: >-
    A team has two complaints. Whenever Claude decides to trace a symbol through the repository, hundreds of files crowd
    out the task. And one new file in twenty lacks the licence header, although the instruction is loaded, and Legal
    accepts no exceptions. Which two additions address them?
  options:
    - text: An MCP server
      why: That answers a need for data or actions in another system. These files are already within reach.
    - text: A subagent
      correct: true
      why: It reads the files in a context of its own, and returns only the findings.
    - text: A hook
      correct: true
      why: It can check or add the header on each write, whatever the model remembers.
    - text: An inline skill
      why: That answers a procedure that people keep retyping. It runs in the same context, and is still an instruction.
