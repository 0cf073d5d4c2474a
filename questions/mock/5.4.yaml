- id: 5.4-ninety-minutes-in
  task: "5.4"
  form: a
  scenario: codegen
  lesson: 19-sessions
  section: Findings outlast a session only on disk
  exercise: resume-or-restart
  stem: >-
    After ninety minutes of tracing a bug, a Claude Code session is at 88% of its context, mostly with old search
    listings. Its answers are still precise, nothing that it read has changed, and the conclusions are already in a
    notes file. No more searching is needed. You want to carry straight on with the fix in this same conversation, with
    the agreed approach still in view. What do you do?
  options:
    - text: Hand the search to a subagent
      why: That keeps future search output out of the conversation. It removes nothing that is already there.
    - text: Have Claude record findings in a file
      why: >-
        That protects findings which exist only in the conversation. These are saved, and writing them again frees no
        room.
    - text: Start a new session from a written summary
      why: >-
        That is the better course when much of the history is stale. This history is sound, and you want to stay in it.
    - text: Run `/compact` with a note of what to keep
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
    Early in a session, Claude read `LedgerGateway` and explained its unusual locking correctly. Three hours and some
    two hundred file reads later, it says that "a repository class would typically wrap this in a transaction", and
    gives two different answers about the locks. The transcript shows no compaction and no delegation, and `git status`
    and the log show no edits or commits all day. What is the most likely cause?
  options:
    - text: The subagent never received the earlier findings
      why: That explains generic answers from a newly started subagent. Nothing was delegated.
    - text: The early findings are buried in a long session
      correct: true
      why: >-
        Appeals to typical patterns and inconsistent answers are the marks of context degradation. The specifics are
        present, under hours of other output.
    - text: The compaction summary left the findings out
      why: That explains a sudden loss after the history is condensed. It has not been.
    - text: The files changed after the findings were made
      why: That explains answers that are specific but out of date. The code has not changed.
- id: 5.4-legacy-format-survey
  task: "5.4"
  form: b
  scenario: extraction
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Before designing a schema, you have agents survey an old import system, one for each file format. Each starts with a
    good account of the previous phase and keeps notes, which it rereads. To answer small questions, such as which
    parsers set a currency, an agent opens dozens of long files and needs a line from each. Its window is full before it
    begins its real job of comparing the answers. No process has crashed. What do you change?
  options:
    - text: Export each agent's state and load a manifest on restart
      why: That saves finished work when a process dies. None has.
    - text: Give each agent a scratchpad to consult as it works
      why: >-
        That keeps findings available through a long session. The agents have notes, and the files would still fill
        their windows.
    - text: Pass each agent a summary of the preceding phase
      why: That stops agents from rediscovering earlier results. They already receive one.
    - text: Have each agent delegate its bulk reading to a helper
      correct: true
      why: >-
        A helper reads the files in its own context and returns the few lines that matter. The agent keeps its room for
        the comparison.
- id: 5.4-live-payment-module
  task: "5.4"
  form: c
  scenario: codegen
  lesson: 11-subagents
  section: Findings survive only if you pass them on
  exercise: resume-briefs
  stem: >-
    Claude has spent an hour establishing which of three payment modules is live on this branch. Its context is a third
    full. It is about to start four subagents to examine error handling, and each must know that conclusion from its
    first turn, without opening anything to learn it. The conclusion will be obsolete after tomorrow's merge, and should
    not reach other sessions in this folder. Where should it be put?
  options:
    - text: In a scratchpad file in the working tree
      why: That suits findings to be consulted later in a long session. A subagent would have to open the file.
    - text: In the prompts of the next subagents
      correct: true
      why: >-
        A subagent starts without the parent's conversation. A summary in its prompt is there from the first turn, and
        goes nowhere else.
    - text: In the project's `CLAUDE.md`
      why: That suits lasting facts which every session needs. This one is temporary, and other sessions would load it.
    - text: In the instructions given to `/compact`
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
    A scripted inventory of a large codebase runs one agent for each service. Searches already go to subagents, and no
    window gets more than half full. Even so, late in its run an agent sometimes contradicts a class name that it
    established at the start. Separately, when the build machine rebooted at service 31 of 40, the script began again at
    the first, although thirty reports were on disk. Which changes address these problems?
  options:
    - text: Delegate each narrow question to a subagent
      why: That keeps verbose output away from the main agent. It is being done already.
    - text: Keep a notes file and consult it before answering
      correct: true
      why: A scratchpad gives the agent its exact earlier findings to refer to, however long ago it made them.
    - text: Compact the conversation to free up room
      why: That helps when the window is nearly full. These have room, and a summary may lose the class names.
    - text: Record finished work in a manifest for restarts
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
    A coordinator runs twelve analysis agents in turn. On starting, it reads `state/manifest.json`, skips the agents
    listed there and gives their findings to the rest. Tests with a prepared state folder pass. In production the
    process is killed during the tenth agent, and the restart begins with the first. The folder is on a persistent disk
    and is empty. After uninterrupted runs it holds thirteen files, all stamped with the run's last second. What is the
    repair?
  options:
    - text: Load the saved findings into the remaining agents' prompts
      why: >-
        That is the repair when resumed agents work without the earlier results. The coordinator does this when there is
        something to load.
    - text: Save each agent's findings as soon as it finishes
      correct: true
      why: The timestamps show that state is exported only at the end, which a crashed run never reaches.
    - text: Write the state files to a fixed, agreed location
      why: That is the repair when state exists but the restart cannot find it. The location is fixed already.
    - text: Mark an agent as finished after its file is written
      why: That is the repair when a manifest lists a file that does not exist. Here there is no manifest either.
