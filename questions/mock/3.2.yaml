- id: 3.2-incident-summary
  task: "3.2"
  form: a
  scenario: codegen
  lesson: 10-skills
  section: The folder decides who has it
  exercise: deploy-skill
  stem: >-
    You have a six-line prompt that drafts an incident summary, and colleagues keep asking you to paste it. They
    want to type `/incident` when they need it, and to receive your later improvements with an ordinary `git pull`.
    It should add nothing to the standing instructions of other sessions. Where do you save the file?
  options:
    - text: '`.claude/commands/incident.md`'
      correct: true
      why: A project command travels through version control, and its text is sent when someone invokes it.
    - text: '`~/.claude/commands/incident.md`'
      why: That suits a command for you alone. Pulling the repository would not deliver it.
    - text: '`.claude/rules/incident.md`'
      why: That suits a standing convention. It would load in every session and create no command.
    - text: '`~/.claude/skills/incident/SKILL.md`'
      why: That suits a personal workflow with supporting files. It stays on your machine.
  proof:
    scenario:
      files:
        .claude/commands/incident.md: |-
          ---
          description: Incidents.
          ---
          List the timeline.
      prompt:
        - Hello
        - /incident
    holds: >-
      ["List the timeline." in r.text for r in trace.sent_to()] == [False, True]
- id: 3.2-changelog-skill
  task: "3.2"
  form: a
  scenario: ci
  lesson: 10-skills
  section: Approving a tool is not restricting the others
  exercise: audit-skill
  stem: >-
    A skill writes release changelogs and prints a line or two. People often start it without the version number,
    and once, while tidying up, it ran a shell command that removed a tag. It needs to write files and nothing more,
    and Claude should remain free to start it. Going by the exam guide's account of frontmatter, which keys address
    these faults?
  options:
    - text: '`context: fork`'
      why: That keeps bulky output out of the conversation. This skill prints very little.
    - text: '`allowed-tools`'
      correct: true
      why: >-
        In the guide it restricts the skill to the tools listed. In today's product it pre-approves them, and `disallowed-tools`
        restricts.
    - text: '`argument-hint`'
      correct: true
      why: In the guide it prompts for a missing parameter. In today's product it is a hint shown in autocomplete.
    - text: '`disable-model-invocation`'
      why: That reserves a skill for people to start. Claude is meant to keep that ability.
