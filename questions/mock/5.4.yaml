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
    - text: Use subagent delegation for the search, so that verbose discovery output stays out of the main conversation
      why: That keeps future search output out of the conversation. It removes nothing that is already there.
    - text: >-
        Have Claude keep key findings in a scratchpad file and consult it later, so that they survive context
        degradation
      why: >-
        That protects findings which exist only in the conversation. These are saved, and writing them again frees no
        room.
    - text: Start a new session from a structured summary, giving up the old history along with its stale tool results
      why: >-
        That is the better course when much of the history is stale. This history is sound, and you want to stay in it.
    - text: >-
        Run `/compact` with instructions on what to keep, so that work continues from a summary that may omit other
        details
      correct: true
      why: >-
        Compaction replaces the verbose history with a summary, and the instructions steer what that summary keeps. The
        session continues with room to work.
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
    two different answers about the locks. The transcript shows no compaction or delegation, and git shows no edits or
    commits all day. What is the most likely cause?
  options:
    - text: >-
        Isolated context: a subagent does not inherit the conversation, and its prompt named the task without the
        earlier findings
      why: That explains generic answers from a newly started subagent. Nothing was delegated.
    - text: >-
        Context degradation: the model makes less reliable use of what it has already read as a session grows longer
      correct: true
      why: >-
        Appeals to typical patterns and inconsistent answers are the marks of context degradation. The specifics are
        present, under hours of other output.
    - text: >-
        Progressive summarization: condensing the history to free space replaced exact names and values with a general
        description
      why: That explains a sudden loss after the history is condensed. It has not been.
    - text: >-
        Stale tool results: the session still holds files as they were before a colleague's refactoring was merged
      why: That explains answers that are specific but out of date. The code has not changed.
- id: 5.4-legacy-format-survey
  task: "5.4"
  form: b
  scenario: extraction
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Before designing a schema, you have agents survey an old import system, one per file format. Each starts with a good
    account of the previous phase, and keeps and rereads notes. For small questions, such as which parsers set a
    currency, an agent opens dozens of long files for one line each. Its context window fills before it can compare the
    answers, its real job. No process has crashed. What do you change?
  options:
    - text: >-
        Have each agent export its state to a known location, and load a manifest of those exports for crash recovery
      why: That saves finished work when a process dies. None has.
    - text: >-
        Have each agent record key findings in a scratchpad file, and consult it on later questions to counter context
        degradation
      why: >-
        That keeps findings available through a long session. The agents have notes, and the files would still fill
        their windows.
    - text: >-
        Summarise the key findings of the preceding exploration phase, and inject them into each agent's initial context
      why: That stops agents from rediscovering earlier results. They already receive one.
    - text: >-
        Use subagent delegation for each specific question, and have the agent work from the short findings sent back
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
    - text: In a scratchpad file in the working tree, where key findings persist across context boundaries
      why: That suits findings to be consulted later in a long session. A subagent would have to open the file.
    - text: In a structured summary of this exploration phase, written into each subagent's initial prompt
      correct: true
      why: >-
        A subagent starts without the parent's conversation. A summary in its prompt is there from the first turn, and
        goes nowhere else.
    - text: In the project-level `CLAUDE.md`, which is loaded into context automatically at start-up
      why: That suits lasting facts which every session needs. This one is temporary, and other sessions would load it.
    - text: In the instructions given to `/compact`, so that it is kept in the summary of the conversation history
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
    A scripted inventory of a large codebase runs one agent per service. Searches already go to subagents, and no
    context window gets more than half full. Even so, late in its run an agent sometimes contradicts a class name that
    it established at the start. Separately, after a reboot at service 31 of 40, the script began again at the first,
    although thirty reports were on disk. Which changes address these problems?
  options:
    - text: >-
        Use subagent delegation for each narrow question, so that verbose search output stays out of the agent's context
      why: That keeps verbose output away from the main agent. It is being done already.
    - text: Have each agent record key findings in a scratchpad file, and consult it before answering later questions
      correct: true
      why: A scratchpad gives the agent its exact earlier findings to refer to, however long ago it made them.
    - text: >-
        Run `/compact` whenever verbose discovery output builds up, and carry on exploring in the room that this frees
      why: That helps when the window is nearly full. These have room, and a summary may lose the class names.
    - text: >-
        Record finished work and the location of its state in a manifest, so that the coordinator can load it on resume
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
    uninterrupted runs it holds thirteen files, all stamped with the run's last second. What is the repair?
  options:
    - text: >-
        Load the manifest on resume and inject its findings into the remaining agents' prompts, so that no work is done
        twice
      why: >-
        That is the repair when resumed agents work without the earlier results. The coordinator does this when there is
        something to load.
    - text: Save state whenever an agent returns, which means rewriting the manifest many times before the job is over
      correct: true
      why: >-
        The timestamps show that state is exported only at the end, which a crashed run never reaches. Saving as each
        agent finishes leaves something to resume from.
    - text: >-
        Move the structured state exports to a known location on durable storage, so that a restarted coordinator finds
        them
      why: >-
        That is the repair when state is written but the restart cannot find it. The location is fixed and persistent
        already.
    - text: Reorder the existing writes to put state files before the manifest, which then never lists a missing file
      why: >-
        That is the repair when a manifest lists a file that does not exist. In either order these writes come at the
        end, which a crashed run never reaches.
