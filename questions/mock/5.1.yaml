- id: 5.1-which-kettle
  task: "5.1"
  form: a
  scenario: support
  lesson: 19-sessions
  section: You pay for a tool result on every later turn
  exercise: case-facts
  stem: >-
    A chat service moves onto the Messages API. The agent asks "Is that the steel kettle or the glass one?", the
    customer answers "The second", and the agent replies "The second what?" No tool has been called. Input tokens were
    812 for the opening request and 806 for this one, nearly all of them the system prompt. What should the service do?
  options:
    - text: >-
        Extract amounts, dates and order numbers into a persistent case facts block, so that they survive a long
        conversation
      why: >-
        That protects amounts and dates once a long history is being summarised. No figure is at stake in this exchange.
    - text: Trim each order lookup to the relevant fields, discarding the rest before it enters the context window
      why: That helps when wide records fill the window. There has been no lookup.
    - text: >-
        Include earlier user and assistant turns, word for word, in each request, at a token cost that grows over time
      correct: true
      why: >-
        The API keeps no conversation history. A token count that does not grow shows that the agent's own question was
        never sent back.
    - text: Move the key findings to the top of the input, and add section headers to limit position effects
      why: That helps when a long input is used unevenly. This input is short, and lacks the question altogether.
- id: 5.1-missed-notice-period
  task: "5.1"
  form: b
  scenario: support
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    In a single call with no tools, a support assistant receives eleven contract documents, filling half its context
    window, and is asked for the cancellation date. It says that none is stated. The logged request shows the clause
    word for word, in the sixth document. With the same files in another order, the date comes back correctly. What best
    explains the first result?
  options:
    - text: >-
        Progressive summarization turned an exact deadline from early in the conversation into a vague phrase such as
        "soon"
      why: That is the cause when exact values give way to a paraphrase. The log shows the clause intact.
    - text: A position effect made the model draw on some parts of its input less reliably than on others
      correct: true
      why: >-
        The content was the same both times and only its position changed. Models use the start and end of a long input
        more reliably than the rest, which is called the "lost in the middle" effect.
    - text: >-
        Verbose tool results with forty fields for each order filled the context window and crowded out the relevant
        details
      why: That is the cause when lookups pile up over many turns. This call has no tools and half its window free.
    - text: The request omitted the conversation history, so the model could not see what the customer had already said
      why: That is the cause when a model cannot follow a dialogue. A single call has no earlier turns.
- id: 5.1-ledger-stage-overflow
  task: "5.1"
  form: b
  scenario: extraction
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    An extraction agent reads each of sixty statements, and a downstream agent reconciles the results in one call, which
    now exceeds its context window. A typical result is 4,000 tokens: twelve values, each with its date and page, then
    an account of how every line was weighed up. Reconciliation needs all sixty results together, and uses only the
    referenced values. Which change gets it working?
  options:
    - text: >-
        Open the downstream agent's aggregated input with key findings and section headers, so that nothing is lost in
        the middle
      why: That helps when an input fits but its middle is overlooked. It would make this one longer.
    - text: >-
        Drop the reasoning chain from the output format, so that each result gives cited facts without saying how they
        were reached
      correct: true
      why: >-
        The downstream context budget is being spent on deliberation that nobody uses. Changing what the upstream agent
        returns removes it at the source.
    - text: >-
        Require the upstream agent to give dates and source locations in its structured output, so that figures can be
        traced
      why: That is the repair when values cannot be traced or placed in time. These already carry both.
    - text: Hold the running totals in a case facts block, which is sent outside the summarised history on every turn
      why: That protects figures over a long, summarised conversation. This is one call, and it does not fit.
- id: 5.1-small-writer-budget
  task: "5.1"
  form: c
  scenario: research
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A synthesis agent has a context budget of 20,000 tokens. Eight subagents each send it a 6,000-token essay, so the
    pipeline truncates them all, losing useful evidence along with the asides. All searches succeed, and each essay
    opens with its conclusions and says when and how its evidence was gathered. You want the least useful material
    dropped first. What should the subagents return?
  options:
    - text: Stand-alone facts with citations and relevance scores, without the narrative that connects one to the next
      correct: true
      why: >-
        Compact records fit the budget, and a score for each one gives the pipeline a basis for choosing what to leave
        out.
    - text: >-
        Structured findings with dates, source locations and methodological context, so that synthesis interprets each
        one accurately
      why: That is needed when findings are misread for lack of context. The essays supply it, and it ranks nothing.
    - text: >-
        A concise summary of key findings ahead of the detail, so that the essentials are read despite position effects
      why: >-
        That counters position effects. The essays already open that way, and the evidence below is still cut blindly.
    - text: >-
        An account of each search left incomplete, with its failure type, the attempted query and any partial results
      why: That lets a report disclose its gaps when sources fail. None failed here.
- id: 5.1-three-complaints
  task: "5.1"
  form: d
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    A customer raises a double charge, a missing parcel and a faulty lamp in one chat. The prompt's case facts block has
    one slot each for order number, amount and status, filled from the latest lookup. Older turns are already summarised
    to fit the context window, and lookups are lean. Later, the agent offers to refund the double charge and quotes the
    lamp's price. What does the design need?
  options:
    - text: >-
        A separate, structured case facts record per issue, which application code must open, update and close over time
      correct: true
      why: >-
        One set of slots is overwritten whenever the subject changes. A context layer that keeps the order, amount and
        status of each problem apart lets all three survive.
    - text: >-
        A rolling summary of the oldest turns, with the recent ones kept verbatim so that the active issue stays in
        detail
      why: >-
        That makes room in a long chat. Old turns are already condensed, and exact amounts are what a summary tends to
        lose.
    - text: >-
        A `PostToolUse` hook that trims verbose order lookups to the fields in use before they accumulate in the context
        window
      why: That is the repair when wide records crowd the window. These are lean.
    - text: The complete conversation history in every request, since the API itself remembers nothing between calls
      why: That works while the conversation fits. This one no longer does.
- id: 5.1-costly-and-vague
  task: "5.1"
  form: d
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    A support agent works alone and receives both its own and the customer's turns. A review finds two faults. Seven in
    ten input tokens are warehouse codes, tax breakdowns and routing data that no reply uses. And after two rounds of
    progressive summarization, a promise of "18% off, credited by 4 May" is repeated as "a discount shortly". Which
    changes address these faults?
  options:
    - text: Filter each tool result through a fixed list of fields before it is appended to the conversation history
      correct: true
      why: >-
        Unused fields are paid for on every later turn. Dropping them before they are appended removes most of the load.
    - text: >-
        Open aggregated inputs with a key findings summary and section headers, so that nothing is lost in the middle
      why: That helps an agent which must read many reports joined together. Nothing is being aggregated here.
    - text: Copy exact values into a case facts block, so that each prompt carries them alongside the condensed turns
      correct: true
      why: Percentages and dates fade with each round of summarising. A block that is never condensed keeps them.
    - text: Pass the assistant's messages as well as the user's in each API request, in the order that they were sent
      why: That is the repair when the agent cannot follow the dialogue. It already receives both sides.
