- id: 10-menu-clutter
  task: "3.2"
  scenario: productivity
  lesson: 10-skills
  section: An action should wait for a person
  exercise: policy-skill
  stem: >-
    A skill explains the quirks of the old warehouse system, and Claude loads it at the right moments. Colleagues keep
    picking it from the slash menu, expecting something to happen, and nothing does. It is not meant to be run. What do
    you add to its frontmatter?
  options:
    - text: "`user-invocable: false`"
      correct: true
      why: It leaves the menu, while its description is still sent and the model can still load it.
    - text: "`disable-model-invocation: true`"
      why: That suits an action that only people should start. It would end the use that works and keep the other.
    - text: "`context: fork`"
      why: That suits a complete task with bulky output. This knowledge is needed in the main conversation.
    - text: '`argument-hint: "[topic]"`'
      why: That suits a command that people should run, and run with a value. It would invite more attempts.
  proof:
    scenario:
      files: {.claude/skills/quirks/SKILL.md: "---\ndescription: Quirks.\nuser-invocable: false\n---\nBins count from 9."}
      model: [{call: Skill, input: {skill: quirks}}]
    holds: '"quirks" not in trace.commands and trace.model_saw("Bins count from 9.")'
- id: 10-no-shell-this-turn
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: A skill has a say in which tools run
  exercise: audit-skill
  stem: >-
    Your developers approve shell commands for whole sessions, and need them for builds. During `/explain-incident`,
    which reads untrusted logs, no command may run. In today's Claude Code, where do you list `Bash`?
  options:
    - text: Under `allowed-tools` in the skill
      why: That approves it for the skill's turn. The exam guide treats this key as the restriction; the product does not.
    - text: Under `disallowed-tools` in the skill
      correct: true
      why: The tool is refused for that turn, whatever was approved, and is back with the next message.
    - text: Under `permissions.deny` in the settings
      why: That suits a project where no shell is wanted at all. It would stop the builds.
    - text: Under `permissions.ask` in the settings
      why: That suits commands that a person should confirm each time. They could still run, and builds would prompt too.
  proof:
    scenario:
      files: {.claude/skills/explain/SKILL.md: "---\ndescription: Explains.\ndisallowed-tools: Bash\n---\nExplain."}
      prompt: [/explain, Build it.]
      allow: [Bash]
      model: [{call: Bash, input: {command: touch during}}, {say: Explained.}, {call: Bash, input: {command: touch after}}]
    holds: trace.changed == ["after"]
- id: 10-stricter-variant
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: The folder decides who has it
  exercise: deploy-skill
  stem: >-
    The repository has a `lint` skill. You want a stricter edition for some of your work, and the team's for the rest.
    Colleagues should see no change when they pull. Where do you save yours?
  options:
    - text: "`.claude/skills/lint/SKILL.md`"
      why: That is where to improve the skill for everyone. It replaces the team's edition.
    - text: "`~/.claude/skills/lint-strict/SKILL.md`"
      correct: true
      why: It is outside the repository, and under another name it hides nothing.
    - text: "`~/.claude/skills/lint/SKILL.md`"
      why: That suits someone who never wants the team's edition. A personal skill hides a project skill of the same name.
    - text: "`.claude/skills/lint-strict/SKILL.md`"
      why: That offers both editions to the whole team, through git.
  proof:
    scenario:
      files: {.claude/skills/lint/SKILL.md: "---\ndescription: Lints.\n---\nTeam edition."}
      home: {.claude/skills/lint-strict/SKILL.md: "---\ndescription: Lints.\n---\nOwn edition."}
      prompt: [/lint, /lint-strict]
    holds: trace.model_saw("Team edition.") and trace.model_saw("Own edition.")
