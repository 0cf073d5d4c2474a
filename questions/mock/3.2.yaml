- id: 3.2-incident-summary
  task: "3.2"
  form: a
  scenario: codegen
  lesson: 10-skills
  section: The folder decides who has it
  exercise: deploy-skill
  stem: >-
    Colleagues keep asking you to paste your six-line prompt for drafting an incident summary. They want to type
    `/incident` when they need it, and to receive your improvements with an ordinary `git pull`. It should add nothing
    to the standing instructions of other sessions. Where do you save the file?
  options:
    - text: >-
        `.claude/commands/incident.md`
      correct: true
      why: A project command travels through version control, and its text is sent when someone invokes it.
    - text: >-
        `~/.claude/commands/incident.md`
      why: That suits a command for you alone. Pulling the repository would not deliver it.
    - text: >-
        `.claude/rules/incident.md`
      why: That suits a standing convention. It would load in every session and create no command.
    - text: >-
        `~/.claude/skills/incident/SKILL.md`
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
  section: A skill has a say in which tools run
  exercise: audit-skill
  stem: >-
    A skill writes release changelogs and prints a line or two. People often invoke it without the version number, and
    it once ran a shell command that removed a tag. It needs only to write files, and Claude should remain free to
    start it. Going by the exam guide, which changes to its `SKILL.md` frontmatter address these faults?
  options:
    - text: >-
        Isolate the run in a subagent's separate context by setting `context: fork` in its frontmatter
      why: That keeps bulky output out of the conversation. This skill prints very little.
    - text: List the tools that it needs while running in the `allowed-tools` field of its frontmatter
      correct: true
      why: >-
        In the guide it restricts the skill to the tools listed. In today's product it pre-approves them, and
        `disallowed-tools` restricts.
    - text: Name the input that it expects on invocation in the `argument-hint` field of its frontmatter
      correct: true
      why: In the guide it prompts for a missing parameter. In today's product it is a hint shown in autocomplete.
    - text: >-
        Reserve it for explicit invocation by a user by setting `disable-model-invocation: true` in its frontmatter
      why: That reserves a skill for people to start. Claude is meant to keep that ability.
- id: 3.2-discarded-designs
  task: "3.2"
  form: b
  scenario: productivity
  lesson: 10-skills
  section: An action should wait for a person
  exercise: deploy-skill
  stem: >-
    Your `/alternatives` skill, wanted once or twice a week, weighs three designs for a named module against the
    constraints discussed so far, in about twenty lines. It does well when told the module. Newcomers type the command
    alone, get designs for whichever file was last opened, and discard them. Going by the exam guide, what do you
    change?
  options:
    - text: Give the skill an `argument-hint` in its frontmatter, naming the parameters to supply when it is invoked
      correct: true
      why: >-
        The guide offers it to prompt for a parameter that was left out. Today's product shows it in autocomplete, and
        runs the skill even without one.
    - text: >-
        Give the skill `context: fork` in its frontmatter, running its instructions in a subagent with separate context
      why: >-
        That suits bulky, self-contained work. This output is short, and a fork would not see the constraints
        discussed.
    - text: Run the `/compact` slash command after the skill finishes, replacing the conversation so far with a summary
      why: That frees room in a crowded session. The designs would still be for the wrong module.
    - text: Move the skill's instructions out of `SKILL.md` and into `CLAUDE.md`, where they load as each session starts
      why: That suits guidance for every task. This is occasional, and would still lack its subject.
- id: 3.2-own-checklist
  task: "3.2"
  form: b
  scenario: ci
  lesson: 10-skills
  section: The folder decides who has it
  exercise: deploy-skill
  stem: >-
    You want reviews that explain each accessibility fault at length, in all five repositories that you contribute to.
    You start from a copy of the `review` skill that their pipelines run. You still rely on `/review` at your desk to
    reproduce a pipeline's verdict, and the maintainers have declined any addition to their repositories. What should
    the copy become?
  options:
    - text: A personal skill in the home folder's `~/.claude/skills/`, saved under the same name as the original
      why: That suits replacing the team's edition for yourself. It would hide the one that you still need.
    - text: A project skill in the repository's `.claude/skills/`, saved under a name different from the original's
      why: That suits offering a second edition to everyone. The maintainers have declined additions.
    - text: A personal skill in the home folder's `~/.claude/skills/`, saved under a name different from the original's
      correct: true
      why: It follows you between repositories, affects no teammate and leaves `/review` as it was.
    - text: A new argument on the project skill in `.claude/skills/`, selecting the copy's behaviour on invocation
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
    Whoever is on duty rotates the signing keys about once a quarter, using 140 lines of instructions and two
    templates. The job touches no predictable set of files. The steps make up half of the root `CLAUDE.md`, and Claude
    sometimes cites them during unrelated refactoring. Where do they belong?
  options:
    - text: In a rule scoped with `paths` in its frontmatter, which loads when Claude works on matching files
      why: That suits conventions for recognisable files. This job has none to trigger it.
    - text: In a skill committed to the repository under `.claude/skills/`, which loads when it is invoked
      correct: true
      why: A task-specific workflow loads on demand, can carry templates and reaches whoever is on duty.
    - text: In a document imported with an @import line, which loads together with the file that references it
      why: >-
        That shortens the root file on disk. Imported from there, the text would still load in every session.
    - text: In a slash command in your home folder under `~/.claude/commands/`, which loads when you run it
      why: That suits a personal shortcut. The person on duty would not have it.
