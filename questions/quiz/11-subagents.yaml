- id: 11-generic-report
  task: "1.3"
  scenario: research
  lesson: 11-subagents
  section: Only the report comes back
  exercise: resume-briefs
  stem: >-
    A coordinator has good reports from two research agents. It then starts the right agent for the write-up, with
    "Combine what we have learned into a briefing". The briefing is fluent, and mentions none of the suppliers that the
    researchers identified. What do you change?
  options:
    - text: Add the delegation tool to the coordinator's tools.
      why: That is the repair when no subagent ever starts. Three have.
    - text: Sharpen the description of the writing agent.
      why: That is the repair when the coordinator picks the wrong agent. It picked the right one.
    - text: Start all three agents in one response.
      why: That saves time when tasks are independent. The writer depends on the other two.
    - text: Put the earlier results in the writer's prompt.
      correct: true
      why: Reports return to the coordinator alone. A new agent gets none of them unless its prompt carries them.
  proof:
    scenario:
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Research, prompt: Find suppliers.}}
        - {call: Agent, input: {subagent_type: general-purpose, description: Write, prompt: Combine what we learned.}}
      agents: {Explore: [{say: Northern Pans.}]}
    holds: >-
      trace.model_saw("Northern Pans.") and trace.model_saw("Combine what", "general-purpose")
      and not trace.model_saw("Northern Pans.", "general-purpose")
- id: 11-cannot-change-files
  task: "2.3"
  scenario: productivity
  lesson: 11-subagents
  section: An agent can use only the tools that it is given
  exercise: narrow-agents
  stem: >-
    An agent is to survey vendored code that may contain hostile comments. The session has approved all shell commands.
    Whatever the agent is talked into, it must be unable to change a file. Which do you use, in today's Claude Code?
  options:
    - text: The built-in Explore agent
      why: That suits an ordinary search, where an instruction not to write is enough. It has `Bash`.
    - text: The built-in Plan agent
      why: That suits research for a plan. It too has `Bash`, under the session's approvals.
    - text: "Your own, with `tools: Read, Grep`"
      correct: true
      why: It has no tool that can write, so the session's approvals give it nothing.
    - text: "Your own, with `disallowedTools: Write, Edit`"
      why: That suits an agent that needs a shell and is trusted with it. A redirection writes a file.
  proof:
    scenario:
      files:
        .claude/agents/listed.md: "---\nname: listed\ndescription: Reads.\ntools: Read, Grep\n---\nRead."
        .claude/agents/barred.md: "---\nname: barred\ndescription: Reads.\ndisallowedTools: Write, Edit\n---\nRead."
      allow: [Bash]
      model:
        - {call: Agent, input: {subagent_type: Explore, description: Survey, prompt: Go.}}
        - {call: Agent, input: {subagent_type: Plan, description: Survey, prompt: Go.}}
        - {call: Agent, input: {subagent_type: listed, description: Survey, prompt: Go.}}
        - {call: Agent, input: {subagent_type: barred, description: Survey, prompt: Go.}}
      agents: {"*": [{call: Bash, input: {command: echo x > a.txt}}]}
    holds: "[call.is_error for call in trace.calls if call.agent] == [False, False, True, False]"
- id: 11-nearly-full
  task: "5.4"
  scenario: codegen
  lesson: 11-subagents
  section: Findings survive only if you pass them on
  exercise: resume-briefs
  stem: >-
    Two hours into mapping a legacy module, the context is nearly full of old search results. The conclusions are
    already saved in `NOTES.md`, and no more searching is needed. What remains is a long design discussion with you, in
    this session. What do you do next?
  options:
    - text: Compact the conversation.
      correct: true
      why: It is the only one of these that removes what is already there, and the notes protect the details.
    - text: Hand the next step to a subagent.
      why: That keeps future bulk out. It frees nothing, and what remains is a discussion with you.
    - text: Start a scratchpad of findings.
      why: That is the step before, when findings exist only in the chat. They are saved already.
    - text: Fork the session for the next step.
      why: That suits trying two approaches from one analysis. The copy would be as full as the original.
