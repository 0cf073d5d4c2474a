- id: 1.2-missing-tidal-power
  task: "1.2"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A report on renewable energy at sea discusses offshore wind and nothing else. The trace shows three assignments
    going out, for wind, tidal and wave power. Each search came back with relevant papers, and the notes made from them
    are accurate and of similar length. All three sets of notes appear in full in the prompt of the next stage, whose
    output already mentions only wind. Where was the coverage lost?
  options:
    - text: The coordinator's division of the topic
      why: >-
        That is the cause when whole areas are never assigned, and it is the first place to look. Here all three were.
    - text: The search agent's choice of queries
      why: That is the cause when an assigned area returns irrelevant material. The papers were relevant.
    - text: The analysis agent's reading of the sources
      why: That is the cause when good sources produce thin or mistaken notes. The notes were sound.
    - text: The synthesis agent's selection of findings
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
    A client wants to know how one central bank's wording on inflation has shifted since 1985. The only material is the
    bank's archive of monthly statements, all in one format and each touching on every theme. Four agents were sent the
    bare question, and all four read the latest twenty statements. You want the whole archive covered with no document
    read twice. How should the coordinator assign the work?
  options:
    - text: Give each search agent a different subtopic
      why: >-
        That works when documents sort by theme. Each statement covers every theme, so every agent would read them all.
    - text: Give each search agent a different type of source
      why: That works when the evidence is spread over journals, news and filings. Here there is one kind.
    - text: Give each search agent a different span of years
      correct: true
      why: Dates divide this collection into parts that do not overlap and that together leave nothing out.
    - text: Give each search agent the same question to cross-check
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
    A telecom's support system has six subagents, each with its own credentials, which security will not let any other
    agent hold. A ticket takes 70 seconds and six subagent runs, whatever it asks. In a sample, 80% of tickets needed
    one subagent and the rest needed two or three, in differing combinations. Both the wait and the token bill must come
    down. Which design achieves that?
  options:
    - text: Have the coordinator pick the specialists that a ticket needs
      correct: true
      why: >-
        Matching the delegation to what the query needs removes the idle runs, and still serves the tickets that need
        several.
    - text: Have the coordinator call every specialist in a set order
      why: That suits work in which every case needs every stage. Here most of the runs contribute nothing.
    - text: Have the coordinator call every specialist at once
      why: That cuts the wait when all the results are needed. The bill would stay the same.
    - text: Have the coordinator answer using its own tools
      why: That suits light work with tools that the coordinator may hold. Security has ruled this out.
- id: 1.2-buried-verdicts
  task: "1.2"
  form: b
  scenario: support
  lesson: 11-subagents
  section: Only the report comes back
  exercise: log-reader-agent
  stem: >-
    Billing, delivery and warranty subagents all report to one coordinator. Their investigations are correct, they use
    the proper tools, and they never need to ask for more background. Each hands back about 4,000 words narrating what
    it tried. By the third, the coordinator's context is crowded, and its answers to customers confuse an amount that
    was considered with the amount that was settled on. What would you change?
  options:
    - text: Route the specialists' exchanges through the coordinator
      why: >-
        That is the repair when subagents talk among themselves and nobody can trace a decision. These already report to
        the hub.
    - text: Add the relevant case facts to each specialist's brief
      why: >-
        That is the repair when subagents work without facts that only the coordinator saw. These have what they need.
    - text: Narrow each specialist's tools to those of its role
      why: That is the repair when subagents stray into each other's work. These use the proper tools.
    - text: Have each specialist return a short structured result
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
    corrections along the way. The file has been read and the context is barely a tenth full. What remains is to alter
    three lines, and the engineer expects to go back and forth on the result. The agent has the editing tools and can
    also spawn helpers. How should it proceed?
  options:
    - text: Delegate the work to a single subagent
      why: >-
        That suits a side task with bulky output and a short answer. A subagent would start without the twenty minutes
        of agreement.
    - text: Do the work directly in the main conversation
      correct: true
      why: >-
        The task is tiny and leans on context that a subagent would not inherit. Deciding not to delegate is part of
        coordinating.
    - text: Split the work among parallel subagents
      why: That suits large work with independent parts. Three lines do not divide.
    - text: Pass the work along a series of subagents
      why: That suits stages that need different tools or instructions. This is one small step.
