- id: 19-morning-after
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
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
    Last month you analysed the checkout in a session named `totals`. The code has since been rewritten, so you analysed
    it afresh in an unnamed session, the latest in this folder, and noted its id. Now you want to discuss a risky
    redesign on top of that work. Tomorrow you will weigh a rival design from the same starting point, with no trace of
    today's. Which command do you run today?
  options:
    - text: "`claude --resume totals`"
      why: That is for carrying on a named line of work. This one describes code that no longer exists.
    - text: "`claude --resume totals --fork-session`"
      why: That is right when the named session holds the analysis that you want. Here it would branch from the stale one.
    - text: "`claude --continue --fork-session`"
      correct: true
      why: It copies the latest session and leaves the original as it was, for you to fork by its id tomorrow.
    - text: "`claude --continue`"
      why: >-
        That is for carrying on what you were last doing. Today's discussion would become part of tomorrow's starting
        point.
  proof:
    scenario:
      prompt: Stale analysis.
      args: [--name, totals]
      then:
        - {prompt: Fresh analysis., args: [--session-id, 7d1c5f0e-3b52-4c1a-9e44-0a6b2f8d9c11]}
        - {prompt: Risky redesign., args: [--continue, --fork-session]}
        - {prompt: Rival design., args: [--resume, 7d1c5f0e-3b52-4c1a-9e44-0a6b2f8d9c11, --fork-session]}
    holds: >-
      all('Fresh analysis' in r.text and 'Stale analysis' not in r.text for r in trace.requests[2:4])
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
    Claude has mapped a billing system by reading it directly, and its conclusions are saved in a notes file. The
    session's window is nine tenths full, mostly with listings that it no longer needs. It has drafted briefs for three
    Explore subagents, each with those conclusions, a separate question and a request for short, cited findings. It must
    then combine their answers. What should change?
  options:
    - text: Put a summary of the first phase in their prompts.
      why: That is for subagents that would start without an earlier finding. These briefs already carry the conclusions.
    - text: Compact the main conversation before they start.
      correct: true
      why: >-
        The main agent needs room to work with the answers. Between phases, with the findings on disk, the listings can
        go safely.
    - text: Have them return structured facts with locations.
      why: >-
        That is for replies that are long or untraceable. The briefs ask for this already, and the window is full
        without them.
    - text: Divide the questions so that they overlap less.
      why: That is for subagents that were asked the same thing. Each of these has its own question.
  proof:
    scenario:
      prompt: [Map it., /compact, Go on.]
      model: [{call: Bash, input: {command: seq 7000 7100}}, {say: Mapped.}]
      allow: [Bash]
      summary: Version one is dead code.
    holds: >-
      'dead code' in trace.sent_to()[-1].text and '7049\n7050' not in trace.sent_to()[-1].text.replace('\\n', '\n')
      and any('7049\n7050' in request.text.replace('\\n', '\n') for request in trace.sent_to())
