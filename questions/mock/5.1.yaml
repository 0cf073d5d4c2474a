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
    812 for the opening request and 806 for this one, nearly all of them the system prompt. A colleague suspects the
    "lost in the middle" effect. What should the service do?
  options:
    - text: Keep the agreed figures in a dedicated block that is sent to the model with every request
      why: >-
        That protects amounts and dates once a long history is being summarised. No figure is at stake in this exchange.
    - text: Cut each lookup result down to the fields in use before adding it to the conversation
      why: That helps when wide records fill the window. There has been no lookup.
    - text: Send the earlier turns of the conversation along with each new message in the API request
      correct: true
      why: >-
        The API keeps no conversation history. A token count that does not grow shows that the agent's own question was
        never sent back.
    - text: Move the main findings to the top of the input, ahead of the rest of the material
      why: >-
        That helps when material is lost in the middle of a long input. This input is short, and lacks the question
        altogether.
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
    - text: A summary that replaced part of the conversation has blurred the detail into more general wording
      why: That is the cause when exact values give way to a paraphrase. The log shows the clause intact.
    - text: The detail sits midway through a long input, far from both its beginning and its end
      correct: true
      why: >-
        The content was the same both times and only its position changed. Models use the start and end of a long input
        more reliably than the rest, which is called the "lost in the middle" effect.
    - text: Tool output has built up in the conversation and crowded the window that the model works from
      why: That is the cause when lookups pile up over many turns. This call has no tools and half its window free.
    - text: The request sent to the model leaves out the turns that came earlier in the conversation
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
    - text: Lead the input with a digest of its content and put a heading on each part that follows
      why: That helps when an input fits but its middle is overlooked. It would make this one longer.
    - text: Have the first stage omit its reasoning from the output that it hands to the next stage
      correct: true
      why: >-
        The downstream context budget is being spent on deliberation that nobody uses. Changing what the upstream agent
        returns removes it at the source.
    - text: Attach a date and a page reference to each value, as fields that travel with it
      why: That is the repair when values cannot be traced or placed in time. These already carry both.
    - text: Hold the running totals in a separate block of the prompt, outside the history that is summarised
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
    opens with its conclusions, to counter position effects, and says when, where and how its evidence was gathered. You
    want the least useful material dropped first. What should the subagents return?
  options:
    - text: Relevance scores and facts with their citations, returned in place of a narrative account of the research
      correct: true
      why: >-
        Compact records fit the budget, and a score for each one gives the pipeline a basis for choosing what to leave
        out.
    - text: The date, the source location and the method behind each finding, recorded alongside it in the output
      why: That is needed when findings are misread for lack of context. The essays supply it, and it ranks nothing.
    - text: A short statement of their conclusions, placed at the start of the output ahead of the detail
      why: >-
        That helps when conclusions are overlooked deep in a long input. The essays already open that way, and the
        evidence below is still cut blindly.
    - text: A list of the searches that they attempted and could not complete, included in their output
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
    one slot each for order number, amount and status, filled from the latest lookup. The chat has outgrown the context
    window, so older turns are already summarised, and lookups are lean. Later, the agent offers to refund the double
    charge and quotes the lamp's price. What does the design need?
  options:
    - text: A separate record for each open issue, holding the details of that issue as the conversation continues
      correct: true
      why: >-
        One set of slots is overwritten whenever the subject changes. Keeping the order, amount and status of each
        problem apart lets all three survive.
    - text: A rolling summary that stands in for the oldest turns and is updated as the conversation grows
      why: >-
        That makes room in a long chat. Old turns are already condensed, and exact amounts are what a summary tends to
        lose.
    - text: A field filter on the order tool's output, applied before each result is added to the context
      why: That is the repair when wide records crowd the window. These are lean.
    - text: A full transcript of the conversation so far, sent to the model in every API request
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
    ten input tokens are warehouse codes, tax breakdowns and routing data from order lookups, which no reply uses. And
    after two rounds of progressive summarization, a promise of "18% off, credited by 4 May" is repeated as "a discount
    shortly". Which changes address these faults?
  options:
    - text: Filter each tool result down to its relevant fields before it joins the history of the conversation
      correct: true
      why: >-
        Unused fields are paid for on every later turn. Dropping them before they are appended removes most of the load.
    - text: Open the combined input with its key findings, placing them ahead of the detail that they come from
      why: That helps an agent which must read many reports joined together. Nothing is being aggregated here.
    - text: Pin the exact values in a block of the prompt that is kept outside the running summary
      correct: true
      why: Percentages and dates fade with each round of summarising. A block that is never condensed keeps them.
    - text: Replay both sides of the dialogue, the customer's messages and the agent's replies, on each API call
      why: That is the repair when the agent cannot follow the dialogue. It already receives both sides.
