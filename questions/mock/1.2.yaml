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
    - text: In the coordinator's task decomposition, when it divided the topic into the assignments that it handed out
      why: >-
        That is the cause when whole areas are never assigned, and it is the first place to look. Here all three were.
    - text: In the search subagent's choice of queries, when it turned its assignment into the searches that it ran
      why: That is the cause when an assigned area returns irrelevant material. The papers were relevant.
    - text: In the analysis subagent's reading of the sources, when it extracted findings from the documents it received
      why: That is the cause when good sources produce thin or mistaken notes. The notes were sound.
    - text: In the synthesis subagent's selection of findings, when it decided which ones to carry into the draft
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
    - text: Give each search subagent a different subtopic, and have it search only that part of the question
      why: >-
        That works when documents sort by theme. Each statement covers every theme, so every agent would read them all.
    - text: Give each search subagent a different type of source, and have it search only material of that kind
      why: That works when the evidence is spread over journals, news and filings. Here there is one kind.
    - text: Give each search subagent a different span of years, and have it search only within those dates
      correct: true
      why: Dates divide this collection into parts that do not overlap and that together leave nothing out.
    - text: Give each search subagent the same question, and cross-check the findings they return against one another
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
    - text: Have the coordinator assess each ticket and then invoke only the specialist subagents that the ticket needs
      correct: true
      why: >-
        Matching the delegation to what the query needs removes the idle runs, and still serves the tickets that need
        several.
    - text: >-
        Have the coordinator call every specialist subagent in a set order, starting each when the previous one returns
      why: That suits work in which every case needs every stage. Here most of the runs contribute nothing.
    - text: >-
        Have the coordinator call every specialist subagent at once for each ticket, then combine the results they
        return
      why: That cuts the wait when all the results are needed. The bill would stay the same.
    - text: Have the coordinator answer each ticket itself, calling its own tools for the work in place of subagents
      why: That suits light work with tools that the coordinator may hold. Security has ruled this out.
- id: 1.2-buried-verdicts
  task: "1.2"
  form: b
  scenario: support
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Billing, delivery and warranty subagents talk only to one coordinator, which gives good observability. They
    investigate correctly, use the proper tools and never lack background. Each hands back about 4,000 words narrating
    what it tried. By the third, the coordinator's context is crowded, and its answers confuse an amount that was
    considered with the amount that was settled on. What would you change?
  options:
    - text: >-
        Route every exchange between the specialists through the coordinator, which receives each message and passes it
        on
      why: >-
        That is the repair when subagents talk among themselves and nobody can trace a decision. These already report to
        the hub.
    - text: Add the relevant case facts to the brief that the coordinator writes when it delegates to each specialist
      why: >-
        That is the repair when subagents work without facts that only the coordinator saw. These have what they need.
    - text: Narrow the `tools` list in each specialist's subagent definition to the tools that belong to its role
      why: That is the repair when subagents stray into each other's work. These use the proper tools.
    - text: Have each specialist finish by returning a short structured result, with defined fields, to the coordinator
      correct: true
      why: >-
        The coordinator has to aggregate the outputs, and needs conclusions in predictable fields. The narrative can
        stay in the subagent's context.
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
    - text: Delegate the whole of the work to a single subagent, which carries it out and reports back
      why: >-
        That suits a side task with bulky output and a short answer. A subagent would start without the twenty minutes
        of agreement.
    - text: Do the work directly in the main conversation, making the necessary tool calls from its own context
      correct: true
      why: >-
        The task is tiny and leans on context that a subagent would not inherit. Deciding not to delegate is part of
        coordinating.
    - text: Split the work into separate parts and give them to parallel subagents that run at the same time
      why: That suits large work with independent parts. Three lines do not divide.
    - text: Pass the work along a series of subagents, giving each the output of the one before it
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
    - text: Send targeted queries to the search subagent, then run synthesis again with the new findings included
      why: >-
        That is the right move for a gap that further searching could close, and it has been made twice. These figures
        are not there to find.
    - text: Invoke the synthesis subagent again, giving it the findings already collected as the input for a new draft
      why: That suits a draft that overlooked material in hand. This one uses all of it.
    - text: Divide the topic afresh into new subagent assignments, then restart the whole pipeline from its first stage
      why: That suits a first division that missed much of the subject. Eleven questions are well answered.
    - text: Mark each of the gaps in the synthesis draft, then send it on to the report subagent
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
    minutes through search, analysis, synthesis and report writing. Nothing crashed, findings reached each stage intact,
    and result aggregation lost nothing. Which of the coordinator's duties went wrong first in each run?
  options:
    - text: Breaking the research question down into the separate assignments that are handed to the subagents
      correct: true
      why: >-
        The subagents covered what they were given. A split that is too narrow loses whole areas before any searching
        begins.
    - text: Choosing which of the available subagents to invoke for the research question that has been asked
      correct: true
      why: A one-fact question needs one lookup. The coordinator should scale the team to the query.
    - text: Passing the output that one subagent returns into the prompt of another subagent that works from it
      why: That is at fault when a later stage lacks what an earlier one found. The findings arrived intact.
    - text: Deciding how the run should recover when a subagent fails to complete the assignment it was given
      why: That is at fault when a timeout or crash is mishandled. There was none.
    - text: Checking the combined result of the subagents' work for gaps in its coverage of the question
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
    - text: When the coordinator checks the latest draft against a list of coverage criteria and finds them all met
      why: That is the usual test, when sufficiency can be written down for the coordinator to apply. Here it cannot.
    - text: >-
        When the coordinator compares a round's search results with the earlier findings and sees nothing new in them
      why: That suits an exhaustive survey. A briefing can have all the evidence and still have the wrong emphasis.
    - text: When the coordinator's running total across the rounds shows that the budget set for the query is used up
      why: That suits work where spending is the binding limit. Here it is not.
    - text: When a human editor has read the latest draft and told the coordinator that it is accepted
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
    - text: The subagent was started with a prompt that never told it what the customer had said
      why: That is the cause when a brief omits the request, since a subagent inherits no history. This brief quoted it.
    - text: The subagent was defined with a tool set that lacks the tool the delegated task calls for
      why: That is the cause when a subagent cannot reach the data. The tariff call succeeded.
    - text: The coordinator, when choosing where to delegate, sent the task to a subagent meant for different work
      why: That is the cause when a specialist is asked something outside its field. This one answered in full.
    - text: The coordinator received the subagent's answer and dropped part of it when composing its own reply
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
    - text: Assign one subagent to each service in the repository, working through the code that belongs to that service
      why: That suits a change repeated across independent services. There is one daemon.
    - text: Assign one subagent to each kind of defect being sought, looking for that kind throughout the code
      why: That suits a broad audit with distinct specialisms. There is one known defect.
    - text: Assign one subagent to each user journey, following that journey through the system from start to finish
      why: That suits checking behaviour from end to end. It would not separate reading the logs from writing the code.
    - text: Assign one subagent to each stage, with the first finding, the second fixing and the third verifying
      correct: true
      why: >-
        The constraints fall between phases. Each gets its own context and tools, and the coordinator passes on only
        what the next needs.
