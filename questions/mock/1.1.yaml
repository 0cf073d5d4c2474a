- id: 1.1-fortieth-iteration
  task: "1.1"
  form: a
  scenario: support
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    A returns agent's agentic loop ends on `end_turn`, typically after six iterations, with an iteration cap of 40 as a
    backstop. One conversation has reached the cap. Its latest reply is complete, has `stop_reason: "tool_use"`, and
    asks for an order lookup that has given the same answer 31 times. What should the code do with this reply?
  options:
    - text: Run the tool named in the `tool_use` block and send its result back in the next request
      why: >-
        That is the normal response to `tool_use` while the agent is making progress. Here it would override the
        backstop to fetch a known answer again.
    - text: Show the text of the reply to the customer as the answer and leave the agentic loop
      why: That is right on `end_turn`. This reply is a request for a tool, and holds no resolution to show.
    - text: Send the same request to Claude again, with `max_tokens` set to a higher output limit
      why: That suits a reply cut off with `max_tokens`. This one is complete.
    - text: Halt the agentic loop at this reply and pass the customer's case to a human agent
      correct: true
      why: >-
        An iteration cap is an anti-pattern as the way to detect completion, but a sound guard against a runaway. The
        work is unfinished, so somebody has to take it over.
- id: 1.1-comparison-questions
  task: "1.1"
  form: a
  scenario: research
  lesson: 16-agent-loop
  section: One reply can hold several calls
  exercise: loop-stops-early
  stem: >-
    A hand-written agentic loop copes with "Summarise this author's work", even over fifteen searches, and logs Claude's
    remarks between them. Given "Compare Norway, Chile and Kenya", it usually crashes on its second request: the API
    answers 400 and lists two ids with no matching `tool_result`. The preceding response held three blocks, each with
    its own id. What is the defect?
  options:
    - text: The code leaves tool results out of the conversation history that it sends with the next request
      why: Then all three ids would be unmatched, and the fifteen-search runs would fail too.
    - text: The agentic loop checks each reply for text and takes any it finds as the final answer
      why: >-
        That shows as a run which ends quietly on a remark such as "I will look that up". This loop carries on past
        remarks.
    - text: The agentic loop counts its iterations and ends the run once that count reaches a fixed number
      why: That shows as long tasks stopping at the same step. Here long tasks finish and the crash comes at once.
    - text: The code executes only the first `tool_use` block in each reply before it sends the next request
      correct: true
      why: >-
        One response can ask for several tools, and each needs a result. One of the three was answered, which leaves
        two.
- id: 1.1-two-parcels
  task: "1.1"
  form: a
  scenario: support
  lesson: 16-agent-loop
  section: One reply can hold several calls
  exercise: loop-stops-early
  stem: >-
    Claude requests two parcel lookups at once. Your agentic loop appends Claude's turn, runs both, and answers both in
    one message, sent with the usual tool list. It copies the ids in request order, but fills in the contents as the
    lookups finish. Customers sometimes hear about the wrong parcel. When the carrier is down, the content is an empty
    string and Claude says that no parcel exists. Which changes are needed?
  options:
    - text: >-
        Keep the assistant message that holds the `tool_use` blocks in the conversation history, ahead of the results
      why: >-
        That is the repair when the API rejects results that answer no call. This loop already appends Claude's turn.
    - text: Label each result with a `tool_use_id` that matches the id of the call it answers
      correct: true
      why: >-
        The id is how Claude pairs an answer with its question. Pairing by position breaks when the second lookup
        finishes first.
    - text: Set `is_error` to true on the `tool_result` block that is returned for a call that failed
      correct: true
      why: >-
        An unmarked empty result reads as a successful search that found nothing. The flag, with a message, tells Claude
        that the lookup broke.
    - text: Put the `tool_result` blocks for all of one turn's calls together in a single user message
      why: >-
        That is the repair for a loop that sends a separate message for each result. This one already sends them
        together.
    - text: Include the tool definitions in the `tools` parameter of every request that the agentic loop sends
      why: That is the repair when Claude stops using tools after the first round. The list is already being sent.
