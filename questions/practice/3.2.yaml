- id: 3.2-unasked-invoices
  task: "3.2"
  scenario: productivity
  lesson: 10-skills
  section: A skill loads in three layers
  exercise: policy-skill
  stem: >-
    A project skill drafts the month's invoices and sends nothing. Its header has one field, which reads "Helps with
    billing". Claude starts it for questions about tax rates and refunds too, wasting several minutes each time. The
    finance engineers, who suffer most from this, ask for their drafts in plain words and must be able to go on doing
    so. What do you change?
  options:
    - text: Switch off model invocation in its header.
      why: >-
        That suits an action, such as sending the invoices, that should wait for a typed command. Requests in plain
        words would stop working.
    - text: Move it to the home folders of those who need it.
      why: >-
        That suits a skill that other colleagues should not have. It would go on misfiring for the finance engineers.
    - text: Narrow its description to the one job it does.
      correct: true
      why: >-
        The model chooses a skill from that text, before it sees the body. Saying what it does and when to use it
        addresses the wrong choices.
    - text: End its steps with a point at which to stop.
      why: >-
        That suits a skill that is rightly chosen and then goes too far. The body is read after the choice has been
        made.
  proof:
    scenario:
      files:
        .claude/skills/invoices/SKILL.md: "---\ndescription: Drafts monthly invoices.\n---\nStop after drafting."
        .claude/skills/send/SKILL.md: "---\ndescription: Posts them out.\ndisable-model-invocation: true\n---\nSend."
    holds: >-
      [trace.model_saw(text) for text in ("Drafts monthly invoices.", "Stop after drafting.", "Posts them out.")]
      == [True, False, False]
- id: 3.2-generator-limits
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: A skill has a say in which tools run
  exercise: audit-skill
  stem: >-
    In a repository of document templates, a scaffolding skill decided that an old folder was in its way and deleted
    it through the shell. A week later Claude did the same in ordinary conversation, with no skill loaded. Nobody's
    work there calls for running commands, and the owners want Claude unable to run any, for whoever clones it. How do
    you prevent a repeat?
  options:
    - text: 'Run the skill in isolation with `context: fork`.'
      why: That protects the conversation from verbose output. A subagent works on the same files.
    - text: Deny `Bash` in the project's shared settings.
      correct: true
      why: A committed deny rule applies to everyone's sessions, inside a skill or outside it.
    - text: List `Write` alone under `allowed-tools`.
      why: >-
        In the exam guide that restricts one skill, and in today's product it pre-approves. Neither covers ordinary
        conversation.
    - text: Ask for the target folder with `argument-hint`.
      why: That helps people supply a parameter. It takes no ability away.
  proof:
    scenario:
      files:
        .claude/settings.json: '{"permissions": {"deny": ["Bash"]}}'
      allow: [Bash]
      model: [{call: Bash, input: {command: touch made}}]
      then:
        - setup: [rm .claude/settings.json]
          allow: [Bash]
          model: [{call: Bash, input: {command: touch made}}]
    holds: >-
      [call.is_error for call in trace.calls] == [True, False]
- id: 3.2-forgotten-exclusion
  task: "3.2"
  scenario: codegen
  lesson: 10-skills
  section: A forked skill returns only its answer
  exercise: audit-skill
  stem: >-
    You have edited the team's audit skill so that it leaves out `legacy/`, and added `context: fork` to its header.
    The file now opens with an empty line, followed by the header between its two `---` lines. In a new session you
    type `/audit`. The new exclusion is honoured, but every file that the audit reads appears in your own
    conversation. What is the cause?
  options:
    - text: The skill ran in a forked context.
      why: >-
        That explains a skill that misses something said in the chat. Its reads would have stayed out of your
        conversation.
    - text: A personal skill hid the project's one.
      why: That explains an edit that has no effect at all. Your new exclusion was honoured, so this file ran.
    - text: The conversation had been compacted.
      why: That explains an earlier instruction going missing. This session is new, and has lost nothing.
    - text: The skill's frontmatter was ignored.
      correct: true
      why: >-
        The header counts when `---` is the first line. Here it is not, so the body ran without `context: fork`.
  proof:
    scenario:
      files:
        .claude/skills/audit/SKILL.md: "\n---\ndescription: Audits.\ncontext: fork\n---\nLeave legacy out."
        .claude/skills/sound/SKILL.md: "---\ndescription: Audits.\ncontext: fork\n---\nForked steps."
      prompt: /audit
      then:
        - allow: [Skill]
          model: [{call: Skill, input: {skill: sound}}]
          agents: {"*": [{say: Two findings.}]}
    holds: >-
      trace.model_saw("Leave legacy out.") and trace.model_saw("Forked steps.", "general-purpose")
      and not trace.model_saw("Forked steps.")
