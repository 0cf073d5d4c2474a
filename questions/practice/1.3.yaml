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
  section: A subagent knows only what it is handed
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
  section: A subagent knows only what it is handed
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