- id: 1.1-cooling-off-form
  task: "1.1"
  form: b
  scenario: support
  lesson: 16-agent-loop
  section: A loop lets the model choose the next step
  exercise: who-picks-the-step
  stem: >-
    Customers cancel a loan through a dedicated web form with six drop-down fields and no free text. The regulator
    prescribes, answer by answer, which operations follow, and some of them alter the account. Hundreds of sequences are
    possible, and equal inputs must always give the same one. The team already runs a model-driven agent for general
    enquiries. What should drive the handling of this form?
  options:
    - text: A decision tree in application code that tests the form's contents and picks each tool to call
      correct: true
      why: >-
        The branches are fully known and must be reproducible. Model-driven choice earns its place where they cannot be
        listed beforehand.
    - text: An agentic loop in which Claude reads the results so far and picks each tool to call
      why: >-
        That suits ambiguous enquiries, where the next step depends on interpreting what was found. It cannot promise an
        identical sequence.
    - text: A single request to Claude, with the relevant records fetched beforehand and already attached to the prompt
      why: >-
        That suits a read-only question whose data is known in advance. Here operations must run, in a sequence that a
        model's reply cannot guarantee.
    - text: A classifier that assigns the form a category and routes it to one of several scripted workflows
      why: >-
        That suits free text that falls into a few known kinds. Drop-down answers need no interpreting, and a handful of
        scripts would not cover hundreds of sequences.
- id: 1.1-reclaimed-build-machine
  task: "1.1"
  form: b
  scenario: productivity
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    An overnight agent updates dependencies, and its agentic loop already ends properly when Claude has no more tools to
    call. It is launched on a newly borrowed machine, which is wiped four hours later. Twice the work has been lost
    midway through a series of slow compilations, with little of the budget used. You are adding a safeguard that saves
    progress and exits. What should trigger it?
  options:
    - text: The value of the `stop_reason` field on the latest response that Claude returned to the loop
      why: >-
        That is the signal for normal completion, and the loop already uses it. It says `tool_use` right up to the wipe.
    - text: The exit status that the project's test command returns when the code runs it after an iteration
      why: That is a good check that the work is correct. The tests may still be failing when the machine goes.
    - text: The running total of tokens consumed, added up from the `usage` field of each response
      why: That is the safeguard against overspending. A slow compilation uses hours and hardly any tokens.
    - text: The time elapsed since the job began, measured by the code against a recorded start time
      correct: true
      why: >-
        The constraint is a deadline, so the backstop has to measure the clock. It supplements `end_turn` and does not
        replace it.
- id: 1.1-morning-failures
  task: "1.1"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    About one literature search in twelve dies unfinished, mostly between nine and ten in the morning, at any iteration
    including the first, and with a conversation history as small as 900 tokens. The last thing logged is always HTTP
    529, with no `stop_reason`. The agentic loop uses a bare HTTP client and exits on any exception. Which change
    addresses this?
  options:
    - text: Raise the iteration cap that limits how many turns the agent may take in a single run
      why: That helps when healthy runs keep stopping at the same iteration. These stop anywhere.
    - text: Raise the `max_tokens` value that limits how many tokens Claude may generate in each of its replies
      why: >-
        That helps when a response arrives with `stop_reason: "max_tokens"`. Here no response was generated.
    - text: Trim each tool result down to its relevant content before appending it to the conversation history
      why: That helps when the history outgrows the context window. A history of 900 tokens is nowhere near it.
    - text: Retry failed requests from within the agentic loop, waiting for a longer delay after each failure
      correct: true
      why: >-
        The service was overloaded, which is temporary. The history is intact, so the same request can be sent again and
        the loop can go on.
