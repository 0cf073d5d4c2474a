- id: 1.1-fortieth-iteration
  task: "1.1"
  form: a
  scenario: support
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    A returns agent ends its loop on `end_turn`, and a typical conversation takes six iterations. As a backstop, the
    code also counts them, with a ceiling of 40. One conversation has reached that ceiling. Its latest reply is
    complete, has `stop_reason: "tool_use"`, and asks for the same order lookup that has given the same answer 31 times.
    What should the code do with this reply?
  options:
    - text: Run the requested tool and send back its result
      why: >-
        That is the normal response to `tool_use` while the agent is making progress. Here it would override the
        backstop to fetch a known answer again.
    - text: Show the reply to the customer and leave the loop
      why: That is right on `end_turn`. This reply is a request for a tool, and holds no resolution to show.
    - text: Repeat the request with a higher output limit
      why: That suits a reply cut off with `max_tokens`. This one is complete.
    - text: Halt the run and pass the case to a person
      correct: true
      why: >-
        A cap is a poor way to detect completion but a sound guard against a runaway. The work is unfinished, so
        somebody has to take it over.
- id: 1.1-comparison-questions
  task: "1.1"
  form: a
  scenario: research
  lesson: 16-agent-loop
  section: One reply can hold several calls
  exercise: loop-stops-early
  stem: >-
    A hand-written research loop copes with "Summarise this author's work", even when that takes fifteen searches, and
    Claude's remarks between searches appear in the log. Given "Compare Norway, Chile and Kenya", it usually crashes on
    its second request, where the API answers 400 and lists two ids that have no matching `tool_result`. The preceding
    response held three blocks, each with its own id. What is the defect?
  options:
    - text: Tool results are left out of the history that is sent
      why: Then all three ids would be unmatched, and the fifteen-search runs would fail too.
    - text: Any text in a reply is taken as the final answer
      why: >-
        That shows as a run which ends quietly on a remark such as "I will look that up". This loop carries on past
        remarks.
    - text: A fixed count of iterations is ending the run
      why: That shows as long tasks stopping at the same step. Here long tasks finish and the crash comes at once.
    - text: Each reply has only its first tool call executed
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
    Claude asks for two parcel lookups at once. Your loop appends its message, runs both, and sends one reply along with
    the usual tool list. It copies the ids in the order of the request, but fills in the contents in the order in which
    the lookups finish. Customers are sometimes told about the wrong parcel. Also, when the carrier is down, the content
    is an empty string and Claude says that no parcel exists. Which changes are needed?
  options:
    - text: Keep the assistant's tool-calling message in the history
      why: That is the repair when the API rejects results that answer no call. This loop already appends the message.
    - text: Label each result with the id of the call it answers
      correct: true
      why: >-
        The id is how Claude pairs an answer with its question. Pairing by position breaks when the second lookup
        finishes first.
    - text: Set `is_error` on the result of a call that failed
      correct: true
      why: >-
        An unmarked empty result reads as a successful search that found nothing. The flag, with a message, tells Claude
        that the lookup broke.
    - text: Put all of one turn's results in a single message
      why: That is the repair for a loop that sends a separate message for each result. This one sends a single reply.
    - text: Include the tool definitions in every request
      why: That is the repair when Claude stops using tools after the first round. The list is already being sent.
- id: 1.1-cooling-off-form
  task: "1.1"
  form: b
  scenario: support
  lesson: 16-agent-loop
  section: A loop lets the model choose the next step
  exercise: who-picks-the-step
  stem: >-
    Customers cancel a loan through a dedicated web form with three drop-down fields and no free text. The regulator
    prescribes what happens next: each lookup's result determines which account operation follows, and equal inputs must
    give an identical sequence on every occasion. Some of the operations alter the account. The team already runs an
    agent for general enquiries. What should drive the handling of this form?
  options:
    - text: A decision tree in code that picks each tool
      correct: true
      why: >-
        The branches are fully known and must be reproducible. Model-driven choice earns its place where they cannot be
        listed beforehand.
    - text: A loop in which Claude picks each tool
      why: >-
        That suits ambiguous enquiries, where the next step depends on interpreting what was found. It cannot promise an
        identical sequence.
    - text: A single request with the records already attached
      why: >-
        That suits a read-only question whose data is known in advance. Here operations must run, each depending on the
        last.
    - text: A classifier that routes to one of several scripts
      why: That suits free text that falls into a few known kinds. This form has one purpose and nothing to classify.
