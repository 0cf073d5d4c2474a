- id: 1.7-two-sketches
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    An engineer has Claude Code analyse a module in a session named `base`. She runs `claude -p --resume base "Sketch a
    mocking strategy"`, and when that has finished, `claude -p --resume base "Sketch a container strategy"`. The next
    day she resumes `base` once more and asks for a recap. The conversation has never been compacted. What is in the
    history that the model receives?
  options:
    - text: The shared analysis and nothing said afterwards
      why: That would be so if she had added `--fork-session` to both commands.
    - text: The shared analysis and the first approach
      why: That would be so if only the container command had been forked.
    - text: The shared analysis and the second approach
      why: That would be so if only the mocking command had been forked.
    - text: The shared analysis and both of the approaches
      correct: true
      why: >-
        Resuming appends to the same conversation, so the second sketch also saw the first. Independent branches need a
        fork.
  proof:
    scenario:
      prompt: Analyse the orders module.
      args: [--name, base]
      then:
        - {prompt: Sketch a mocking strategy, args: [--resume, base]}
        - {prompt: Sketch a container strategy, args: [--resume, base]}
        - {prompt: Recap., args: [--resume, base]}
    holds: all(text in trace.sent_to()[-1].text for text in ("the orders module", "mocking strategy", "container strategy"))
- id: 1.7-five-investigations
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    An engineer keeps five investigations going in one repository and switches among them daily, from a shell script.
    The code under study is frozen, each investigation follows a single line, and each works well once reopened. Her
    trouble is getting back to the right one: `--continue` lands in whichever came last, and she keeps pasting the wrong
    UUID. Which habit would help most?
  options:
    - text: Give each session a name when it starts
      correct: true
      why: "`--resume` accepts a name, so she can return to a particular conversation by a label that means something."
    - text: Fork a session before each experiment
      why: That keeps a baseline clean while alternatives are tried. It would give her more ids to confuse.
    - text: Write a summary at the end of each session
      why: That prepares for a fresh start when a history goes stale. Hers stay valid.
    - text: List the changed files on returning to a session
      why: That matters when code moves on between sittings. This code is frozen.
- id: 1.7-case-and-rebuttal
  task: "1.7"
  scenario: research
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: resume-or-restart
  stem: >-
    A session has read forty papers on congestion charging and has ample room left. The client wants the strongest case
    for a charge, followed by a rebuttal that answers that case point by point and in its own words. Both pieces must
    quote the papers closely, and you do not want to carry text between conversations. How should they be produced?
  options:
    - text: Two forks of the existing session
      why: That suits alternatives that must not influence each other. This rebuttal has to see the case.
    - text: Two successive turns in the existing session
      correct: true
      why: The second piece depends on the first, and both need the detailed reading, so one history serves.
    - text: Two new sessions given the same summary
      why: That suits a baseline that is stale or too large. A summary would lose the quotations.
    - text: Two new sessions given no prior findings
      why: That suits an independent replication. It would repeat all the reading.
- id: 1.7-renamed-overnight
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    Yesterday an agent read 80 files and mapped a service in detail. Overnight a colleague split one of them, `tax.py`,
    in two. You resume the session, whose context is 40% full and free of false starts, and the agent proposes an edit
    to a function at its old location. Everything else that it says is accurate. What is the most economical remedy?
  options:
    - text: Tell the session what has changed on disk
      correct: true
      why: >-
        A resumed session holds what it read at the time. Pointing to the split lets it reread two files and keep the
        other 79.
    - text: Replace the session with a freshly briefed one
      why: >-
        That is right when most of the earlier results are stale. Here it would throw away a map that is nearly all
        valid.
    - text: Compact the session to free some of its context
      why: That is right when the window is filling up. The summary would repeat the old location.
    - text: Go back to the session from which this one was forked
      why: That is right when a branch has gone down a bad path. Any earlier history would have the old file too.
- id: 1.7-auditors-copy
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    Yesterday a session analysed your permissions code in great detail, and no file has changed since. An auditor will
    pick up that same session tomorrow, and must find nothing in it after the analysis. Today you want to talk through a
    speculative redesign, which depends on dozens of exact lines that the session read. What should you do with the
    session?
  options:
    - text: Resume it, and list the files that were edited
      why: >-
        That is right when a few files have changed since they were read. None has, and your turns would be added to the
        auditor's history.
    - text: Fork it, and leave the original as it stands
      correct: true
      why: A fork starts with the whole history, exact lines included, and its turns go into a new session.
    - text: Replace it with a new one seeded with a summary
      why: >-
        That is right when most of the old tool results are stale. These are current, and a summary would lose the
        lines.
    - text: Resume it, and go straight to the next question
      why: That is right when one line of work continues. It would add the redesign to what the auditor sees.
  proof:
    scenario:
      args: [--name, audit]
      model: [{say: Line 40 grants admin.}]
      then:
        - {prompt: Try a redesign., args: [--resume, audit, --fork-session, --name, trial]}
        - {prompt: Carry on., args: [--resume, audit]}
    holds: >-
      [("Line 40 grants" in request.text, "Try a redesign" in request.text) for request in trace.sent_to()[1:]]
      == [(True, True), (True, False)]
- id: 1.7-talk-of-fonts
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: Files can change while a session is away
  exercise: resume-or-restart
  stem: >-
    You spend a morning tracing a deadlock with Claude Code, and quit. After lunch, in the same folder, you start it
    again for a quick question about a web font. Next day you launch it with your usual shell alias and type "Now try
    the fix we agreed". It proposes a change to the font's fallback list, quoting yesterday's exchange word for word,
    and knows nothing of any deadlock. No file has changed. What happened?
  options:
    - text: The session was resumed with outdated tool results
      why: That shows as confident claims about code that has since been edited. No file has changed.
    - text: Two forks were working in the same directory
      why: That shows as one branch's edits appearing under the other. Nothing was forked or edited.
    - text: The latest session was continued, not the intended one
      correct: true
      why: >-
        `--continue` takes the most recent session in the folder, whatever its subject. Name an investigation, and
        return to it with `--resume`.
    - text: The summary for a fresh session left out a decision
      why: >-
        That shows as a new session which knows the topic and misses one point. This one holds a different conversation
        verbatim.
  proof:
    scenario:
      prompt: Trace the deadlock.
      then:
        - {prompt: "Which fallback font?"}
        - {prompt: Now try the fix., args: [--continue]}
    holds: >-
      [text in trace.sent_to()[-1].text for text in ("Which fallback font?", "Trace the deadlock.")] == [True, False]
- id: 1.7-search-and-billing
  task: "1.7"
  scenario: productivity
  lesson: 19-sessions
  section: A fork shares the past and not the future
  exercise: fork-baseline
  stem: >-
    Two sessions are waiting, both easy to find by name. One analysed the search service an hour ago, on code that is
    unchanged, and you want two indexing designs worked out from it without either influencing the other. The second
    studied billing last quarter. Its decisions about requirements still stand, but nearly every file that it read has
    since been rewritten. Which steps do you take?
  options:
    - text: Fork the baseline once for each alternative
      correct: true
      why: Each branch of the search session inherits the analysis and hears nothing of the other design.
    - text: Tell the agent which files have been modified
      why: >-
        That suits a session in which a few files are out of date. Search has none, and in billing the correction would
        compete with pages of stale evidence.
    - text: Restart from a written digest of the conclusions
      correct: true
      why: A new billing session keeps the decisions that still stand and sheds the tool results that do not.
    - text: Name the sessions so that they can be picked out later
      why: That helps when you cannot find the session that you want. Both have names already.
