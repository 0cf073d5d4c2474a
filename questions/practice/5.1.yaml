- id: 5.1-licence-cost
  task: "5.1"
  scenario: research
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A subagent reads thirty web pages, each of which shows a publication date, and hands back a few lines such as "A
    licence costs 90 dollars". The synthesis agent then treats old prices as current. The subagent's own history holds
    the pages whole and is never condensed, but it is discarded when the subagent ends. You decide that each price must
    travel with its date. At which point should the two be put together?
  options:
    - text: When the tool returns, before its result is appended
      why: That is the moment to trim a wide result. The dates already reach the subagent's history intact.
    - text: When old turns are about to be summarised
      why: That is the moment to save exact values from a long conversation. This history is never condensed.
    - text: When the subagents' reports are being joined
      why: That is the moment to add an overview and headings. By then the pages and their dates are gone.
    - text: When a subagent is writing its final answer
      correct: true
      why: Only the answer leaves the subagent, so metadata has to be part of its structured output.
- id: 5.1-swollen-block
  task: "5.1"
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    The block that accompanies every request has grown too large, and one of its four parts must go. What the customer
    asked for, and why the agent proposed what it did, are recorded nowhere else once old turns are condensed. The
    parcel's position is needed in most replies, and its feed allows one call per chat. Any help-centre clause can be
    fetched on demand, and a typical chat needs one. Which part do you take out?
  options:
    - text: The customer's stated deadline and amount
      why: >-
        It could go if the case were settled. While it is open, stated expectations are what a summary most readily
        loses.
    - text: The carrier's latest tracking events
      why: They could go if they were seldom needed or cheap to fetch again. Neither is true of this feed.
    - text: The wording of the returns policy
      correct: true
      why: >-
        It is the same for every case, mostly unused and can be recovered. The block is for case facts that would
        otherwise be lost.
    - text: The agent's reasons for its last offer
      why: They could go if a ticket kept them for later use. Here they would be lost at the next summary.
- id: 5.1-drifting-amounts
  task: "5.1"
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    In some long chats an agent misquotes amounts that the customer gave early on. The trouble never appears before turn
    30, which is when a background job first rewrites the history to a tenth of its size. Requests stay far below the
    context limit, logs confirm that each new turn is appended as intended, and there are no subagents. Which check
    would most directly confirm the likely cause?
  options:
    - text: Compare answers after reordering the reports
      why: That tests for position effects in aggregated input. There are no reports here.
    - text: Compare each summary with the turns it replaced
      correct: true
      why: >-
        The fault begins with the rewrite. Setting its output beside its input shows whether the amounts were rounded or
        dropped.
    - text: Count the tokens taken by each kind of content
      why: That shows what is crowding a full window. These requests have plenty of room.
    - text: Count the messages sent in successive requests
      why: That reveals a client which fails to send the history. The logs have ruled that out.
- id: 5.1-survey-or-census
  task: "5.1"
  scenario: research
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A synthesis agent receives seven short reports, pasted into one unbroken text that takes a fifth of its budget. It
    keeps assigning figures from the reports in the centre to a neighbouring subject, because nothing shows where one
    ends. It also gives a poll of 40 readers the same weight as a national census, since each arrived as a bare
    percentage with a link. The coordinator's own conversation is brief. Which changes are called for?
  options:
    - text: Have subagents return compact records of fact
      why: That is the repair when verbose reports exceed the reader's budget. These are short already.
    - text: Have subagents state how each figure was obtained
      correct: true
      why: The synthesis agent cannot weigh evidence without methodological context, and only the subagent saw it.
    - text: Have the coordinator head each report with its topic
      correct: true
      why: Explicit section headings mark the boundaries and make the middle of a long input easier to use.
    - text: Have the coordinator summarise its oldest turns
      why: That frees room in a long-running coordinator. This one has a brief history.
