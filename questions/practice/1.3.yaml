- id: 1.3-flaky-test-investigator
  task: "1.3"
  scenario: productivity
  lesson: 11-subagents
  section: An agent can use only the tools that it is given
  exercise: narrow-agents
  stem: >-
    You are defining a subagent that investigates flaky tests. It has to find where a fixture is used, inspect the code,
    and run the suite repeatedly to measure how often it fails. It reports a diagnosis and leaves the repair to another
    agent. Everything that it needs is in the repository. Which line in its definition fits that role?
  options:
    - text: "`tools: Read, Grep, Glob`"
      why: That fits a reviewer who only inspects code. It cannot run the suite.
    - text: "`tools: Read, Edit, Write`"
      why: That fits the agent that makes the repair. It cannot run the suite either.
    - text: "`tools: Read, Grep, Bash`"
      correct: true
      why: >-
        Searching, reading and running are all covered. A shell can also change files, so guard it if that must never
        happen.
    - text: "`tools: Read, WebSearch, WebFetch`"
      why: That fits an agent that consults outside documentation. Nothing outside is needed.
- id: 1.3-ten-more-papers
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: brief-the-subagents
  stem: >-
    A coordinator has its `analyst` subagent grade ten papers. The analyst devises a five-point scale for the purpose,
    and returns only the ten grades. Later the coordinator starts the same type of subagent again, with ten more papers
    and the words "Use the scale you worked out last time". The reply asks which scale is meant. Which fact about
    subagents did the author of that instruction overlook?
  options:
    - text: The coordinator's messages are not passed to a subagent
      why: >-
        That explains a subagent which is ignorant of what the user said. The scale was never in the coordinator's
        messages.
    - text: A new invocation keeps nothing from the previous one
      correct: true
      why: >-
        Each start has a fresh context, even for the same type. The scale should have been returned and then included in
        the second prompt.
    - text: A subagent's tool results are not passed to the coordinator
      why: That explains a coordinator which cannot quote a page that its subagent read. The scale came from no tool.
    - text: Subagents running together cannot see each other's work
      why: That explains duplication among parallel agents. These two ran one after the other.
  proof:
    scenario:
      files:
        .claude/agents/analyst.md: "---\nname: analyst\ndescription: Grades papers.\ntools: Read\n---\nGrade papers."
      model:
        - {call: Agent, input: {subagent_type: analyst, description: First, prompt: Grade batch one., run_in_background: false}}
        - {call: Agent, input: {subagent_type: analyst, description: Second, prompt: Grade batch two., run_in_background: false}}
      agents: {analyst: [{say: Graded.}]}
    holds: >-
      [("batch one" in request.text, "batch two" in request.text) for request in trace.sent_to("analyst")]
      == [(True, False), (False, True)]
- id: 1.3-unclickable-citations
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    Searchers hand their findings to the synthesis agent as records with the fields `claim`, `excerpt`, `site_name`,
    `published` and `found_by`. All of the material comes from online news, with no pagination. The final reports
    attribute claims to the correct outlets, but the links in the footnotes look plausible and lead nowhere. What should
    be added to the records?
  options:
    - text: The publication date of each source
      why: That is needed to tell a change over time from a contradiction. The records have it.
    - text: The page number of each quoted passage
      why: That is needed to locate a passage in a long document. These articles have no pages.
    - text: The address of each web page consulted
      correct: true
      why: >-
        The writer was never given the links, so it made them up. Metadata survives a handover only when it is passed
        explicitly.
    - text: The name of the agent behind each finding
      why: That helps to trace a fault to one searcher. The records have it, and readers cannot follow it.
- id: 1.3-sums-and-tax
  task: "1.3"
  scenario: support
  lesson: 17-coordinators
  section: Every subagent starts with a brief
  exercise: define-research-team
  stem: >-
    A `billing` subagent is started once per ticket by several different workflows. It has the tools that it needs, and
    it is quick and accurate. A new company rule says that any sum which it reports, on any ticket and from now on,
    should be given both with and without tax. You do not own the workflows that call it. How do you bring this about?
  options:
    - text: Define a second subagent with its own tools
      why: >-
        That suits a new role that needs different access. This is the same role, and the callers would have to switch.
    - text: Reuse the subagent with a different task prompt
      why: That suits a variation for one case. The callers write those prompts, and you do not own them.
    - text: Extend the subagent's standing system prompt
      correct: true
      why: Behaviour that applies to every invocation belongs in the definition, where no caller has to remember it.
    - text: Start several copies of the subagent at once
      why: That suits a workload that divides into independent parts. Speed is not the issue.
- id: 1.3-lone-coordinator
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: The Agent tool is how a coordinator delegates
  exercise: define-research-team
  stem: >-
    A coordinator is configured with `Read`, `Grep` and three subagent definitions. In every run it names the right
    specialist for the question and drafts a thorough brief, and then does the work itself from local files. The logs
    show that no subagent has ever started. Each definition works when it is tested separately. By the exam guide's
    account, what has to change?
  options:
    - text: Sharpen the `description` in each `AgentDefinition`
      why: That is the repair when the coordinator picks the wrong specialist. It names the right one.
    - text: Put the earlier findings in each subagent's `prompt`
      why: That is the repair when a subagent starts and lacks context. None has started.
    - text: Add `WebSearch` to the search subagent's `tools`
      why: That is the repair when a searcher runs and cannot reach the web. Each definition works by itself.
    - text: Add `Task` to the coordinator's `allowedTools`
      correct: true
      why: >-
        Subagents are spawned through a tool, which the guide calls `Task` and requires in `allowedTools`. Today it is
        named `Agent`, and what matters is that the session's `tools` does not leave it out.
- id: 1.3-four-port-authorities
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: Calls in one reply run at the same time
  exercise: brief-the-subagents
  stem: >-
    A coordinator compares the fees of four ports, with one foreground subagent for each. Every subagent takes about two
    minutes, reads only its own port's tariff, wastes no calls and needs nothing from the others. The reports are good,
    but a run lasts over eight minutes, and the timestamps show no two subagents active at once. By the exam guide's
    account, what shortens the run?
  options:
    - text: Give each subagent a distinct share of the sources
      why: That saves time when subagents repeat each other's reading. These already have a port each.
    - text: Emit the `Task` calls together in a single response
      correct: true
      why: >-
        Calls in one reply run at the same time, so the wait falls to about that of the slowest. The guide's `Task` is
        named `Agent` today.
    - text: Pass earlier findings directly in each subagent's prompt
      why: That saves time when a subagent must rediscover what another found. These need nothing from each other.
    - text: Restrict each subagent to the tools of its own role
      why: That helps when a subagent wanders among tools that it does not need. No calls are wasted.
- id: 1.3-moved-statistics
  task: "1.3"
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    A subagent, the first to run and the only one on its topic, is told: "Open the ministry's statistics page, download
    the first three tables, and copy each total with its URL." The ministry has reorganised its site. The subagent
    returns three correctly attributed totals about staff parking, having passed a link to the housing figures that the
    coordinator wanted. How should the brief be improved?
  options:
    - text: Include the complete findings of the earlier agents
      why: That is right when a subagent builds on earlier work. This one is the first to run.
    - text: Separate each claim from its source in structured fields
      why: That is right when attribution is lost in a handover. These totals are correctly attributed.
    - text: State the research goal and the criteria for quality
      correct: true
      why: >-
        A subagent that knows what is wanted, and what a good answer contains, can change course. One with a list of
        steps follows it into a dead end.
    - text: Assign a subtopic that no other agent is covering
      why: That is right when agents duplicate each other's work. Nobody else has this topic.