- id: 1.1-fourth-array-entry
  task: "1.1"
  form: c
  scenario: productivity
  lesson: 16-agent-loop
  section: A tool's result goes back in a new request
  exercise: loop-on-stop-reason
  stem: >-
    You are stepping through a code-search agent's agentic loop on the Messages API. The conversation history holds the
    engineer's question and Claude's response, which arrived with `stop_reason: "tool_use"` and was appended unchanged.
    Your code has run the requested search and holds twelve matching lines. What must be appended before the next
    request goes out?
  options:
    - text: An assistant message holding the words of Claude's reply in a `text` block, with no tool call
      why: >-
        That is the last entry of a run, added after `end_turn`. Claude's present reply is already in the history, and
        its call still needs an answer.
    - text: A user message holding a `tool_result` block, with the tool's output and the id of the call
      correct: true
      why: Output goes back in the user role, tied by id to the call. Claude then reasons from it on the next iteration.
    - text: An assistant message holding a `tool_use` block, with the id, name and input of Claude's call
      why: That is the entry already appended. Another would be needed only after Claude asks for something more.
    - text: A user message holding a `text` block, with a new instruction that tells Claude what to do next
      why: That is how a follow-up is sent once a turn has ended. Here it would leave the call unanswered.
  proof:
    scenario:
      files: {notes.txt: twelve matching lines}
      model: [{call: Read, input: {file_path: "{project}/notes.txt"}}]
    holds: >-
      [(message["role"], block["type"]) for message in trace.sent_to()[-1].body["messages"]
      if isinstance(message["content"], list) for block in message["content"]
      if "twelve matching lines" in str(block)] == [("user", "tool_result")]
- id: 1.1-mistyped-order-number
  task: "1.1"
  form: d
  scenario: support
  lesson: 16-agent-loop
  section: A failed call still needs a result
  exercise: loop-awkward-endings
  stem: >-
    A customer types an order number with two digits swapped. Claude passes it to `lookup_order`, which raises
    `OrderNotFound`. Nothing catches the exception, so the chat window closes. The order service is healthy, and another
    tool lists a customer's recent purchases. How should the agentic loop handle this exception?
  options:
    - text: Catch the exception and return the failure to Claude in a tool result marked as an error
      correct: true
      why: >-
        Once the outcome is in the history, Claude can adapt, by listing recent purchases or asking the customer to
        check the number.
    - text: Catch the exception and retry the call in code with the same arguments after a short pause
      why: That suits a transient fault such as a timeout. The same wrong number will fail again.
    - text: Catch the exception, end the loop at that call and send an alert to the on-call engineer
      why: >-
        That suits a fault that nobody in the conversation can mend, such as revoked credentials. This is a typing slip.
    - text: Catch the exception and answer the call from a recently cached copy of the same tool's result
      why: That suits an outage when slightly old data will do. There is no copy of an order that does not exist.
- id: 1.1-magic-word
  task: "1.1"
  form: d
  scenario: productivity
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    A scaffolding agent's loop runs all requested tools and goes round again. If none is requested, it declares success
    when the text contains "DONE", and otherwise sends "carry on". After 30 rounds it gives up and says so. A reviewer
    calls the text check an anti-pattern: some completed jobs burn all 30 rounds because Claude wrote "All set", and one
    job passed although its output broke off mid-function, below a comment containing "DONE". Which rules does the loop
    lack?
  options:
    - text: Continue into another iteration of the loop whenever a reply comes back with a `stop_reason` of `tool_use`
      why: That is the repair for a loop that quits while Claude still wants tools. This one already goes round.
    - text: Finish the run and leave the loop whenever a reply comes back with a `stop_reason` of `end_turn`
      correct: true
      why: >-
        The API states when Claude has finished. Searching prose for a signal misses other wordings and matches
        accidents.
    - text: Report the reply to the caller as incomplete whenever it comes back with a `stop_reason` of `max_tokens`
      correct: true
      why: >-
        Output that hit the length limit is neither a finished answer nor a tool request, and needs a branch of its own.
    - text: Report the run to the caller as unfinished whenever the iteration cap is what stops the loop
      why: That is the repair when hitting a cap passes for success. This loop already says that it gave up.
    - text: Execute the call in every `tool_use` block that a reply contains before sending the next request
      why: That is the repair when some calls go unanswered. This loop runs them all.