- id: 3.2-request-identifier
  task: "3.2"
  form: c
  scenario: productivity
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: policy-skill
  stem: >-
    A project skill explains how to add a request identifier when a service is connected to tracing, about once a
    month. Transcripts show that it loaded on each of the last ten occasions, whether typed or chosen by Claude. Yet
    its sentence about a "prefixed, sortable" identifier has been read in four different ways. What closes the gap?
  options:
    - text: Put the requirement in the project-level `CLAUDE.md`, which Claude Code loads at the start of each session
      why: >-
        That suits a universal standard that is being missed. This text arrives when needed, and would be as ambiguous
        there.
    - text: Add trigger phrases to the description in the skill's frontmatter, which Claude reads when choosing a skill
      why: That helps a skill that fails to get chosen. This one loaded ten times out of ten.
    - text: >-
        Put the requirement in a project slash command under `.claude/commands/`, which developers run by typing its
        name
      why: That gives people a way to start a workflow. They can type the skill's name already.
    - text: Add worked examples to the body of the skill's `SKILL.md`, which Claude follows once the skill is invoked
      correct: true
      why: >-
        The skill loads and is misread, so the fault is in its instructions. A few concrete identifiers settle the
        format.
- id: 3.2-bare-backport
  task: "3.2"
  form: d
  scenario: productivity
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    A `/backport` skill takes a commit and a release branch, which people supply correctly. It compares the histories,
    using only the tools it should, and ends with a four-line verdict. Engineers run it in mid-task, and afterwards
    Claude confuses the old branch's code, which it printed at length, with the code in hand. Which frontmatter key
    addresses this?
  options:
    - text: >-
        `allowed-tools`
      why: >-
        That concerns which tools a skill may use: a restriction in the exam guide, a pre-approval in today's product.
        The tools are right.
    - text: >-
        `context`
      correct: true
      why: >-
        Set to `fork`, it runs the skill in an isolated subagent context. The old code stays there, and the verdict
        returns.
    - text: >-
        `argument-hint`
      why: That helps when people do not know what to pass. They pass the right things.
    - text: >-
        `description`
      why: That tells the model when a skill applies. This one runs when it is wanted.
  proof:
    scenario:
      files:
        .claude/skills/backport/SKILL.md: "---\ndescription: Backports.\ncontext: fork\n---\nCompare the histories."
        old.py: Old branch code
      allow: [Skill]
      model: [{call: Skill, input: {skill: backport}}]
      agents: {"*": [{call: Read, input: {file_path: "{project}/old.py"}}, {say: It will apply.}]}
    holds: >-
      trace.model_saw("Old branch code", "general-purpose") and trace.model_saw("It will apply.")
      and not trace.model_saw("Old branch code")
- id: 3.2-failed-run-logs
  task: "3.2"
  form: d
  scenario: ci
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    Your `/why-red` skill, available in every project on your laptop, digs through a failed CI/CD run's logs and names
    the cause. You always pass the run number correctly, and it calls only the tools it should. Yet it leaves 40,000
    tokens of log in your debugging session, and colleagues with current clones are told that the slash command is
    unknown. Which changes do you make?
  options:
    - text: Add an `argument-hint` to its frontmatter, naming the parameters to supply when it is invoked
      why: That helps when people leave out the input. You supply it already.
    - text: Move its folder, with the `SKILL.md` inside it, into the `.claude/skills/` directory of the repository
      correct: true
      why: Colleagues lack it because it is personal. A committed skill reaches every clone.
    - text: >-
        Add `context: fork` to its frontmatter, running each invocation in a subagent with a separate context
      correct: true
      why: The logs are then read in a subagent's context, and the verdict comes back alone.
    - text: Move its instructions out of `SKILL.md` and into the repository's `CLAUDE.md`, which loads in each session
      why: That suits standards for every task. It would provide no command and keep no log out.