- id: 1.1-reclaimed-build-machine
  task: "1.1"
  form: b
  scenario: productivity
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    An overnight agent updates dependencies, and its loop already finishes properly when Claude has no more tools to
    call. It runs on a borrowed machine that is wiped four hours after it is allocated. Twice the work has been lost:
    the agent was midway through a series of slow compilations, having used little of its budget. You are adding a
    safeguard that saves progress and exits. What should trigger it?
  options:
    - text: The `stop_reason` on the latest response
      why: >-
        That is the signal for normal completion, and the loop already uses it. It says `tool_use` right up to the wipe.
    - text: The exit status of the project's tests
      why: That is a good check that the work is correct. The tests may still be failing when the machine goes.
    - text: The running total of tokens consumed
      why: That is the safeguard against overspending. A slow compilation uses hours and hardly any tokens.
    - text: The time elapsed since the job began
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
    About one literature search in twelve dies before it is finished, mostly between nine and ten in the morning. The
    deaths come at any iteration, including the first, with histories as small as 900 tokens. In each case the last
    thing logged is HTTP 529, with no `stop_reason` at all. The loop uses a bare HTTP client and exits on any exception.
    Which change addresses this?
  options:
    - text: Raise the limit on the number of turns
      why: That helps when healthy runs keep stopping at the same iteration. These stop anywhere.
    - text: Raise the limit on tokens in each reply
      why: 'That helps when a response arrives with `stop_reason: "max_tokens"`. Here no response was generated.'
    - text: Trim each tool result before appending it
      why: That helps when the history outgrows the context window. A history of 900 tokens is nowhere near it.
    - text: Retry failed requests after a growing delay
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
    You are stepping through a code-search agent built on the Messages API. The history holds the engineer's question
    and then Claude's response, which arrived with `stop_reason: "tool_use"` and has been appended unchanged. Your code
    has run the search that Claude wanted, and has twelve matching lines in a variable. What must be appended before the
    next request goes out?
  options:
    - text: An assistant message with text and no tool call
      why: That is what Claude produces at the end, with `end_turn`. Your code does not write it.
    - text: A user message holding a `tool_result` block
      correct: true
      why: Output goes back in the user role, tied by id to the call. Claude then reasons from it on the next iteration.
    - text: An assistant message holding a `tool_use` block
      why: That is the entry already appended. Another would be needed only after Claude asks for something more.
    - text: A user message with a new instruction in text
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
    `OrderNotFound`. Nothing catches the exception, so the chat window closes. The order service is healthy, and the
    agent has another tool that lists a customer's recent purchases. How should the loop handle this exception?
  options:
    - text: Return the failure to Claude as an error result
      correct: true
      why: >-
        Once the outcome is in the history, Claude can adapt, by listing recent purchases or asking the customer to
        check the number.
    - text: Retry the call in code after a short pause
      why: That suits a transient fault such as a timeout. The same wrong number will fail again.
    - text: End the loop and alert the on-call engineer
      why: >-
        That suits a fault that nobody in the conversation can mend, such as revoked credentials. This is a typing slip.
    - text: Answer the call from a recently cached copy
      why: That suits an outage when slightly old data will do. There is no copy of an order that does not exist.
- id: 1.1-magic-word
  task: "1.1"
  form: d
  scenario: productivity
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    A scaffolding agent's loop runs all requested tools and goes round again when Claude asks for any. Otherwise it
    declares success if the text contains "DONE", and sends "carry on" if not. After 30 rounds it gives up and says so.
    Some completed jobs burn all 30 rounds because Claude wrote "All set". One job was declared a success although its
    output broke off mid-function, below a comment containing that word. Which rules does the loop lack?
  options:
    - text: Continue whenever `stop_reason` is `tool_use`
      why: That is the repair for a loop that quits while Claude still wants tools. This one already goes round.
    - text: Finish whenever `stop_reason` is `end_turn`
      correct: true
      why: >-
        The API states when Claude has finished. Searching prose for a signal misses other wordings and matches
        accidents.
    - text: Report a reply stopped by `max_tokens` as incomplete
      correct: true
      why: >-
        Output that hit the length limit is neither a finished answer nor a tool request, and needs a branch of its own.
    - text: Report a run stopped by the turn cap as unfinished
      why: That is the repair when hitting a cap passes for success. This loop already says that it gave up.
    - text: Execute every tool call that a reply contains
      why: That is the repair when some calls go unanswered. This loop runs them all.
