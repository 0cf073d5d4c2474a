- id: 2.2-engraved-watch
  task: "2.2"
  form: d
  scenario: support
  lesson: 05-structured-errors
  section: The agent needs to know what kind of failure it was
  exercise: structured-errors
  stem: >-
    `start_return` is called for an engraved watch. The order number is valid, the warehouse system answers at once, and
    the agent's account may open returns of any value. The shop's terms exclude personalised goods, and no member of
    staff can make an exception. At present the tool says "Request failed" and the agent tries three more times. What
    should the tool send back?
  options:
    - text: A transient error, marked as retryable
      why: That fits a timeout or an outage. The system answered, and would answer the same way again.
    - text: A validation error that names the field
      why: That fits input that the agent can correct. The order number is valid.
    - text: A business error with wording for the customer
      correct: true
      why: >-
        A policy forbids the return. Marked as not retryable and explained in plain words, the refusal can be passed on
        at once.
    - text: A permission error that names the role needed
      why: That fits an action that somebody with more authority could take. Nobody can approve this one.
- id: 2.2-seven-of-ten
  task: "2.2"
  form: c
  scenario: research
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    A document subagent is asked to go through ten filings. It finishes seven, and then the registry starts answering
    503 to requests of the same form. The subagent backs off and tries again until its retry allowance is spent, with no
    change. The coordinator knows of other places where filings are held. What should the subagent do now?
  options:
    - text: Retry within the subagent after a short wait.
      why: That is the right first response to an outage. It has been done, and the allowance is used up.
    - text: Pass the failure up with the results so far.
      correct: true
      why: >-
        Local recovery has failed. With the seven results and an account of the attempts, the coordinator can look
        elsewhere for three.
    - text: Report that the search found no matches.
      why: That is right when a query ran and matched nothing. These requests were never served.
    - text: Correct the arguments and call the tool again.
      why: That is right after a validation error. Requests of this form worked seven times.
- id: 2.2-green-dashboard
  task: "2.2"
  form: b
  scenario: productivity
  lesson: 05-structured-errors
  section: Not every way of reporting a failure works
  exercise: structured-errors
  stem: >-
    When the build farm is unreachable, an MCP tool replies with the text `{"category": "transient", "retryable": true,
    "message": "Farm unreachable"}`. No work has been done at that point, and the users are engineers who find the
    message clear. The host's failure counter stays at zero, and its recovery code, which runs for failed calls to other
    servers, is not triggered. What should the tool do?
  options:
    - text: Set `isError` on the result.
      correct: true
      why: >-
        That flag is how MCP marks a failed call. Without it, text that describes a failure is still a successful
        result.
    - text: Add a retry flag to the error.
      why: >-
        That helps a caller who knows of a failure and must decide about retrying. The text has such a flag already.
    - text: Add an explanation meant for the customer.
      why: >-
        That suits a refusal which must be relayed to a member of the public. It would not change how the host counts
        the call.
    - text: Attach the records that were already fetched.
      why: That suits a failure part of the way through. Nothing had been fetched.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"farm": {"command": "python", "args": ["farm.py"]}}}'
        farm.py: |
          from mcp.server import MCPServer
          from mcp.types import CallToolResult, TextContent
          server = MCPServer("farm")
          @server.tool()
          def build(flag: bool):
              text = '{"category": "transient", "retryable": true, "message": "Farm unreachable"}'
              return CallToolResult(is_error=flag, content=[TextContent(type="text", text=text)])
          server.run()
      allow: [mcp__farm]
      model: [{call: mcp__farm__build, input: {flag: false}}, {call: mcp__farm__build, input: {flag: true}}]
    holds: "[(call.is_error, 'Farm unreachable' in call.result) for call in trace.calls] == [(False, True), (True, True)]"
- id: 2.2-obscure-compound
  task: "2.2"
  form: c
  scenario: research
  lesson: 05-structured-errors
  section: '"Nothing found" and "could not look" are different answers'
  exercise: empty-or-failed
  stem: >-
    A literature tool labels its failures by kind, and real outages are retried and recover properly. For a few obscure
    compounds, though, the final report says "the database could not be consulted". The database's own log shows that
    each of those queries was accepted and completed in 40 milliseconds, with status 200 and a row count of 0. What is
    wrong with the tool?
  options:
    - text: Failures are being returned as ordinary results.
      why: That would make an outage look like an absence of literature. This is the opposite mistake.
    - text: Every kind of failure carries the same message.
      why: That would leave the agent treating all failures alike. This tool tells them apart.
    - text: A permanent refusal is labelled as temporary.
      why: That would show as repeated attempts at something forbidden. The database refused nothing.
    - text: A search with no matches is reported as a failure.
      correct: true
      why: >-
        The query succeeded and the answer was that nothing exists. That is a finding, and should come back as an empty
        success.
