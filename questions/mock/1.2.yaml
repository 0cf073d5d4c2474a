- id: 1.2-missing-tidal-power
  task: "1.2"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A report on renewable energy at sea covers only offshore wind. The trace shows assignments going out for wind, tidal
    and wave power. Each search returned relevant papers, and the notes on them are accurate and of similar length. All
    three sets of notes appear in full in the prompt of the next stage, whose output mentions only wind. Where was the
    coverage lost?
  options:
    - text: >-
        In the coordinator's task decomposition, which divided the topic too narrowly for the subagents to reach every
        energy source
      why: >-
        That is the cause when whole areas are never assigned, and it is the first place to look. Here all three were.
    - text: In the search subagent's queries, which were phrased in terms that favoured papers on a single technology
      why: That is the cause when an assigned area returns irrelevant material. The papers were relevant.
    - text: In the analysis subagent's reading, which extracted too little from the papers on tidal and wave power
      why: That is the cause when good sources produce thin or mistaken notes. The notes were sound.
    - text: >-
        In the synthesis subagent's selection of findings, which kept a single technology when it combined the material
      correct: true
      why: >-
        All three areas went into this stage and one came out. Follow the trace to the first point where input and
        output differ in scope.
- id: 1.2-central-bank-archive
  task: "1.2"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: A good brief gives the goal and the evidence
  exercise: brief-the-subagents
  stem: >-
    A client asks how a central bank's wording on inflation has shifted since 1985. The only material is the bank's
    archive of monthly statements, all in one format and each touching on every theme. Four subagents were sent the bare
    question, and all read the latest twenty statements. How should the coordinator assign the work to cover the whole
    archive with no document read twice?
  options:
    - text: >-
        Assign a distinct subtopic to each subagent, such as wages or energy prices, so that their findings do not
        overlap
      why: >-
        That works when documents sort by theme. Each statement covers every theme, so every agent would read them all.
    - text: >-
        Partition the scope by source type, so that speeches, minutes and press coverage each have a subagent of their
        own
      why: That works when the evidence is spread over journals, news and filings. Here there is one kind.
    - text: >-
        Divide the material by date, so that each subagent works through its own span of years, then reports what that
        period shows
      correct: true
      why: Dates divide this collection into parts that do not overlap and that together leave nothing out.
    - text: >-
        Give each subagent the same question in an isolated context, so that their findings can be cross-checked during
        synthesis
      why: >-
        That suits a contested fact, where independent confirmation is worth the duplication. Duplication is the problem
        here.
- id: 1.2-six-specialists
  task: "1.2"
  form: a
  scenario: support
  lesson: 17-coordinators
  section: Fix the steps only when you know them
  exercise: chain-or-plan
  stem: >-
    A telecom's hub-and-spoke support system has six subagents, each with credentials that security lets no other agent
    hold. Every ticket takes 70 seconds and six subagent runs. In a sample, 80% of tickets needed one subagent and the
    rest two or three, in differing combinations. Which design brings down both the wait and the token bill?
  options:
    - text: >-
        Leave the coordinator to judge from a ticket's wording which specialists to call, so that routing rests with the
        model
      correct: true
      why: >-
        Matching the delegation to what the query needs removes the idle runs, and still serves the tickets that need
        several.
    - text: >-
        Chain the full set of specialists in a sequential pipeline, so that eligibility is settled before a credit is
        issued
      why: That suits work in which every case needs every stage, in order. Here most of the runs contribute nothing.
    - text: >-
        Emit the six Task tool calls in a single response, so that independent investigations run as parallel subagents
      why: That cuts the wait when all the results are needed. The bill would stay the same.
    - text: >-
        Give the coordinator scoped access to the backend tools, so that it answers routine lookups without a round trip
      why: That suits light work with tools that the coordinator may hold. Security has ruled this out.