- id: 1.2-sealed-figures
  task: "1.2"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: The split decides what can be found
  exercise: chain-or-plan
  stem: >-
    A coordinator checks each synthesis for holes and sends out follow-up work. After two such rounds, a market study
    answers eleven of its twelve questions well, and uses everything that was gathered. The twelfth asks for a private
    firm's margins. Three differently worded searches have established that these have never been published. The client
    needs the study this afternoon. What should the coordinator do now?
  options:
    - text: Send targeted queries to search, then synthesise again
      why: >-
        That is the right move for a gap that further searching could close, and it has been made twice. These figures
        are not there to find.
    - text: Run synthesis again over the findings already collected
      why: That suits a draft that overlooked material in hand. This one uses all of it.
    - text: Divide the topic afresh and restart the whole pipeline
      why: That suits a first division that missed much of the subject. Eleven questions are well answered.
    - text: Send the draft on to the report agent with its gaps marked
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
    Two traces are under review. In one, "How is remote work changing cities?" became three tasks, all about office
    rents; each was done well, and the report is silent on transport and housing. In the other, "In which year was this
    law passed?" went through search, analysis, synthesis and report writing, and took nine minutes. Nothing crashed,
    and findings reached each stage intact. Which of the coordinator's duties were the first to go wrong in these runs?
  options:
    - text: Breaking the question into assignments
      correct: true
      why: >-
        The subagents covered what they were given. A split that is too narrow loses whole areas before any searching
        begins.
    - text: Choosing which subagents to invoke
      correct: true
      why: A one-fact question needs one lookup. The coordinator should scale the team to the query.
    - text: Passing one subagent's output to another
      why: That is at fault when a later stage lacks what an earlier one found. The findings arrived intact.
    - text: Deciding how to recover from a subagent's failure
      why: That is at fault when a timeout or crash is mishandled. There was none.
    - text: Checking the combined result for gaps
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
    A coordinator revises ministerial briefings in rounds, commissioning more searches whenever a weakness is pointed
    out. Whether a briefing is adequate turns on political sensitivities known only to the head of the private office,
    who has tried and failed to write them down. She reads each version within minutes, and often asks for a shift of
    emphasis that needs no fresh evidence. Cost is not a concern. When should the rounds end?
  options:
    - text: When the draft meets a list of coverage criteria
      why: That is the usual test, when sufficiency can be written down for the coordinator to apply. Here it cannot.
    - text: When a round of searching yields nothing new
      why: That suits an exhaustive survey. A briefing can have all the evidence and still have the wrong emphasis.
    - text: When the budget set for the query is used up
      why: That suits work where spending is the binding limit. Here it is not.
    - text: When a human editor has accepted the draft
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
    A customer asks whether she can end her contract early and what it would cost. She is told "Yes, from 1 March", and
    is later surprised by a 90-euro charge. The trace shows a brief to the contracts specialist that quotes both of her
    questions, a successful call to the tariff service, and a result ending "An exit fee of 90 euros applies". What went
    wrong?
  options:
    - text: The subagent was never told what the customer had said
      why: That is the cause when a brief omits the request, since a subagent inherits no history. This brief quoted it.
    - text: The subagent lacks the tool that the task calls for
      why: That is the cause when a subagent cannot reach the data. The tariff call succeeded.
    - text: The coordinator sent the task to the wrong subagent
      why: That is the cause when a specialist is asked something outside its field. This one answered in full.
    - text: The coordinator dropped part of the subagent's answer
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
    that are useless afterwards. Security allows write access only to an agent that has never read those logs, as they
    contain customer data, and the repair has to be confirmed by an agent that did not write it. How should the
    coordinator divide the job?
  options:
    - text: One subagent for each service in the repository
      why: That suits a change repeated across independent services. There is one daemon.
    - text: One subagent for each kind of defect being sought
      why: That suits a broad audit with distinct specialisms. There is one known defect.
    - text: One subagent for each user journey through the system
      why: That suits checking behaviour from end to end. It would not separate reading the logs from writing the code.
    - text: One subagent for each stage of find, fix and verify
      correct: true
      why: >-
        The constraints fall between phases. Each gets its own context and tools, and the coordinator passes on only
        what the next needs.