- id: 3.2-discarded-designs
  task: "3.2"
  form: b
  scenario: productivity
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    Your `/alternatives` skill sketches ten designs for a problem stated in its argument, rejects nine and recommends
    one. The recommendations are good. Afterwards, though, Claude keeps borrowing class names from the rejected
    sketches while it implements the winner. Engineers run the skill in mid-task and need the earlier conversation
    kept word for word. What do you change?
  options:
    - text: Give the skill an `argument-hint`.
      why: That helps when people omit its input. The problem is being stated properly.
    - text: 'Give the skill `context: fork`.'
      correct: true
      why: The sketches stay in a subagent's context, and the recommendation alone returns.
    - text: Run `/compact` after the skill.
      why: That suits a session whose detail can be spared. It would summarise the earlier conversation too.
    - text: Move the skill into `CLAUDE.md`.
      why: That suits guidance for every task. The sketches would still be made in the main conversation.
  proof:
    scenario:
      files:
        .claude/skills/alternatives/SKILL.md: |-
          ---
          description: A task.
          context: fork
          ---
          Compare designs.
        a.py: x
      allow:
        - Skill
      model:
        - {call: Skill, input: {skill: alternatives}}
      agents:
        '*':
          - say: Rejected sketch.
            call: Read
            input:
              file_path: '{project}/a.py'
          - say: Use a queue.
    holds: >-
      trace.model_saw("Rejected sketch.", "general-purpose") and trace.model_saw("Use a queue.") and not trace.model_saw("Rejected
      sketch.")
- id: 3.2-own-checklist
  task: "3.2"
  form: b
  scenario: ci
  lesson: 10-skills
  section: The folder decides who has it
  exercise: deploy-skill
  stem: >-
    You are learning accessibility, and want reviews that explain each such fault at length, in all five repositories
    that you contribute to. Your starting point is a copy of the `review` skill that their pipelines run. When a
    pipeline rejects your branch, you rely on `/review` at your desk to reproduce its verdict. The maintainers have
    declined any addition to their repositories. What should the copy become?
  options:
    - text: A personal skill with the same name
      why: That suits replacing the team's edition for yourself. It would hide the one that you still need.
    - text: A project skill with a different name
      why: That suits offering a second edition to everyone. The maintainers have declined additions.
    - text: A personal skill with a different name
      correct: true
      why: It follows you between repositories, affects no teammate and leaves `/review` as it was.
    - text: A new argument on the project skill
      why: That suits a mode that the team wants. It changes a file that the maintainers own.
  proof:
    scenario:
      files:
        .claude/skills/review/SKILL.md: |-
          ---
          description: A task.
          ---
          Team edition.
      home:
        .claude/skills/harsh/SKILL.md: |-
          ---
          description: A task.
          ---
          Own edition.
      prompt:
        - /review
        - /harsh
      then:
        - setup:
            - mv ~/.claude/skills/harsh ~/.claude/skills/review
          prompt: /review
    holds: >-
      ["Team edition." in r.text for r in trace.sent_to()] == [True, True, False] and ["Own edition." in r.text
      for r in trace.sent_to()] == [False, True, True]
- id: 3.2-quarterly-rotation
  task: "3.2"
  form: c
  scenario: codegen
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: policy-skill
  stem: >-
    Rotating the signing keys takes 140 lines of instructions and two templates, and is done about once a quarter
    by whoever is on duty. It touches no predictable set of files. The steps sit in the root `CLAUDE.md`, where
    they make up half the text, and Claude sometimes cites them during unrelated refactoring. Where do they belong?
  options:
    - text: In a rule scoped with `paths`
      why: That suits conventions for recognisable files. This job has none to trigger it.
    - text: In a skill committed to the repository
      correct: true
      why: A task-specific workflow loads on demand, can carry templates and reaches whoever is on duty.
    - text: In a document imported with `@`
      why: That shortens the root file on disk. The text would still load in every session.
    - text: In a command in your home folder
      why: That suits a personal shortcut. The person on duty would not have it.
- id: 3.2-request-identifier
  task: "3.2"
  form: c
  scenario: productivity
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: policy-skill
  stem: >-
    The team requires all generated code, in every language and folder, to carry a request identifier in its errors.
    The three-line requirement is in a well-described project skill. Transcripts show full compliance whenever that
    skill was loaded, which was in four sessions out of ten. Engineers rarely mention errors when they ask for code.
    What closes the gap?
  options:
    - text: Put the requirement in the project's `CLAUDE.md`.
      correct: true
      why: A universal standard belongs in the file that is always loaded.
    - text: Add trigger phrases to the description of the skill.
      why: That helps an occasional skill get chosen. These requests offer no phrase to match.
    - text: Put the requirement in a project slash command.
      why: That suits a workflow that people choose to start. They would have to remember it every time.
    - text: Add worked examples to the body of the skill.
      why: That helps when a loaded skill is misread. This one is followed whenever it loads.
- id: 3.2-bare-backport
  task: "3.2"
  form: d
  scenario: productivity
  lesson: 10-skills
  section: An action should wait for a person
  exercise: deploy-skill
  stem: >-
    A `/backport` skill needs a commit and a release branch, in that order. It behaves well when given both, and
    its output is brief. Newcomers type its name with nothing after it, because they have no way of seeing what
    it expects. Which frontmatter key does the exam guide offer for this?
  options:
    - text: '`allowed-tools`'
      why: The guide uses that to limit what a skill may do. This skill misuses no tool.
    - text: '`context`'
      why: Set to `fork`, that isolates verbose work. The output here is brief.
    - text: '`argument-hint`'
      correct: true
      why: >-
        The guide says that it prompts for the required parameters. Today's product shows it in autocomplete, and
        runs the skill even without them.
    - text: '`description`'
      why: That tells the model when a skill applies. It is not the key that asks a person for parameters.
- id: 3.2-failed-run-logs
  task: "3.2"
  form: d
  scenario: ci
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    You wrote `/why-red`, a skill that digs through a failed pipeline's logs and names the cause. You always pass
    it the run number correctly, and it calls no tool that it should not. Yet it leaves 40,000 tokens of log in
    your debugging session, and colleagues with current clones are told that the command is unknown. Which changes
    do you make?
  options:
    - text: Add an `argument-hint` to its frontmatter.
      why: That helps when people leave out the input. You supply it already.
    - text: Move its folder into the repository's `.claude/skills/`.
      correct: true
      why: Colleagues lack it because it is personal. A committed skill reaches every clone.
    - text: 'Add `context: fork` to its frontmatter.'
      correct: true
      why: The logs are then read in a subagent's context, and the verdict comes back alone.
    - text: Move its instructions into the repository's `CLAUDE.md`.
      why: That suits standards for every task. It would provide no command and keep no log out.