- id: 10-upload-errors
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: policy-skill
  stem: >-
    Of the 700 lines in the body of a `release` skill, 600 explain the error codes of an upload command. About one
    release in twenty meets such an error, and Claude should then look it up unprompted, partway through the steps. No
    other work needs the codes, and no particular file is involved. Where do those lines go?
  options:
    - text: Into a command file of their own
      why: That suits a procedure that people start by name. This is reference material for one step, and would be listed in all work.
    - text: Into a rule that has `paths`
      why: That suits a convention for one kind of file. A failed upload opens no file that could trigger it.
    - text: Into a file that the skill links to
      correct: true
      why: A supporting file costs nothing until it is read, and one line in the body says when to read it.
    - text: Into the project's `CLAUDE.md`
      why: That suits a short standard for all work. Every session would carry the 600 lines.
  proof:
    scenario:
      files:
        .claude/skills/release/SKILL.md: "---\ndescription: Releases.\n---\nIf the upload fails, read [the codes](codes.md)."
        .claude/skills/release/codes.md: U17 means a duplicate.
      prompt: /release
      model: [{call: Read, input: {file_path: "{project}/.claude/skills/release/codes.md"}}]
    holds: trace.model_saw("If the upload fails") and ["U17 means" in r.text for r in trace.requests] == [False, True]
- id: 10-flag-ignored
  task: "3.2"
  scenario: productivity
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: deploy-skill
  stem: >-
    `/publish` works when you type it. Its file has a description and `disable-model-invocation: true`, both spelled
    correctly, yet the model has invoked it, and the list of skills shows neither your description nor any of the steps.
    What is the likely repair?
  options:
    - text: Rename the file to `SKILL.md`.
      why: That is the repair for a folder whose file has another name. Then `/publish` would not work at all.
    - text: Move the file into a folder of its own.
      why: That is the repair for a flat file under `.claude/skills/`. Such a file is not found by anyone.
    - text: Take the `Skill` tool out of the allow rules.
      why: That brings back the prompt for skills that need approval. It would not explain the missing description.
    - text: Delete what stands above the first `---`.
      correct: true
      why: Frontmatter counts only from the first line. After so much as a blank line, every key in it is ignored.
  proof:
    scenario:
      files:
        .claude/skills/late/SKILL.md: "\n---\ndescription: Publishes late.\ndisable-model-invocation: true\n---\nGo."
        .claude/skills/top/SKILL.md: "---\ndescription: Publishes.\ndisable-model-invocation: true\n---\nGo."
      allow: [Skill]
      model: [{call: Skill, input: {skill: late}}, {call: Skill, input: {skill: top}}]
    holds: '[c.is_error for c in trace.calls] == [False, True] and "Publishes late." not in trace.requests[0].text'
- id: 10-noisy-scan
  task: "3.2"
  scenario: productivity
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    A licence-check skill runs `./scan.sh` and ends with a three-line verdict. Both people and Claude start it, as
    intended. Each use waits for someone to approve the script, and leaves thousands of lines in the conversation. In
    today's Claude Code, what do you add?
  options:
    - text: "`context: fork`"
      correct: true
      why: The script's output then stays in a separate conversation, and the verdict returns.
    - text: "`model: haiku`"
      why: That suits a skill whose work is too costly. The wait and the output would both remain.
    - text: "`allowed-tools: Bash(./scan.sh)`"
      correct: true
      why: It approves that command while the skill runs. The exam guide describes this key as a restriction.
    - text: "`disallowed-tools: Write, Edit`"
      why: That is for a skill that must not change files. It removes neither the wait nor the output.
  proof:
    scenario:
      files:
        .claude/skills/scan/SKILL.md: "---\ndescription: Scans.\ncontext: fork\nallowed-tools: Bash(./scan.sh)\n---\nScan."
        scan.sh: "#!/bin/sh\necho Bulky output\n"
      allow: [Skill]
      model: [{call: Skill, input: {skill: scan}}]
      agents: {"*": [{call: Bash, input: {command: ./scan.sh}}, {say: All licences fit.}]}
    holds: >-
      trace.calls[1].result == "Bulky output" and trace.model_saw("All licences fit.") and not trace.model_saw("Bulky output")
