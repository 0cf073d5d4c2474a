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
    - text: Reopen the session with `--resume` and carry straight on, relying on the tool results already in its history
      correct: true
      why: The earlier context is still valid and is needed in detail, which is the case for plain resumption.
    - text: >-
        Reopen the session with `--resume` and name the sources that have changed, asking for targeted re-analysis of
        those
      why: That is right when some of the material has been revised. A closed archive has not.
    - text: >-
        Start a new session with a structured summary of the morning's conclusions, leaving any stale tool results
        behind
      why: That is right when the old results are stale or the context is crowded. It would lose the exact passages.
    - text: >-
        Branch the session with `fork_session` and carry on in the copy, keeping the morning's analysis as a baseline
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
    - text: >-
        Set `resume` to the id held for the ticket, so that the earlier turns and their tool results are reloaded as
        they stood
      correct: true
      why: That selects this customer's history, which is still current, and goes on adding to it.
    - text: >-
        Set `continue_conversation`, which reopens the directory's latest session with no id for the service to look up
      why: That suits one person working alone in a directory. Here the latest conversation is probably somebody else's.
    - text: >-
        Branch from the saved conversation with `fork_session`, so that the original stays intact as a record of the
        case
      why: That suits trying an alternative while preserving the original. It would create a second transcript.
    - text: >-
        Start a new session with a structured summary of the case facts, so that fresh lookups replace stale tool
        results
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
    with the new turns added to that same conversation. How should she launch Claude Code?
  options:
    - text: With `--resume` and the session's name, so that the old transcript is loaded, earlier file contents included
      correct: true
      why: >-
        `claude --resume ledger-audit` finds the conversation by its name and appends to it. The code is untouched, so
        what was read still holds.
    - text: With `--continue`, so that the folder's latest conversation carries on in full without a name or an id
      why: >-
        That reopens the latest conversation in the folder, which is right when nothing has intervened. Here it is one
        of Friday's.
    - text: >-
        With `--fork-session` as she reopens `ledger-audit`, so that a second approach starts from the shared baseline
      why: That suits a side experiment. The new turns would go into a copy.
    - text: With `--name ledger-audit`, so that the work is easy to find among the folder's other conversations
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
    - text: >-
        Name the specific files that were modified and ask for targeted re-analysis, keeping the rest of the earlier
        reading
      why: >-
        That is right when a few known files have changed and the rest still holds. Here nothing is left to anchor a
        targeted update.
    - text: Ask for a full re-exploration of the codebase, treating the earlier reading as stale tool results
      correct: true
      why: >-
        None of the earlier reading is valid, and the code is small. The discussion, which is the reason for resuming,
        is kept.
    - text: >-
        Inject a structured summary of the goal and the decisions so far, re-establishing the requirements for the agent
      why: That is right in a fresh session, or after detail has been lost. The agent still has all of it.
    - text: >-
        Ask for the next step of the agreed plan, since session resumption restores the earlier analysis without a
        second reading
      why: That is right when nothing has changed. The agent would act on files that no longer exist.
- id: 1.7-cache-design
  task: "1.7"
  form: c
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    In one session, an engineer studied a service, talked through a Redis cache at length, decided against it, and
    turned to an in-process design. Nobody has edited a file, and the context has never been half full. After session
    resumption by name, the agent quotes the code accurately and remembers everything, yet keeps slipping key expiry and
    connection pools into the new design. What is the likely cause?
  options:
    - text: >-
        The history holds stale tool results from before a colleague's merge, and the agent trusts them over the files
        on disk
      why: That shows as quotations of code that has since been edited. Nothing has been.
    - text: >-
        Compaction reduced the design discussion to a summary, which kept the options considered and lost the reasons
        for the choice
      why: That shows as forgotten specifics after a very long session. The agent remembers everything.
    - text: >-
        The folder's most recent session was the one reopened, and it belongs to a different investigation of the same
        service
      why: >-
        That shows when the latest session is reopened in place of the intended one. This one was chosen by name and
        knows the work.
    - text: >-
        Earlier turns include an approach that was later dropped, which is still part of what the model reads on each
        request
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
    - text: The conclusions that are still known to hold, so that the new session can build on them
      why: Without those, a new session redoes settled work. This summary has them.
    - text: The questions that have yet to be answered, so that the new session knows where to begin
      why: Without those, a new session does not know where to begin. This summary has them.
    - text: The approaches that were tried and ruled out, so that the new session can direct its effort elsewhere
      correct: true
      why: A fresh session knows nothing of dead ends unless it is told, so it walks into them again.
    - text: The sources that have changed since they were read, so that the new session can target its re-analysis
      correct: true
      why: Naming what has been revised directs the agent to check that material and leave the rest.
    - text: The constraints that the client has laid down, so that the new session keeps its research within scope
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
    other, and the second proposal keeps borrowing from the first. They want independent proposals that rest on the full
    analysis. What should they have done?
  options:
    - text: >-
        Use `fork_session` once for each engineer, which copies the conversation so far and leaves both in the same
        directory
      correct: true
      why: >-
        Each fork starts with the whole analysis and never sees the other's turns. `fork_session` is the SDK's option,
        and `--fork-session` the command line's.
    - text: >-
        Create a git worktree for each engineer, so that two approaches can be built and tested without overwriting each
        other
      why: That is needed when parallel attempts edit code, since a fork does not copy the disk. Nobody is editing.
    - text: >-
        Rename the session before each engineer's turn, which makes the right investigation easy to find with `--resume`
      why: >-
        Naming helps when conversations are hard to locate. They found this one, and under any name they would share it.
    - text: >-
        Pass each engineer a structured summary of the other's findings, so that the two designs agree without repeating
        the analysis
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
    - text: >-
        The kind of source that each study consulted, and how likely a second lookup would be to return the same thing
        as the first
      correct: true
      why: >-
        The charters say what they said in March, and the fares do not. Stale tool results left in a history get treated
        as fact.
    - text: >-
        The share of the context window taken by verbose tool results, and the risk of context degradation as turns are
        added
      why: That is a reason to compact or restart a very long session. These two are equally roomy.
    - text: >-
        Whether divergent approaches must start from a shared baseline, which calls for `fork_session` to keep the
        original intact
      why: That decides between resuming and forking. Neither needs preserving.
    - text: >-
        Whether the research goal has changed, since the earlier reasoning would steer a resumed agent towards the old
        question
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
    - text: Fetch the order from the backend a second time, so that the decision rests on the latest delivery status
      correct: true
      why: Resuming restores old tool results and does not refresh them. The parcel may have been delivered since.
    - text: >-
        Ask the customer to restate the problem and the order number, so that `lookup_order` is not called on a guess
      why: That is needed when the history is missing or unclear. It is intact.
    - text: >-
        Condense the earlier turns into a structured summary of the case facts, so that the agreed amount stays
        prominent
      why: That helps when a long history is crowding the context. This one is short.
    - text: >-
        Branch the conversation with `fork_session`, so that a replacement can be explored alongside the agreed refund
      why: That suits comparing alternatives from one starting point. None is wanted.
    - text: >-
        Put the customer through the security questions once more, so that the refund is authorised by the account
        holder
      correct: true
      why: >-
        The earlier check says who was present nine days ago. It is stale evidence about whoever holds the link today.
