- id: 5.1-which-kettle
  task: "5.1"
  form: a
  scenario: support
  lesson: 19-sessions
  section: You pay for a tool result on every later turn
  exercise: case-facts
  stem: >-
    A chat service is moved onto the Messages API. In a test, the agent asks "Is that the steel kettle or the glass
    one?", the customer answers "The second", and the agent replies "The second what?" No tool has been called yet. The
    usage log shows 812 input tokens for the opening exchange and 806 for this one, nearly all of them the system
    prompt. What should the service do?
  options:
    - text: Keep agreed figures in a block sent with every request
      why: >-
        That protects amounts and dates once a long history is being summarised. No figure is at stake in this exchange.
    - text: Cut each lookup result down to the fields in use
      why: That helps when wide records fill the window. There has been no lookup.
    - text: Send the earlier turns along with each new message
      correct: true
      why: >-
        The API keeps no conversation. A token count that does not grow shows that the agent's own question was never
        sent back.
    - text: Move the main findings to the top of the input
      why: That helps when a long input is used unevenly. This input is short, and lacks the question altogether.
- id: 5.1-missed-notice-period
  task: "5.1"
  form: b
  scenario: support
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A support assistant is given a customer's eleven contract documents in one request, using about half of its window,
    and is asked for the cancellation date. It says that none is stated. The logged request shows the clause word for
    word, in the sixth document. The job is a single call with no tools. When an engineer runs it again with the same
    eleven files in another order, the date comes back correctly. What best explains the first result?
  options:
    - text: A summary has blurred the detail
      why: That is the cause when exact values give way to a paraphrase. The log shows the clause intact.
    - text: The detail sits midway in a long input
      correct: true
      why: >-
        The content was the same both times and only its position changed. Models use the start and end of a long input
        more reliably than its middle.
    - text: Tool output has crowded the window
      why: That is the cause when lookups pile up over many turns. This call has no tools and half its window free.
    - text: The request leaves out the earlier turns
      why: That is the cause when a model cannot follow a dialogue. A single call has no earlier turns.
- id: 5.1-ledger-stage-overflow
  task: "5.1"
  form: b
  scenario: extraction
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    Sixty statements are each read by an extraction agent, and a second agent reconciles all the results in one call.
    That call is now rejected as too long. A typical result runs to 4,000 tokens: twelve values, each with its date and
    page, and then an account of how the agent weighed up every line. Reconciliation needs all sixty results together,
    and uses nothing but the referenced values. Which change gets it working?
  options:
    - text: Lead with a digest and put a heading on each part
      why: That helps when an input fits but its middle is overlooked. It would make this one longer.
    - text: Have the first stage omit its reasoning
      correct: true
      why: >-
        The downstream budget is being spent on deliberation that nobody uses. Changing what the upstream agent returns
        removes it at the source.
    - text: Attach a date and a page reference to each value
      why: That is the repair when values cannot be traced or placed in time. These already carry both.
    - text: Hold running totals outside the summarised history
      why: That protects figures over a long, summarised conversation. This is one call, and it does not fit.
- id: 5.1-small-writer-budget
  task: "5.1"
  form: c
  scenario: research
  lesson: 19-sessions
  section: A long input needs a front page
  exercise: case-facts
  stem: >-
    A synthesis agent has room for 20,000 tokens of input. Eight researchers each send it a 6,000-token essay, so the
    pipeline cuts every essay short, and useful evidence is lost along with the asides. All searches succeed, and each
    essay already opens with its conclusions and says when and how its evidence was gathered. You want the pipeline to
    be able to drop the least useful material first. What should the researchers return?
  options:
    - text: Relevance scores and cited facts in place of narrative
      correct: true
      why: >-
        Compact records fit the budget, and a score for each one gives the pipeline a basis for choosing what to leave
        out.
    - text: The date, location and method behind each finding
      why: That is needed when findings are misread for lack of context. The essays supply it, and it ranks nothing.
    - text: A short statement of conclusions ahead of the detail
      why: >-
        That counters position effects. The essays already open that way, and the evidence below is still cut blindly.
    - text: A list of the searches that could not be completed
      why: That lets a report disclose its gaps when sources fail. None failed here.
- id: 5.1-three-complaints
  task: "5.1"
  form: d
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    A customer raises a double charge, a missing parcel and a faulty lamp in one chat. The agent's prompt has a pinned
    block with one slot each for order number, amount and status, filled from the latest lookup. Older turns must be
    condensed to fit the window, and lookups are already lean. Near the end, the agent offers to refund the double
    charge and quotes the price of the lamp. What does the design need?
  options:
    - text: A separate record for each open issue
      correct: true
      why: >-
        One set of slots is overwritten whenever the subject changes. Keeping the order, amount and status of each
        problem apart lets all three survive.
    - text: A rolling summary of the oldest turns
      why: >-
        That makes room in a long chat. Old turns are already condensed, and exact amounts are what a summary tends to
        lose.
    - text: A field filter on the order tool's output
      why: That is the repair when wide records crowd the window. These are lean.
    - text: A full transcript in every API request
      why: That works while the conversation fits. This one no longer does.
- id: 5.1-costly-and-vague
  task: "5.1"
  form: d
  scenario: support
  lesson: 19-sessions
  section: Exact facts belong outside the summary
  exercise: case-facts
  stem: >-
    A review of one support agent, which works alone and receives both its own and the customer's turns, finds two
    faults. Seven in ten input tokens are warehouse codes, tax breakdowns and routing data that no reply has ever used.
    And once a chat has been condensed twice, a promise of "18% off, credited by 4 May" is repeated to the customer as
    "a discount shortly". Which changes address these faults?
  options:
    - text: Filter tool results before they join the history
      correct: true
      why: >-
        Unused fields are paid for on every later turn. Dropping them before they are appended removes most of the load.
    - text: Open the combined input with its key findings
      why: That helps an agent which must read many reports joined together. Nothing is being aggregated here.
    - text: Pin exact values outside the running summary
      correct: true
      why: Percentages and dates fade with each round of summarising. A block that is never condensed keeps them.
    - text: Replay both sides of the dialogue on each call
      why: That is the repair when the agent cannot follow the dialogue. It already receives both sides.
