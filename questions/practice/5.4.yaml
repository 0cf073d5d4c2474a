- id: 5.4-four-jobs-left
  task: "5.4"
  scenario: codegen
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    You are halfway through a refactoring, and want to protect the main conversation's context. Four jobs remain. You
    and Claude must settle on one of two interfaces. A short module that is already in view needs a small change. Three
    brief reports need drawing together. And someone must establish what uses `apply_discount`, a name that appears in
    140 files, although a short list is all that you need. Which job gains most from a subagent?
  options:
    - text: Tracing every caller of one function
      correct: true
      why: >-
        It produces a great deal of output and a small answer. The reading stays in the subagent's context, and only the
        list returns.
    - text: Choosing between two designs with the user
      why: Gathering evidence for each design could be delegated. The choice needs the conversation and your replies.
    - text: Editing a file that has already been read
      why: That could be delegated if it meant reading much new material. The main conversation has what it needs.
    - text: Combining the conclusions of earlier searches
      why: >-
        That could be delegated if the reports were huge. Drawing brief ones together is the coordinating work that the
        main agent should keep.
  proof:
    scenario:
      files: {cart.py: "apply_discount(walrus_total)"}
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Callers, prompt: List the callers., run_in_background: false}}
      agents:
        Explore: [{call: Read, input: {file_path: "{project}/cart.py"}}, {say: The cart is the one caller.}]
    holds: >-
      trace.model_saw("walrus_total", "Explore") and [text in trace.sent_to()[-1].text
      for text in ("the one caller", "walrus_total")] == [True, False]
- id: 5.4-unsafe-queries
  task: "5.4"
  scenario: codegen
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    In a fresh session, Claude delegates a search for unsafe SQL. The helper's transcript shows it opening the three
    offending files. Moments later the main conversation knows that "there are three unsafe queries", but cannot say
    where, and begins searching again. Nothing has been condensed, the helper has no tool that writes files, and the
    locations matter for this one task. What needs to hold more detail?
  options:
    - text: The text of the project's `CLAUDE.md`
      why: That is the place for lasting conventions. The locations of today's bugs do not belong in every session.
    - text: The findings written to a scratchpad
      why: A scratchpad carries findings through a long session. This helper cannot write one.
    - text: The report returned by a subagent
      correct: true
      why: >-
        Its final message is all that the main conversation receives. Ask for the file and line of each finding in it.
    - text: The summary produced by compaction
      why: That matters when details vanish after the history is condensed. It has not been.
  proof:
    scenario:
      files: {heron_queries.py: "run(sql + name)"}
      model:
        - {call: Agent, input: {subagent_type: Explore, description: SQL, prompt: Find unsafe SQL., run_in_background: false}}
      agents:
        Explore: [{call: Read, input: {file_path: "{project}/heron_queries.py"}}, {say: There are three unsafe queries.}]
    holds: >-
      trace.model_saw("heron_queries.py", "Explore") and [text in trace.sent_to()[-1].text
      for text in ("three unsafe queries", "heron_queries.py")] == [True, False]
- id: 5.4-six-packages
  task: "5.4"
  scenario: codegen
  lesson: 11-subagents
  section: Findings survive only if you pass them on
  exercise: resume-briefs
  stem: >-
    Claude has finished mapping an order system, and its session is 40% full. The code has not changed, and there is one
    agreed plan. The next stage is to inspect the tests of six packages, which are independent and very large. You want
    them examined at the same time, with their contents kept out of this conversation, and with no one having to work
    out the architecture again. What should Claude do?
  options:
    - text: Summarise this phase and brief new agents with it
      correct: true
      why: >-
        Subagents isolate the verbose reading, and a summary in their prompts gives them the map that they would
        otherwise lack.
    - text: Compact this session and carry on working in it
      why: That suits a full window and work that must stay in one conversation. All six packages would land in it.
    - text: Fork this session and try one approach in each branch
      why: That suits comparing rival designs from one baseline. There is one plan.
    - text: Resume this session and name the files that changed
      why: That suits returning to work after some files were edited. None was.
- id: 5.4-accurate-and-ignored
  task: "5.4"
  scenario: codegen
  lesson: 19-sessions
  section: Findings outlast a session only on disk
  exercise: resume-or-restart
  stem: >-
    During a week-long exploration, Claude adds each discovery to `FINDINGS.md` when it makes it, with a path and a line
    number. You check the file, and it is complete and matches the current code. Yet in Thursday's new session, asked
    how refunds are authorised, Claude makes no tool call and describes how such systems usually work. The right answer
    is on line 12 of the file. What is missing from its instructions?
  options:
    - text: Tell Claude to read its notes before it answers
      correct: true
      why: >-
        A scratchpad is an ordinary file and is not loaded by itself. It helps only when the agent is told to consult
        it.
    - text: Tell Claude to note file paths with each finding
      why: That helps when notes cannot be checked against the code. These have paths and lines.
    - text: Tell Claude to write its notes as it goes along
      why: That helps when findings are lost before they are recorded. They are recorded promptly.
    - text: Tell Claude to revise notes that an edit makes untrue
      why: That helps when notes have gone stale. These match the code.
  proof:
    scenario:
      files: {FINDINGS.md: The walrus service authorises refunds.}
      prompt: ["How are refunds authorised?", Read your notes first.]
      model: [{say: Usually by a manager.}, {call: Read, input: {file_path: "{project}/FINDINGS.md"}}]
    holds: >-
      ["walrus service" in request.text for request in trace.sent_to()] == [False, False, True]
