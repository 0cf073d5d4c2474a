- id: 1.3-answers-from-memory
  task: "1.3"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: The Agent tool is how a coordinator delegates
  exercise: define-research-team
  stem: >-
    A coordinator spawns a `news-scout` subagent through the Task tool, to use the exam guide's names. The scout is
    chosen for the right questions, starts normally and is instructed to cite this week's articles. Each time, it greps
    the project folder, finds nothing, and reports that it cannot reach the internet. Its `AgentDefinition` was copied
    from a local file reviewer. What do you change?
  options:
    - text: Add `Task` to the coordinator's `allowedTools`, which lists the tools it is permitted to call
      why: >-
        In the guide, a coordinator cannot spawn anything without this entry; today's product names the tool `Agent`.
        Here spawning works.
    - text: >-
        Rewrite the `description` in the subagent's `AgentDefinition`, which tells the coordinator when to delegate to
        it
      why: That is the repair when the coordinator picks the wrong subagent. It picks this one correctly.
    - text: Add `WebSearch` to `tools` in the subagent's `AgentDefinition`, which lists the tools it is able to call
      correct: true
      why: A subagent can use only the tools that its definition lists, and this list was made for reading files.
    - text: Rewrite the system `prompt` in the subagent's `AgentDefinition`, which tells it how to carry out its work
      why: >-
        That is the repair when a subagent has the means and goes about the job badly. No instruction supplies a missing
        tool.
  proof:
    scenario:
      files:
        .claude/agents/before.md: "---\nname: before\ndescription: Finds news.\ntools: Read, Grep\n---\nSearch the web."
        .claude/agents/after.md: "---\nname: after\ndescription: Finds news.\ntools: Read, Grep, WebSearch\n---\nSearch the web."
      model:
        - {call: Agent, input: {subagent_type: before, description: News, prompt: Find news., run_in_background: false}}
        - {call: Agent, input: {subagent_type: after, description: News, prompt: Find news., run_in_background: false}}
      agents: {before: [{say: Nothing.}], after: [{say: Nothing.}]}
    holds: '"WebSearch" not in trace.sent_to("before")[0].tools and "WebSearch" in trace.sent_to("after")[0].tools'