- id: 1.2-buried-verdicts
  task: "1.2"
  form: b
  scenario: support
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Billing, delivery and warranty subagents report only to one coordinator. They investigate correctly, use the proper
    tools and never lack background. Each hands back about 4,000 words narrating what it tried. By the third, the
    coordinator's context is crowded, and its answers confuse an amount that was considered with the amount that was
    settled on. What would you change?
  options:
    - text: >-
        Route the specialists' exchanges through the coordinator for observability, so that one log shows who approved a
        credit and why
      why: >-
        That is the repair when subagents talk among themselves and nobody can trace a decision. These already report to
        the hub.
    - text: >-
        Add the case facts to each specialist's prompt, with the order number and dates verbatim, so that none has to
        ask again
      why: >-
        That is the repair when subagents work without facts that only the coordinator saw. These have what they need.
    - text: Narrow each `AgentDefinition` to the tools of its role, which leaves refunds in the hands of billing alone
      why: That is the repair when subagents stray into each other's work. These use the proper tools.
    - text: >-
        Ask each specialist for a short structured summary with fixed fields, so that the reports come back in one
        layout
      correct: true
      why: Result aggregation needs conclusions in predictable fields. The narrative can stay in the subagent's context.
- id: 1.2-rename-after-discussion
  task: "1.2"
  form: b
  scenario: productivity
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    An engineer has spent twenty minutes with an agent agreeing how a 60-line function should behave, with many small
    corrections. The file has been read and the context is barely a tenth full. Three lines remain to be altered, and
    the engineer expects to go back and forth on the result. The agent has editing tools and can spawn subagents. How
    should it proceed?
  options:
    - text: >-
        Delegate to one subagent with an isolated context, so that verbose exploration stays there and a concise summary
        comes back
      why: >-
        That suits a side task with bulky output and a short answer. A subagent would start without the twenty minutes
        of agreement.
    - text: >-
        Do the work in the main conversation, so that its file reads and tool results join the history that is already
        there
      correct: true
      why: >-
        The task is tiny and leans on context that a subagent would not inherit. Deciding not to delegate is part of
        coordinating.
    - text: Partition the work by module and spawn parallel subagents in one response, then reconcile what they return
      why: That suits large work with independent parts. Three lines do not divide.
    - text: Chain a planner, a writer and a reviewer, so that the code is checked by an instance that did not produce it
      why: That suits stages that need different tools or instructions. This is one small step.
- id: 1.2-sealed-figures
  task: "1.2"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A coordinator runs an iterative refinement loop. After two rounds, a market study answers eleven of its twelve
    questions well and uses everything gathered. The twelfth asks for a private firm's margins, and three differently
    worded searches have established that these were never published. The client needs the study this afternoon. What
    should the coordinator do now?
  options:
    - text: Re-delegate to the search subagent with targeted queries about the gap, then invoke synthesis on the results
      why: >-
        That is the right move for a gap that further searching could close, and it has been made twice. These figures
        are not there to find.
    - text: >-
        Invoke synthesis again over the findings already collected, with an instruction to concentrate on the remaining
        question
      why: That suits a draft that overlooked material in hand. This one uses all of it.
    - text: >-
        Redo the task decomposition with broader subtopics, then run the full pipeline from search through to synthesis
      why: That suits a first division that missed much of the subject. Eleven questions are well answered.
    - text: >-
        Pass the current synthesis to the report subagent, with a coverage annotation that marks the question left
        unanswered
      correct: true
      why: >-
        Refinement stops when another round cannot improve coverage. Stating the hole keeps the reader from assuming
        that it was overlooked.
- id: 1.2-two-bad-traces
  task: "1.2"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    In one trace, "How is remote work changing cities?" became three tasks, all about office rents; each was done well,
    and the report is silent on transport and housing. In another, "In which year was this law passed?" took nine
    minutes through search, analysis, synthesis and report writing. Nothing crashed, and findings reached each stage
    intact. Which of the coordinator's duties were the first to go wrong in these runs?
  options:
    - text: Task decomposition, in which it breaks the question into subtopics and assigns them to subagents
      correct: true
      why: >-
        The subagents covered what they were given. A split that is too narrow loses whole areas before any searching
        begins.
    - text: Subagent selection, in which it judges the complexity of a query and decides which specialists to invoke
      correct: true
      why: A one-fact question needs one lookup. The coordinator should scale the team to the query.
    - text: Information routing, in which it places one subagent's output in the prompt of the next
      why: That is at fault when a later stage lacks what an earlier one found. The findings arrived intact.
    - text: Error handling, in which it decides whether to retry, reassign or continue after a subagent fails
      why: That is at fault when a timeout or crash is mishandled. There was none.
    - text: Iterative refinement, in which it checks the synthesis for gaps and re-delegates with targeted queries
      why: >-
        That is a later safety net, and the culprit when a well-divided topic comes back thin. Here the loss began
        earlier.
