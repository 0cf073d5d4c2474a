- id: 3.2-unasked-invoices
  task: "3.2"
  scenario: productivity
  lesson: 10-skills
  section: An action should wait for a person
  exercise: deploy-skill
  stem: >-
    A project skill sends the month's invoices to customers. Yesterday an engineer remarked that the figures looked
    final, and Claude took that as its cue to start the skill. The steps and tools are right, and the finance engineers
    must still be able to type its name. What do you add to its frontmatter?
  options:
    - text: '`user-invocable: false`'
      why: That hides background knowledge from the menu. It would stop the people and leave the model.
    - text: '`context: fork`'
      why: That isolates a skill's output. The model could still start it.
    - text: '`disallowed-tools: Bash, Write`'
      why: That takes tools away while a skill runs. This skill needs its tools when a person starts it.
    - text: '`disable-model-invocation: true`'
      correct: true
      why: The model's call is refused, and typing the name still works.
  proof:
    scenario:
      files:
        .claude/skills/invoices/SKILL.md: |-
          ---
          description: A task.
          disable-model-invocation: true
          ---
          Send them all.
      allow:
        - Skill
      model:
        - {call: Skill, input: {skill: invoices}}
      then:
        - prompt: /invoices
    holds: >-
      trace.calls[0].is_error and ["Send them all." in r.text for r in trace.sent_to()] == [False, False, True]
- id: 3.2-generator-limits
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: Approving a tool is not restricting the others
  exercise: audit-skill
  stem: >-
    A scaffolding skill should create new files and do nothing else. In one run it decided that an old folder was
    in its way and deleted it through the shell. Developers need the shell for the rest of their session. On the
    exam guide's account, how do you prevent a repeat?
  options:
    - text: 'Run the skill in isolation with `context: fork`.'
      why: That protects the conversation from verbose output. A subagent works on the same files.
    - text: Deny `Bash` in the project's shared settings.
      why: That suits a project where no shell is wanted. Developers here need one.
    - text: List `Write` alone under `allowed-tools`.
      correct: true
      why: >-
        The guide treats this key as a restriction during the skill. In today's product it pre-approves, and you
        would use `disallowed-tools`.
    - text: Ask for the target folder with `argument-hint`.
      why: That helps people supply a parameter. It takes no ability away.
- id: 3.2-forgotten-exclusion
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    You tell Claude to leave the `legacy/` folder out of everything today, and it does so for several turns. Then
    it invokes the team's audit skill. A short report comes back, with none of the file reads in your transcript,
    and half of its findings concern `legacy/`. Your next request honours the exclusion again. What is the cause?
  options:
    - text: The skill ran in a forked context.
      correct: true
      why: A forked skill gets its body as the task, without your conversation. Pass the exclusion as an argument.
    - text: A personal skill hid the project's one.
      why: That explains unfamiliar steps. It would not keep the reads out of your transcript.
    - text: The conversation had been compacted.
      why: That can lose an instruction given in the chat for good. This one was honoured afterwards.
    - text: The skill's frontmatter was ignored.
      why: That explains a missing description or safeguard. The body would have run in your conversation.
  proof:
    scenario:
      files:
        .claude/skills/audit/SKILL.md: |-
          ---
          description: A task.
          context: fork
          ---
          Audit the code.
      prompt: Leave legacy out.
      allow:
        - Skill
      model:
        - {call: Skill, input: {skill: audit}}
      agents:
        '*':
          - say: Two findings.
    holds: >-
      trace.model_saw("Audit the code.", "general-purpose") and not trace.model_saw("Leave legacy out.", "general-purpose")
