- id: 17-generic-report
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: brief-the-subagents
  stem: >-
    Two searchers return detailed, sourced results, which are saved nowhere else. The coordinator then rightly picks the
    writer, with "Write up what we have learned". The writer ends its turn normally after one reply, with generalities
    and none of the figures. What do you change?
  options:
    - text: The prompt in the call that starts the writer
      correct: true
      why: The results are in the coordinator's conversation alone. They reach the writer only by being put in that prompt.
    - text: The list of tools in the writer's definition
      why: That helps when the material is in files that it cannot open. These results are in no file.
    - text: The description in the writer's definition
      why: That helps when the coordinator picks the wrong subagent. It picked the right one.
    - text: The limit on turns that the writer may take
      why: That helps when a subagent is cut short. This one finished by itself.
  proof:
    scenario:
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Search, prompt: Search.}}
        - {call: Agent, input: {subagent_type: Plan, description: Write, prompt: Write up what we have learned.}}
        - {call: Agent, input: {subagent_type: Plan, description: Write, prompt: Write up that 417 units leaked.}}
      agents: {Explore: [{say: 417 units leaked.}]}
    holds: "trace.model_saw('417 units') and ['417 units' in r.text for r in trace.sent_to('Plan')] == [False, True]"
- id: 17-four-minutes
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: Calls in one reply run at the same time
  exercise: brief-the-subagents
  stem: >-
    A report needs four regional studies, which share no sources and do not depend on each other. Each takes its
    foreground subagent a minute and most of a context window. Each starts when the last has returned. You need all four
    at the same depth, in under two minutes. What should the coordinator do?
  options:
    - text: Hand all four regions to a single subagent.
      why: That saves overhead on small jobs. These would not fit in one context, or take less time.
    - text: Make all four delegations in a single reply.
      correct: true
      why: Calls in one reply run together, so the wait is about that of the slowest.
    - text: Pass each subagent the findings so far.
      why: That avoids repeated work when studies overlap. It keeps them in a queue.
    - text: Delegate only the regions that matter most.
      why: That is right when a question needs part of the team. This report needs all four.
  proof:
    scenario:
      model:
        - calls:
            - {call: Agent, input: {subagent_type: Explore, description: North, prompt: Study the north.}}
            - {call: Agent, input: {subagent_type: Explore, description: South, prompt: Study the south.}}
      agents: {Explore: [{say: Studied., together: 2}]}
    holds: "[r.overlapped for r in trace.sent_to('Explore')] == [True, True]"
- id: 17-all-about-rent
  task: "1.2"
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    Asked what it would cost to open a shop in Lyon, a system reports on rent and ignores wages, stock and tax. The log
    shows three briefs: central rents, suburban rents and lease terms. No search failed, the sources cover all business
    costs, and every finding appears in the report. Where is the fault?
  options:
    - text: In which sources the searchers can reach
      why: Look there when a subject was asked for and not found. Nobody asked about wages.
    - text: In what the coordinator passes to the writer
      why: Look there when findings go missing on the way. All of these arrived.
    - text: In how the coordinator divides the question
      correct: true
      why: All three shares lie inside one part of the subject, so perfect work on them leaves the rest out.
    - text: In how the searchers report their failures
      why: Look there when a failed search passes for an empty one. None failed.
- id: 17-slow-checkout
  task: "1.6"
  scenario: productivity
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    Checkout slows about once a month, in a system of 4,000 files. In all 30 past incidents, engineers found the cause
    in the same way: pick the slowest endpoint from the metrics, pull that endpoint's queries, then explain the worst
    query's plan. An agent is to take this over, and its runs must be comparable step by step. How should the work be
    organised?
  options:
    - text: One request that holds all of the relevant code
      why: That suits a small, known area. Which code is relevant is known only after the first two steps.
    - text: A pass over each file, then one across the files
      why: That suits reviewing a change whose files are listed. Here nearly every pass would be wasted.
    - text: A survey, then subtasks chosen from each result
      why: >-
        That suits an unfamiliar problem, whose steps cannot be named in advance. These can, and runs would no longer be
        alike.
    - text: A standard series of checks, each feeding the next
      correct: true
      why: >-
        The steps are known and never vary, and each needs the output of the one before. That is a case for a fixed
        chain.
- id: 17-no-recalls
  task: "5.3"
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A subagent is asked whether a mixer, sold from 2009 to 2012, has ever been recalled. Its query to the official
    register times out. It repeats the query, and gets HTTP 200, zero records and a note that the register begins in
    2018. Its brief allows any of its tools, which also reach the maker's archive of safety notices, and it has most of
    its turns left. What should it do now?
  options:
    - text: Report a completed search with no matches.
      why: >-
        That is right when the source covers the question. Here an empty answer says nothing of the years that matter
        most.
    - text: Wait a moment, and send the query once more.
      why: That was right after the timeout. The query has since been answered, and the register will begin no earlier.
    - text: Report a failed search with what it attempted.
      why: That is right once the subagent has run out of things to try. It can still close this gap by itself.
    - text: Put the same question to a second source.
      correct: true
      why: >-
        The first source leaves out the relevant years, and another is within reach. Recover locally before passing a
        gap up.
- id: 17-writer-cannot-save
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: The Agent tool is how a coordinator delegates
  exercise: define-research-team
  stem: >-
    In today's SDK, an unattended session in the default permission mode has a subagent defined with the tools `Read`
    and `Write`. The subagent starts and reads its sources, and finds that it has no tool with which to save its report.
    Nothing is approved in advance. Which two changes does it take to get the file saved?
  options:
    - text: Add `Agent` to the session's `tools`.
      why: That is the repair when the coordinator cannot delegate. This subagent started.
    - text: Add `Agent` to the session's `allowed_tools`.
      why: That is the exam guide's answer, under the name `Task`, when no subagent starts. It approves none of a subagent's calls.
    - text: Add `Write` to the session's `tools`.
      correct: true
      why: A definition can only narrow what the session has, so the tool must exist there first.
    - text: Add `Write` to the session's `allowed_tools`.
      correct: true
      why: Once it exists, it needs approval, and nobody is there to give it.
  proof:
    scenario:
      files:
        .claude/agents/writer.md: "---\nname: writer\ndescription: Saves reports.\ntools: Read, Write\n---\nSave it.\n"
      args: [--tools, "Agent,Read"]
      allow: [Write]
      model: &delegate [{call: Agent, input: {subagent_type: writer, description: Save, prompt: Save it.}}]
      agents: &save {writer: [{call: Write, input: {file_path: "{project}/report.md", content: a}}]}
      then:
        - {args: [--tools, "Agent,Read,Write"], allow: [Agent], model: *delegate, agents: *save}
        - {args: [--tools, "Agent,Read,Write"], allow: [Write], model: *delegate, agents: *save}
    holds: "[call.is_error for call in trace.calls if call.tool == 'Write'] == [True, True, False]"
