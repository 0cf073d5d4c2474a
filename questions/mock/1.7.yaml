- id: 1.7-after-lunch
  task: "1.7"
  form: a
  scenario: research
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    An analyst spends the morning with an agent on a closed archive of 1990s court judgments, and stops for lunch midway
    through a comparison. The context is a third full, and the remaining work depends on exact passages already read.
    She wants to finish that comparison and keep a single record of it. What should she do on her return?
  options:
    - text: Resume the session with `--resume`, and carry on the research as before from where it stopped
      correct: true
      why: The earlier context is still valid and is needed in detail, which is the case for plain resumption.
    - text: Resume the session with `--resume`, and tell the agent which sources have changed since it read them
      why: That is right when some of the material has been revised. A closed archive has not.
    - text: Start a new session, and open it with a structured summary of the conclusions reached in the earlier one
      why: That is right when the old results are stale or the context is crowded. It would lose the exact passages.
    - text: Fork the session with `fork_session`, and carry on the research in the copy that this creates
      why: >-
        That is right for trying another direction while keeping the original. She wants one line of work and one
        record.
- id: 1.7-customer-returns
  task: "1.7"
  form: a
  scenario: support
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    A support service runs hundreds of Agent SDK conversations an hour from one working directory, and saves each one's
    id against its ticket. A customer whose connection dropped two minutes ago returns to finish an exchange. Nothing
    about the order has changed, and compliance wants exactly one transcript for each ticket. How should the service
    pick up the conversation?
  options:
    - text: Resume the session by its stored identifier, adding the new message to the history it already holds
      correct: true
      why: That selects this customer's history, which is still current, and goes on adding to it.
    - text: Continue the most recent session in the working folder, adding the new message to that session's history
      why: That suits one person working alone in a directory. Here the latest conversation is probably somebody else's.
    - text: Fork the session from its stored identifier, adding the new message to a copy of its history
      why: That suits trying an alternative while preserving the original. It would create a second transcript.
    - text: Open a new session, with the case notes attached to the first prompt alongside the new message
      why: That suits a return after days, when the lookups are stale. It too would create a second transcript.
