- id: 19-morning-after
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: A resumed session remembers the old file
  exercise: resume-or-restart
  stem: >-
    Yesterday Claude read 60 modules to trace a double charge, and used a fifth of its context window. Overnight a merge
    touched two of them. Today you want to follow the same lead, which depends on details from many of the 60. What do you
    do with yesterday's session?
  options:
    - text: Resume it, and name the edited files.
      correct: true
      why: Fifty-eight reads still hold. The other two are replayed as they were, until the model reads them again.
    - text: Replace it with a new one that gets a summary.
      why: That is right when most of the reads have gone stale. Here it would discard detail that you need.
    - text: Fork it, once for each candidate fix.
      why: That suits comparing alternatives. You have one lead, and a fork carries the same two stale reads.
    - text: Resume it, and compact with a focus.
      why: That helps when the window is nearly full. It would lose detail, and correct nothing.
  proof:
    scenario:
      files: {charge.py: "RETRIES = 3"}
      args: [--name, charge]
      model: [{call: Read, input: {file_path: charge.py}}]
      then: [{setup: ["echo 'RETRIES = 7' > charge.py"], args: [--resume, charge]}]
    holds: "'RETRIES = 3' in trace.requests[-1].text and not trace.model_saw('RETRIES = 7')"
- id: 19-which-flags
  task: "1.7"
  scenario: codegen
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    You analysed the checkout in a session named `totals`, and then fixed a typo in another one in the same folder. Now
    you want to discuss a risky redesign on top of the analysis. Tomorrow you will weigh a rival design from the same
    starting point, with no trace of today's. Which command do you run today?
  options:
    - text: "`claude --resume totals`"
      why: That is for carrying on one line of work. Today's discussion would become part of tomorrow's starting point.
    - text: "`claude --resume totals --fork-session`"
      correct: true
      why: It copies the analysis and leaves the original as it was. Add `--name` to tell the two apart later.
    - text: "`claude --continue --fork-session`"
      why: That branches from the latest session, which is right when the analysis came last. Here the typo did.
    - text: "`claude --continue`"
      why: That is the quick way back into what you were last doing, which was the typo.
  proof:
    scenario:
      prompt: Analyse the checkout.
      args: [--name, totals]
      then:
        - {prompt: Fix my typo.}
        - {prompt: Risky redesign., args: [--resume, totals, --fork-session, --name, risky]}
        - {prompt: Rival design., args: [--resume, totals]}
    holds: >-
      'Analyse the checkout' in trace.requests[2].text and 'Fix my typo' not in trace.requests[2].text
      and 'Risky redesign' not in trace.requests[3].text
- id: 19-wrong-figure
  task: "5.1"
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    In turn 3 a customer is promised 62.40 by 9 March. In turn 70 the agent offers "about 60, soon". The logged request
    for turn 70 is short: a paragraph that stands in for turns 1 to 60, and ten full turns. Neither figure is in it. Such
    chats outgrow the window even with lean tool results. What do you change?
  options:
    - text: Send extracted values in a block of their own.
      correct: true
      why: Values that your code holds and sends every time never pass through the summariser.
    - text: Cut each lookup down to the fields in use.
      why: That is the cure when wide records fill the window. These results are lean, and summaries would still be needed.
    - text: Move the main points to the top, under headings.
      why: That helps when a fact is present in a long input and is overlooked. This one is absent.
    - text: Send all of the earlier turns with each request.
      why: That is the default, for as long as the history fits. This one does not.
- id: 19-overlooked-reports
  task: "5.1"
  scenario: research
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A synthesis agent gets nine terse reports, joined end to end, well within its budget. Its output draws on the first
    two and the last, however you order them. It also presents a 2019 price as current; the report gave only the number.
    Which two changes address these faults?
  options:
    - text: Have the subagents drop their reasoning and return only scored claims.
      why: That is for verbose reports and a tight budget. These are terse already, and they fit.
    - text: Open the input with an overview, and give each part a heading.
      correct: true
      why: The omissions follow position, so put what matters at the start and make the rest easy to find.
    - text: Have the subagents attach a date and a source to each claim.
      correct: true
      why: The synthesis cannot supply a date that it was never given.
    - text: Give each subagent a separate part of the topic to cover.
      why: That cures reports that duplicate each other or leave gaps. Here the material arrived and went unused.
- id: 19-reclaimed-machine
  task: "5.4"
  scenario: codegen
  lesson: 19-sessions
  section: A manifest lets a crashed job carry on
  exercise: survey-manifest
  stem: >-
    A script maps a monorepo with 30 short-lived agents, one after another. Their answers are accurate, and none comes
    near its context limit. About once a night the process is killed, and the script then pays for the first 20 or so
    all over again. What do you add?
  options:
    - text: A compaction, with a focus, between one package and the next
      why: That frees room in one long session. None of these is short of room, and it does not record progress.
    - text: A subagent for each search that produces a lot of output
      why: That protects a conversation from noise. Its results would die with the process too.
    - text: A notes file that each agent consults before it answers
      why: That counters answers that drift from earlier findings. It does not tell the script which agents to skip.
    - text: An index of saved results that the coordinator loads
      correct: true
      why: With a manifest, a new process skips finished work and hands its findings to the agents that remain.
- id: 19-second-phase
  task: "5.4"
  scenario: productivity
  lesson: 19-sessions
  section: Findings outlast a session only on disk
  exercise: survey-manifest
  stem: >-
    Claude has established that `billing_v1` is dead code, and still says so when asked. It then starts three Explore
    subagents, each with a different one-line question about refunds. All three spend most of their turns in
    `billing_v1`. Their replies are brief and well cited. What should change?
  options:
    - text: Put a summary of the first phase in their prompts.
      correct: true
      why: These subagents start without the main conversation, so a finding reaches them only if it is handed over.
    - text: Compact the main conversation before they start.
      why: That is for a main conversation that is filling up. These subagents do not receive it, long or short.
    - text: Have them return structured facts with locations.
      why: That is for replies that are long or untraceable. The waste here comes before the reply.
    - text: Divide the questions so that they overlap less.
      why: That is for subagents that were asked the same thing. Each would still not know what to pass over.
  proof:
    scenario:
      prompt: billing_v1 is dead code.
      allow: [Agent]
      model: [{call: Agent, input: {subagent_type: Explore, description: Refunds, prompt: Trace the refunds.}}]
    holds: trace.model_saw("Trace the refunds", "Explore") and not trace.model_saw("billing_v1", "Explore")