- id: 2.2-ledger-restart
  task: "2.2"
  form: a
  scenario: support
  lesson: 05-structured-errors
  section: Code should retry, so that the model need not
  exercise: retry-client
  stem: >-
    A customer asks whether last week's refund has gone through. The agent calls the read-only `get_refund_status` with
    a reference that another tool returned a moment ago. The result has `isError` set, with the text "Ledger is
    restarting, usually for under five seconds". This is the first failure in the conversation, and the customer is in
    no hurry. What should the agent do next?
  options:
    - text: Wait for a few seconds and repeat the same call.
      correct: true
      why: The failure is transient and the call changes nothing, so repeating it is safe and likely to work.
    - text: Ask the customer to check the details given.
      why: That follows a validation error. This reference came from the shop's own system.
    - text: Explain the rule and offer an alternative.
      why: That follows a business refusal. No rule has been invoked.
    - text: Hand the case to someone with more authority.
      why: That follows a permission error, or an outage that persists. Neither has happened.
- id: 2.2-one-message
  task: "2.2"
  form: d
  scenario: support
  lesson: 05-structured-errors
  section: The agent needs to know what kind of failure it was
  exercise: structured-errors
  stem: >-
    A billing subagent's read-only tools answer "Unable to complete" whether the gateway timed out, the account number
    was malformed or the account is off limits to it. Searches with no matches come back properly as empty lists. The
    subagent already tries every failure three times before reporting it, which wastes a minute on most of them. Which
    change helps most?
  options:
    - text: Give each failure a category and a retry flag.
      correct: true
      why: >-
        The subagent cannot choose a recovery while all failures look alike. This tells it which to repeat, correct or
        pass on.
    - text: Keep outages distinct from searches that match nothing.
      why: That cures outages that pose as empty results. These tools keep the two apart already.
    - text: Have the subagent deal with brief outages itself.
      why: That spares the coordinator passing faults. This subagent does retry, and cannot tell when to.
    - text: Make repeated calls safe with an idempotency key.
      why: That prevents a repeated write from acting twice. These tools change nothing.
- id: 2.2-three-items
  task: "2.2"
  form: b
  scenario: support
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    One call asks `refund_items` to refund three valid lines of an order. Two are paid out, and the third is declined
    because opened cosmetics are excluded. The tool returns `{"errorCategory": "business", "isRetryable": false, "code":
    "R17"}` as an error. The agent makes no second attempt, but tells the customer that nothing was refunded "because of
    R17". Which changes to the result put its answer right?
  options:
    - text: Mark the refusal as not retryable.
      why: That stops futile attempts. The flag is there, and the agent respected it.
    - text: Supply a sentence that the customer can be told.
      correct: true
      why: The agent cannot turn an internal code into a reason. A plain explanation lets it say why.
    - text: Name the argument that was malformed.
      why: That belongs in a validation error. All three lines were valid.
    - text: Return the part of the work that succeeded.
      correct: true
      why: The agent took the error to cover the whole call. It needs to learn that two lines were paid.
- id: 2.2-busy-coordinator
  task: "2.2"
  form: a
  scenario: research
  lesson: 05-structured-errors
  section: Code should retry, so that the model need not
  exercise: retry-client
  stem: >-
    A coordinator's context is filling with reports of two-second stalls at a news archive, each of which it answers
    with "go again", and the second go works. On the rare occasion that the archive stays down, the subagent reports
    "failed", and the dozen articles that it had read by then are lost. Fruitless searches and paywalls are both
    reported accurately. Which changes do these logs call for?
  options:
    - text: Retry timeouts inside the subagent.
      correct: true
      why: Brief, transient faults can be cured where they occur, without a round trip through the coordinator.
    - text: Send partial results up with an unresolved error.
      correct: true
      why: When local recovery fails, the coordinator should still get what was gathered, and what was tried.
    - text: Return zero matches as a success.
      why: That is needed when an empty search is treated as a fault. These are reported accurately.
    - text: Flag denied access as not worth retrying.
      why: That is needed when paywalls are tried again and again. The logs show no such thing.