- id: 1.3-second-wave
  task: "1.3"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    After a first wave of research, a coordinator spawns four parallel subagents to extend it. Each prompt gives the
    aim, the standard expected and a reply template, which they follow well, then says "Build on what we have learnt so
    far, and pick a promising direction". The subagents begin by rediscovering the first wave's results, and three go on
    to pursue the same lead. What should the context passing include to prevent both kinds of waste?
  options:
    - text: The complete findings that the earlier agents returned, written directly into the prompt for the subagent
      correct: true
      why: >-
        "What we have learnt" refers to a history that a new subagent never sees. The material has to be in the prompt
        of the Task tool call (`Agent` in today's product).
    - text: A source and a page number attached to each claim that is passed on to the subagent
      why: >-
        That is the repair when citations are lost between stages. The fault here is repeated work, which citations
        would not prevent.
    - text: A statement of the research goal and the quality criteria that a good result has to meet
      why: That is the repair when agents cannot tell what success means. The briefs already say.
    - text: A description of the layout in which the subagent should return its answer to the coordinator
      why: That is the repair when results are hard to merge. There is a template and it is followed.
    - text: A list of the ground that other subagents are covering in their own assignments on the same question
      correct: true
      why: Agents that run together cannot see one another, so the coordinator has to tell each what is taken.
- id: 1.3-overlooked-specialist
  task: "1.3"
  form: b
  scenario: productivity
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: define-research-team
  stem: >-
    A team defines a subagent called `helper-2` for checking database migrations. Requested by name, its reviews are
    excellent, quick and cheap. When an engineer says only "check this migration", the coordinator almost always spawns
    a general-purpose agent instead. Which part of the `AgentDefinition` do you revise?
  options:
    - text: The `description` field
      correct: true
      why: >-
        This is the text that the coordinator reads when choosing whom to delegate to. It should say what the subagent
        is for and when to use it.
    - text: The `prompt` field
      why: Revise that when the subagent is chosen and then works badly. The coordinator does not see it when choosing.
    - text: The `tools` field
      why: Revise that when the subagent lacks a capability or has one too many. Its reviews succeed.
    - text: The `model` field
      why: Revise that when the work is too slow, costly or shallow. It is none of those.
  proof:
    scenario:
      files:
        .claude/agents/helper-2.md: "---\nname: helper-2\ndescription: Vets schema changes.\n---\nLook for table locks."
    holds: trace.model_saw("Vets schema changes") and not trace.model_saw("Look for table locks")
- id: 1.3-house-style-rule
  task: "1.3"
  form: b
  scenario: support
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: define-research-team
  stem: >-
    Three coordinators, owned by different teams, spawn the same letter-drafting subagent. Every letter, whatever the
    case, should follow six lines of house style that have not changed in years. Each coordinator is supposed to pass
    these on, and about one delegation in five leaves them out. In the exam guide's terms, where do the six lines
    belong?
  options:
    - text: In the prompt of the Task tool call, which the coordinator writes when it starts the subagent
      why: >-
        The prompt of the Task tool (`Agent` in today's product) is the place for facts that differ from case to case.
        Relying on it for a constant is what fails now.
    - text: In the system prompt of the subagent's `AgentDefinition`, which is loaded every time that subagent runs
      correct: true
      why: Standing instructions go in the definition, so they are present on every invocation, whoever makes it.
    - text: Behind a lookup tool in the subagent's tool set, which it can call while working on its task
      why: That suits material that is large, changeable or seldom needed. Six fixed lines are needed every time.
    - text: In the system prompt of the coordinator itself, which it reads on every turn of the conversation
      why: That is the place for guidance on delegating. A subagent does not inherit it.
- id: 1.3-thirty-charities
  task: "1.3"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: Calls in one reply run at the same time
  exercise: brief-the-subagents
  stem: >-
    A coordinator needs the founding year of 30 charities, all listed on one long registry page. It already spawns 30
    subagents in the same turn, so the wait is short. However, each loads its instructions and fetches the whole page to
    read one line, and the step costs more than the rest of the study. In the exam guide's terms, what should the
    coordinator do?
  options:
    - text: >-
        Issue all the delegations together, as separate Task tool calls within a single response from the coordinator
      why: >-
        Several Task tool calls (`Agent` in today's product) in one response are how independent, substantial tasks run
        in parallel. That is already being done: it shortens the wait and leaves the cost.
    - text: Issue the delegations in turn, making each Task tool call after the previous one has returned its result
      why: That suits tasks that each need the previous result. It would cost the same and take longer.
    - text: Merge the delegations into one larger assignment, and give it to a subagent in one Task tool call
      correct: true
      why: >-
        Subagents share nothing, so each pays for the same start-up and the same page. One can read it once and return
        all 30 years.
    - text: Issue one delegation first, then make the other Task tool calls together once its result has returned
      why: >-
        That suits a first result that shapes the other tasks. It would still start 30 subagents, each fetching the
        page.
- id: 1.3-title-writer
  task: "1.3"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    The last subagent in a research pipeline suggests three titles for a finished, fully cited report. It runs on a
    small model with a tight input budget and no tools. Its output carries no references or figures; it needs only the
    overall message. The coordinator holds 600 findings from 90 papers. What form should the context passing take?
  options:
    - text: As structured records in the prompt, each pairing one claim with the source from which it was taken
      why: >-
        That is the form for synthesis, where attribution has to survive. Titles cite nothing, and 600 records would
        break the budget.
    - text: As a brief prose digest in the prompt, setting out the main conclusions that the research reached
      correct: true
      why: Pass what the task needs. Losing attribution does no harm at a stage that makes no claims.
    - text: As the full text of the documents that were read, placed directly in the subagent's prompt
      why: That suits an agent that must check exact wording. Ninety papers would not fit.
    - text: As paths to files holding the research, which the subagent can open when it needs their contents
      why: That suits bulky material and an agent that can read files. This one has no tools.
- id: 1.3-three-payment-jobs
  task: "1.3"
  form: c
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: resume-or-restart
  stem: >-
    An agent has spent half an hour learning a payments module, and its context is a quarter full. Three jobs remain:
    settle a new schema, adapt the queries to it, and update the tests to match both. They touch the same files, and
    each draws on the detailed reasoning behind the one before. Nobody wants alternative designs. How should the jobs be
    run?
  options:
    - text: Fork the session once for each line of work, with every branch inheriting the conversation history so far
      why: That suits rival approaches from a shared baseline. Branches would not see each other's decisions.
    - text: Spawn a fresh subagent for each line of work, with every one running in its own isolated context
      why: >-
        The Task tool (`Agent` in today's product) suits independent jobs that can be briefed in a few lines. These
        would lose the reasoning that links them.
    - text: Take each line of work in turn in the same session, with all of them sharing one conversation history
      correct: true
      why: The jobs build on one another and there is room, so one continuous history serves them best.
    - text: Start a new session for each line of work, with a summary of the work so far as context
      why: That suits a history that is stale or nearly full. This one is neither, and a summary would shed detail.
- id: 1.3-registered-protocol
  task: "1.3"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    Your coordinator normally tells its search subagents what is wanted and how it will be judged, and they adapt well.
    A new client's systematic review has a published protocol that fixes the databases, the query strings and the
    sequence of screening; any departure invalidates it. In a trial, a subagent improved the queries and found better
    papers. What should the prompts for this client do differently?
  options:
    - text: State the objective of the subagent's research and the standard of quality that its result must meet
      why: >-
        That is the better default, because it leaves a subagent free to adapt. It is what produced the departure here.
    - text: List the steps that the subagent is to take, in the order in which it must take them
      correct: true
      why: Procedure belongs in a brief when the method is itself the requirement. Elsewhere it makes subagents brittle.
    - text: >-
        Supply the results that earlier agents obtained, writing them directly into the prompt that the subagent
        receives
      why: That is the repair when a subagent lacks what came before. This one lacked the method.
    - text: Specify the fields that the answer must contain when the subagent returns it to the coordinator
      why: That is the repair when results are hard to combine. It would not govern how the search is done.
- id: 1.3-forty-line-rule
  task: "1.3"
  form: d
  scenario: productivity
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: brief-the-subagents
  stem: >-
    After a long discussion with an engineer, a coordinator spawns a new instance of its `reviewer` subagent, a type
    that it also used an hour ago. The whole brief is "Review payments.py". The reviewer opens several files, then
    quotes word for word a team rule that no function may exceed 40 lines. The project has no CLAUDE.md, and the
    subagent has no stored memory. In the exam guide's terms, where could it have learnt the rule?
  options:
    - text: From the system prompt set in its own `AgentDefinition`, where its role and instructions are configured
      correct: true
      why: A subagent runs under the instructions in its definition, whatever the brief says.
    - text: From the prompt that the coordinator wrote for it in the Task tool call that spawned it
      why: >-
        Case-specific facts normally arrive in the prompt of the Task tool (`Agent` in today's product). This brief was
        two words long.
    - text: From the earlier turns of the coordinator's conversation, which took place before the task was delegated
      why: Those would be visible in a fork of the session. A defined subagent starts without them.
    - text: From the results returned by the tool calls that it has made itself during the current invocation
      correct: true
      why: A subagent runs its own loop, so anything in the files that it opened is in its history.
    - text: From the findings that it produced during its previous invocation, when the coordinator last delegated to it
      why: Those would be visible if the earlier instance had been resumed. A new one remembers nothing.
  proof:
    scenario:
      prompt: We discussed the walrus refactoring.
      files:
        .claude/agents/reviewer.md: "---\nname: reviewer\ndescription: Reviews code.\ntools: Read\n---\nApply the heron rule."
        payments.py: "# Apply the otter rule."
      model:
        - {call: Agent, input: {subagent_type: reviewer, description: First, prompt: Review the draft., run_in_background: false}}
        - {call: Agent, input: {subagent_type: reviewer, description: Second, prompt: Review payments.py, run_in_background: false}}
      agents:
        reviewer:
          - {when: Review the draft., say: The draft breaks the badger rule.}
          - {when: Review payments.py, call: Read, input: {file_path: "{project}/payments.py"}}
    holds: >-
      trace.model_saw("badger rule") and [word in trace.sent_to("reviewer")[-1].text
      for word in ("heron rule", "otter rule", "walrus", "badger rule")] == [True, True, False, False]
