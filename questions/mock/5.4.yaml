- id: 5.4-ninety-minutes-in
  task: "5.4"
  form: a
  scenario: codegen
  lesson: 19-sessions
  section: Findings outlast a session only on disk
  exercise: resume-or-restart
  stem: >-
    After ninety minutes tracing a bug, a Claude Code session has filled 88% of its context window, mostly with old
    search listings. Its answers are still precise, nothing it read has changed, and its conclusions are in a notes
    file. No more searching is needed. You want to make the fix in this same conversation, with the agreed approach
    still in view. What do you do?
  options:
    - text: Hand the search to a subagent, which runs it in its own context and reports back the result
      why: That keeps future search output out of the conversation. It removes nothing that is already there.
    - text: Have Claude record its findings in a scratchpad file on disk as it goes through the work
      why: >-
        That protects findings which exist only in the conversation. These are saved, and writing them again frees no
        room.
    - text: Start a new session and give it a written summary of the work as its opening context
      why: >-
        That is the better course when much of the history is stale. This history is sound, and you want to stay in it.
    - text: Run `/compact` in the current session, with a note telling it what to keep as it condenses
      correct: true
      why: >-
        Compaction replaces the verbose history with a summary, and the note steers what that summary keeps. The session
        continues with room to work.
  proof:
    scenario:
      files: {listing.txt: walrus-listing}
      allow: [Bash]
      prompt: [Trace the bug., "Anything else?", /compact Keep the heron approach., Make the fix.]
      model: [{call: Bash, input: {command: cat listing.txt}}, {say: Traced.}, {say: Nothing else.}]
      summary: We agreed on the otter fix.
    holds: >-
      trace.model_saw("walrus-listing") and any("Keep the heron approach" in r.text and "walrus-listing" in r.text for r in trace.requests)
      and [text in trace.sent_to()[-1].text for text in ("Make the fix", "otter fix", "walrus-listing")] == [True, True, False]
- id: 5.4-typical-repository
  task: "5.4"
  form: a
  scenario: codegen
  lesson: 19-sessions
  section: Findings outlast a session only on disk
  exercise: resume-or-restart
  stem: >-
    Early in a session, Claude read `LedgerGateway` and explained its unusual locking correctly. Three hours and two
    hundred file reads later, it says that "a repository class would typically wrap this in a transaction", and gives
    two different answers about the locks. The transcript shows no compaction or subagent delegation, and git shows no
    edits or commits all day. What is the most likely cause?
  options:
    - text: The subagent started with its own separate context and never received the earlier findings in its prompt
      why: That explains generic answers from a newly started subagent. Nothing was delegated.
    - text: The early findings are buried in a long session, beneath everything added to the context since then
      correct: true
      why: >-
        Appeals to typical patterns and inconsistent answers are the marks of context degradation. The specifics are
        present, under hours of other output.
    - text: The summary that replaced the conversation history during compaction left the findings out of its account
      why: That explains a sudden loss after the history is condensed. It has not been.
    - text: The files changed on disk after the findings were made, and the findings describe the earlier versions
      why: That explains answers that are specific but out of date. The code has not changed.
- id: 5.4-legacy-format-survey
  task: "5.4"
  form: b
  scenario: extraction
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Before designing a schema, you have top-level agents survey an old import system, one per file format. Each starts
    with a good account of the previous phase, and keeps and rereads notes. For small questions, such as which parsers
    set a currency, an agent opens dozens of long files for one line each. Its context window fills before it can
    compare the answers, its real job. No process has crashed. What do you change?
  options:
    - text: Export each agent's state to a file and load a manifest of that state when the run restarts
      why: That saves finished work when a process dies. None has.
    - text: Give each agent a scratchpad file in which it keeps notes and consults them as it works
      why: >-
        That keeps findings available through a long session. The agents have notes, and the files would still fill
        their windows.
    - text: Pass each agent a summary of the preceding phase, placed in its prompt when it starts work
      why: That stops agents from rediscovering earlier results. They already receive one.
    - text: Have each agent delegate its bulk reading to a helper subagent that reports back what it finds
      correct: true
      why: >-
        A subagent reads the files in its own context and returns the few lines that matter. The agent keeps its room
        for the comparison.
