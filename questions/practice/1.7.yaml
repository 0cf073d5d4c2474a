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
  section: A resumed session remembers the old file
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
  section: A resumed session remembers the old file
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