- id: 11-disputed-parcel
  task: "2.3"
  scenario: support
  lesson: 11-subagents
  section: An agent can use only the tools that it is given
  exercise: narrow-agents
  stem: >-
    An agent that drafts replies has no access to orders. About one draft in two hundred turns out to concern a disputed
    parcel. Settling that takes half a dozen different lookups and sometimes a refund, which the order agent may issue
    and the drafter must not. Such replies can wait a few minutes. How should the drafter get these cases settled?
  options:
    - text: Give it one read-only tool from the other role.
      why: That is right for a simple fact that most drafts need. One lookup cannot settle a dispute.
    - text: Merge it with the agent that has the order tools.
      why: That suits two roles that need the same tools and trust. The drafter would be able to refund.
    - text: Require it to call a tool before it drafts a reply.
      why: That suits a model that answers in text when it should use a tool that it has. This one lacks the tools.
    - text: Have it pass them back through the coordinator.
      correct: true
      why: The need is rare and complex, so a round trip costs little, and each role keeps only its own tools.
- id: 11-stale-checkout
  task: "1.3"
  scenario: codegen
  lesson: 11-subagents
  section: A worktree keeps edits apart, and may not start where you are
  exercise: worktree-refactorer
  stem: >-
    An hour ago you created `coupons.py` on a feature branch, and `git status` lists it with `??`. A refactoring agent
    reports from a folder under `.claude/worktrees/` that reading it fails, as there is no such file. It does see what
    you added to that branch yesterday, which is not merged. Its edits must stay out of your own folder. What lets the
    agent see the file?
  options:
    - text: Set `worktree.baseRef` to `head`.
      why: That is the repair when a worktree starts from the default branch. This one already has your branch's work.
    - text: Add `Glob` to the agent's `tools`.
      why: That helps an agent that cannot search for a file that is there. This checkout does not contain it.
    - text: Commit your work before you delegate.
      correct: true
      why: A worktree is a checkout of a commit, so a file that exists only in your working folder is not in it.
    - text: Take `isolation` out of the agent's file.
      why: That suits an agent that may work in your checkout. It would see the file, and edit it there.
  proof:
    scenario:
      files:
        .claude/agents/tidy.md: "---\nname: tidy\ndescription: Tidies.\nisolation: worktree\n---\nTidy."
        .claude/settings.json: '{"worktree": {"baseRef": "head"}}'
      setup:
        - git init -q -b main && git config user.name Shop && git config user.email shop@example.com
        - git add -A && git commit -qm Open && git switch -qc coupons && echo pass > coupons.py
      model: [{call: Agent, input: {subagent_type: tidy, description: Tidy, prompt: Go.}}]
      agents: {tidy: [{call: Read, input: {file_path: coupons.py}}]}
      then:
        - setup: [git add coupons.py && git commit -qm Add]
          model: [{call: Agent, input: {subagent_type: tidy, description: Tidy, prompt: Go.}}]
          agents: {tidy: [{call: Read, input: {file_path: coupons.py}}]}
    holds: "[call.is_error for call in trace.calls if call.agent] == [True, False]"
- id: 11-overnight-survey
  task: "5.4"
  scenario: productivity
  lesson: 11-subagents
  section: Findings survive only if you pass them on
  exercise: resume-briefs
  stem: >-
    An overnight job surveys forty packages, one agent each. It is fast enough and its answers are good, but the machine
    is sometimes reclaimed partway. The next attempt gets the same project folder and a new session, and repeats
    everything. Which changes stop the repetition?
  options:
    - text: Have each agent write its state to a known file.
      correct: true
      why: Work that exists only in a conversation is lost with it. A file is still there for the next attempt.
    - text: Have the coordinator load a manifest when it starts.
      correct: true
      why: It can then skip what is finished, and pass the saved findings to the agents that it starts.
    - text: Have the coordinator start its agents in one response.
      why: That is the remedy for a slow job. Whatever was done would still be forgotten.
    - text: Have each agent return a shorter, structured report.
      why: That is the remedy for a coordinator whose context fills. A new session gets none of those reports.