- id: 1.2-ministerial-briefing
  task: "1.2"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A coordinator revises ministerial briefings in an iterative refinement loop, commissioning searches when a weakness
    is pointed out. Adequacy turns on political sensitivities known only to the head of the private office, who has
    tried and failed to write them down. She reads each version within minutes, and often asks for a shift of emphasis
    that needs no fresh evidence. Cost is no concern. When should the loop end?
  options:
    - text: When the coordinator evaluates the synthesis against a list of coverage criteria and finds no gap remaining
      why: That is the usual test, when sufficiency can be written down for the coordinator to apply. Here it cannot.
    - text: When a further round of targeted queries to the search subagents returns no evidence that is new
      why: That suits an exhaustive survey. A briefing can have all the evidence and still have the wrong emphasis.
    - text: When the tokens spent across the coordinator and its subagents reach the budget set for the briefing
      why: That suits work where spending is the binding limit. Here it is not.
    - text: When the coordinator submits the latest synthesis for human review and the reviewer accepts it
      correct: true
      why: >-
        The loop needs a judge of sufficiency, and only one person holds the standard. She is quick enough to be part of
        it.
- id: 1.2-unmentioned-fee
  task: "1.2"
  form: d
  scenario: support
  lesson: 17-coordinators
  section: Calls in one reply run at the same time
  exercise: brief-the-subagents
  stem: >-
    A customer asks a hub-and-spoke support system whether she can end her contract early and what it would cost. She is
    told "Yes, from 1 March", and is later surprised by a 90-euro charge. The trace shows a brief to the contracts
    subagent quoting both questions, a successful call to the tariff service, and the subagent's result ending "An exit
    fee of 90 euros applies". What went wrong?
  options:
    - text: >-
        Context passing: the brief gave the account details, but the customer's request stayed in the coordinator's
        history
      why: That is the cause when a brief omits the request, since a subagent inherits no history. This brief quoted it.
    - text: >-
        Tool access: the subagent's definition lists the contract lookup and omits the service where the charges are
        held
      why: That is the cause when a subagent cannot reach the data. The tariff call succeeded.
    - text: >-
        Routing: two similar descriptions led the coordinator to put a question on money to a specialist in notice
        periods
      why: That is the cause when a specialist is asked something outside its field. This one answered in full.
    - text: >-
        Result aggregation: the coordinator condensed the subagent's report when replying, so part of the answer went
        missing
      correct: true
      why: The fee reached the hub and did not reach the customer. Aggregating results is the coordinator's job.
- id: 1.2-single-leak
  task: "1.2"
  form: d
  scenario: productivity
  lesson: 11-subagents
  section: An agent can use only the tools that it is given
  exercise: narrow-agents
  stem: >-
    An agent must remove one memory leak from a small, single-purpose daemon. Locating it generates huge profiler logs
    that are useless afterwards and contain customer data. Security allows write access only to an agent that has never
    read them, and the repair must be confirmed by an agent that did not write it. Which task decomposition should the
    coordinator use?
  options:
    - text: >-
        One subagent for each service in the repository, so that changes to separate codebases can proceed side by side
      why: That suits a change repeated across independent services. There is one daemon.
    - text: One subagent for each class of defect, with a specialised system prompt for finding and repairing that class
      why: That suits a broad audit with distinct specialisms. There is one known defect.
    - text: >-
        One subagent for each user journey, so that faults at the boundaries between components are seen from end to end
      why: That suits checking behaviour from end to end. It would not separate reading the logs from writing the code.
    - text: One subagent for each stage of find, fix and verify, started in turn with the previous stage's conclusions
      correct: true
      why: >-
        The constraints fall between phases. Each gets its own context and tools, and the coordinator passes on only
        what the next needs.