- id: 1.7-monday-morning
  task: "1.7"
  form: b
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    On Thursday an engineer started a Claude Code session named `ledger-audit`. On Friday she used the same folder for
    two unrelated sessions. The ledger code is untouched. On Monday she wants to take Thursday's investigation further,
    with the new turns added to that same conversation. Which command does she run?
  options:
    - text: >-
        `claude --resume ledger-audit`
      correct: true
      why: This finds the conversation by its name and appends to it.
    - text: >-
        `claude --continue`
      why: >-
        That reopens the latest conversation in the folder, which is right when nothing has intervened. Here it is one
        of Friday's.
    - text: >-
        `claude --resume ledger-audit --fork-session`
      why: That suits a side experiment. The new turns would go into a copy.
    - text: >-
        `claude --name ledger-audit`
      why: That is how a conversation gets its name at the start. It would begin an empty one.
  proof:
    scenario:
      prompt: Thursday's ledger work.
      args: [--name, ledger-audit]
      then:
        - {prompt: Friday's other work.}
        - {prompt: Monday's ledger work., args: [--resume, ledger-audit]}
        - {prompt: Recap., args: [--resume, ledger-audit]}
    holds: >-
      [text in trace.sent_to()[-1].text for text in ("Thursday's ledger", "Friday's other", "Monday's ledger")]
      == [True, False, True]
- id: 1.7-vendor-drop
  task: "1.7"
  form: d
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    You resume a session for its long, nuanced discussion of requirements, which the agent still recalls well. It also
    skimmed a small vendor library, the only code in the project. The vendor has since shipped a rewrite in which no
    file, name or layout survives, with no account of what became what. Plenty of context is free. What should your
    first message do?
  options:
    - text: Name the files that have changed, and ask the agent to reread each of them before it continues
      why: >-
        That is right when a few known files have changed and the rest still holds. Here nothing is left to anchor a
        targeted update.
    - text: Ask the agent to explore the whole codebase again, rebuilding its understanding from the files as they stand
      correct: true
      why: >-
        None of the earlier reading is valid, and the code is small. The discussion, which is the reason for resuming,
        is kept.
    - text: Restate for the agent the goal of the work and the decisions that have been made so far
      why: That is right in a fresh session, or after detail has been lost. The agent still has all of it.
    - text: Ask the agent to pick up the plan where it stopped and carry out the next step in it
      why: That is right when nothing has changed. The agent would act on files that no longer exist.
- id: 1.7-cache-design
  task: "1.7"
  form: c
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    In one session, an engineer studied a service, worked through a plan for a Redis cache at length, decided against
    it, and turned to an in-process design. No file has been edited, and the context is under half full. After session
    resumption by name, the agent quotes the code accurately and remembers everything, yet keeps slipping key expiry and
    connection pools into the new design. What is the likely cause?
  options:
    - text: >-
        The conversation history holds tool results with file contents that have gone out of date since they were read
      why: That shows as quotations of code that has since been edited. Nothing has been.
    - text: The conversation history was compacted into a summary, and some detail from the earlier turns was lost
      why: That shows as forgotten specifics after a very long session. The agent remembers everything.
    - text: >-
        The conversation history that the session loaded belongs to a different investigation from the one now being
        pursued
      why: >-
        That shows when the latest session is reopened in place of the intended one. This one was chosen by name and
        knows the work.
    - text: The conversation history includes turns spent on an approach that was tried earlier and then abandoned
      correct: true
      why: >-
        The rejected design is still in the context and goes on influencing it. A fork from the shared analysis would
        have kept the two apart.
- id: 1.7-handover-to-fresh
  task: "1.7"
  form: c
  scenario: research
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    A month-old research session is full of stale tool results, so you start afresh from a structured summary. It gives
    the established results, the open points and the client's conditions, and the agent respects all three. But it
    spends an hour on a customs database that its predecessor found useless, and trusts the summary's figure from a
    ministry table that you know was reissued last week. What did the summary lack?
  options:
    - text: The conclusions that were reached in the earlier session and are still known to hold now
      why: Without those, a new session redoes settled work. This summary has them.
    - text: The questions that were raised in the earlier session and have yet to be answered
      why: Without those, a new session does not know where to begin. This summary has them.
    - text: The approaches that were tried in the course of the earlier session and then ruled out
      correct: true
      why: A fresh session knows nothing of dead ends unless it is told, so it walks into them again.
    - text: The sources whose contents have changed since the agent read them during the earlier session
      correct: true
      why: Naming what has been revised directs the agent to check that material and leave the rest.
    - text: The constraints that the client has laid down for the research and that the work must observe
      why: Without those, a new session can produce work that is out of scope. This summary has them.
- id: 1.7-two-proposals
  task: "1.7"
  form: d
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    After an hour of analysis in a session named `orders-review`, two engineers each want a written proposal: one for
    event sourcing, one for plain tables. Neither will edit any file. Both use `--resume` on that session, one after the
    other, and the second proposal keeps borrowing from the first. They wanted two independent sessions, both resting on
    the full analysis. What should they have done?
  options:
    - text: Fork the original session, giving each a branch with its own conversation history from that point on
      correct: true
      why: >-
        Each fork starts with the whole analysis and never sees the other's turns. `fork_session` is the SDK's option,
        and `--fork-session` the command line's.
    - text: Give each session a separate working copy of the files, in which it makes its own edits
      why: That is needed when parallel attempts edit code, since a fork does not copy the disk. Nobody is editing.
    - text: Give each session a name of its own, by which it can be found again and resumed later
      why: >-
        Naming helps when conversations are hard to locate, but it copies no history. Renamed, this session would still
        be shared, and a new one would start without the analysis.
    - text: Give each session a structured summary of what the other has learnt in the course of its work
      why: That suits lines of work that should converge. These are meant to stay independent.
  proof:
    scenario:
      prompt: Analyse the orders module.
      args: [--session-id, 7b0c5a52-3f0e-4c1d-9a64-2e8d1f6b4c90]
      then:
        - {prompt: Propose event sourcing., args: [--resume, 7b0c5a52-3f0e-4c1d-9a64-2e8d1f6b4c90, --fork-session]}
        - {prompt: Propose plain tables., args: [--resume, 7b0c5a52-3f0e-4c1d-9a64-2e8d1f6b4c90, --fork-session]}
    holds: >-
      [text in trace.sent_to()[-1].text for text in ("the orders module", "event sourcing", "plain tables")]
      == [True, False, True]
- id: 1.7-two-dormant-studies
  task: "1.7"
  form: d
  scenario: research
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    Two studies were paused in March, each with its context about 30% full. Both will continue on their original
    questions, and nobody needs the old transcripts unaltered. One had been reading medieval charters, the other live
    airline fares. The lead chooses session resumption for the first, and a fresh start from a structured summary for
    the second. What justifies treating them differently?
  options:
    - text: How much of the evidence that the earlier session gathered is still current when the work starts again
      correct: true
      why: >-
        The charters say what they said in March, and the fares do not. Stale tool results left in a history get treated
        as fact.
    - text: How much of the context window is already used by the conversation history of the earlier session
      why: That is a reason to compact or restart a very long session. These two are equally roomy.
    - text: Whether the original session must be left as it stands, with no new turns added to its history
      why: That decides between resuming and forking. Neither needs preserving.
    - text: Whether the new work is on the same research question that the earlier session was investigating
      why: That is a reason to begin afresh for an unrelated task. Both keep their questions.
- id: 1.7-nine-days-later
  task: "1.7"
  form: b
  scenario: support
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    A support session is resumed nine days after it paused, when someone opens the ticket's link on an unfamiliar device
    and types "Go ahead with what we agreed". The short, clear history shows a successful security check, a parcel
    marked "in transit", and an agreement to refund it if it never came. No alternative was discussed or is wanted. What
    should the agent do before it pays out?
  options:
    - text: Fetch the order's current state again with a new lookup, and continue the case from that result
      correct: true
      why: Resuming restores old tool results and does not refresh them. The parcel may have been delivered since.
    - text: Ask the customer to restate the problem, and continue the case from the description they now give
      why: That is needed when the history is missing or unclear. It is intact.
    - text: Condense the earlier turns of the conversation into a summary, and continue the case from that summary
      why: That helps when a long history is crowding the context. This one is short.
    - text: Branch the session from its current point, and try another remedy for the problem in that branch
      why: That suits comparing alternatives from one starting point. None is wanted.
    - text: Verify the customer's identity again, checking the details they give against those held on the account
      correct: true
      why: >-
        The earlier check says who was present nine days ago. It is stale evidence about whoever holds the link today.