- id: 5.4-live-payment-module
  task: "5.4"
  form: c
  scenario: codegen
  lesson: 11-subagents
  section: Findings survive only if you pass them on
  exercise: resume-briefs
  stem: >-
    Claude has spent an hour, and a third of its context window, establishing which of three payment modules is live on
    this branch. It will now spawn four subagents to examine error handling. Each must know that conclusion from its
    first turn, without opening anything. The conclusion expires with tomorrow's merge, and should not reach other
    sessions in this folder. Where should it be put?
  options:
    - text: In a scratchpad file in the working tree, which Claude reads back as the work goes on
      why: That suits findings to be consulted later in a long session. A subagent would have to open the file.
    - text: In the prompts of the next subagents, as part of the context that they receive on starting
      correct: true
      why: >-
        A subagent starts without the parent's conversation. A summary in its prompt is there from the first turn, and
        goes nowhere else.
    - text: In the project's `CLAUDE.md`, which Claude Code loads into context at the start of each session
      why: That suits lasting facts which every session needs. This one is temporary, and other sessions would load it.
    - text: In the instructions given to `/compact`, which guide the summary that it writes of the conversation
      why: Those steer the summary of the main conversation when it is full. Subagents do not receive that summary.
  proof:
    scenario:
      prompt: The walrus module is dead.
      files: {NOTES.md: The otter module is dead.}
      model:
        - {call: Agent, input: {subagent_type: general-purpose, description: Errors, prompt: The heron module is live., run_in_background: false}}
      agents: {general-purpose: [{say: Checked.}]}
    holds: >-
      [text in trace.sent_to("general-purpose")[0].text for text in ("heron module", "walrus module", "otter module")]
      == [True, False, False]
- id: 5.4-migration-inventory
  task: "5.4"
  form: c
  scenario: codegen
  lesson: 19-sessions
  section: A manifest lets a crashed job carry on
  exercise: survey-manifest
  stem: >-
    A scripted inventory of a large codebase runs one agent per service. Searches and other small enquiries already go
    to subagents, and no context window gets more than half full. Even so, there are signs of context degradation: late
    in its run an agent sometimes contradicts a class name that it established at the start. Separately, after a reboot
    at service 31 of 40, the script began again at the first, although thirty reports were on disk. Which changes
    address these problems?
  options:
    - text: Delegate each narrow question to a subagent, which investigates in its own context and returns the answer
      why: That keeps verbose output away from the main agent. It is being done already.
    - text: Keep notes on the findings in a scratchpad file and consult it before answering each question
      correct: true
      why: A scratchpad gives the agent its exact earlier findings to refer to, however long ago it made them.
    - text: Run `/compact` on the conversation, condensing its history into a summary that frees up room in context
      why: That helps when the window is nearly full. These have room, and a summary may lose the class names.
    - text: Record each finished piece of work in a manifest that is read when the run restarts
      correct: true
      why: The coordinator can load it on starting, skip the completed services and pass their findings on.
- id: 5.4-nothing-to-resume
  task: "5.4"
  form: d
  scenario: research
  lesson: 19-sessions
  section: A manifest lets a crashed job carry on
  exercise: survey-manifest
  stem: >-
    A coordinator runs twelve analysis agents in turn. For crash recovery it reads `state/manifest.json`, skips the
    agents listed there and passes their findings to the rest. Tests with a prepared state folder pass. In production, a
    run killed during the tenth agent restarts from the first. The folder, on a persistent disk, is empty. After
    uninterrupted runs it holds twelve state files and the manifest, created in that order within the run's last second.
    What is the repair?
  options:
    - text: Load the saved findings into the prompts of the remaining agents when those agents are started
      why: >-
        That is the repair when resumed agents work without the earlier results. The coordinator does this when there is
        something to load.
    - text: Save each agent's findings to disk as soon as that agent finishes its part of the work
      correct: true
      why: The timestamps show that state is exported only at the end, which a crashed run never reaches.
    - text: Write the state files to a fixed, agreed location that is the same on every run
      why: That is the repair when state exists but the restart cannot find it. The location is fixed already.
    - text: Mark an agent as finished only after the file holding its state has been written to disk
      why: >-
        That is the repair when a manifest lists a file that does not exist. This manifest is already written after the
        state files, and a crashed run leaves neither.
