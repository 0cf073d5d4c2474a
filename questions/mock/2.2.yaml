- id: 2.2-engraved-watch
  task: "2.2"
  form: d
  scenario: support
  lesson: 05-structured-errors
  section: The agent needs to know what kind of failure it was
  exercise: structured-errors
  stem: >-
    `start_return` is called for an engraved watch. The order number is valid, the warehouse system answers at once, and
    the agent may open returns of any value. The shop's terms exclude personalised goods, and no member of staff can
    make an exception. The tool says "Request failed", and the agent tries three more times. Which structured error
    response should it send instead?
  options:
    - text: A transient error, with a retryable flag that tells the agent the same call can be repeated
      why: That fits a timeout or an outage. The system answered, and would answer the same way again.
    - text: A validation error, with a message that names the input field whose value failed the check
      why: That fits input that the agent can correct. The order number is valid.
    - text: A business error, with wording that the agent can use to explain the refusal to the customer
      correct: true
      why: >-
        A policy forbids the return. Marked as non-retryable and explained in plain words, the refusal can be passed on
        at once.
    - text: A permission error, with a message that names the role needed to carry out the operation
      why: That fits an action that somebody with more authority could take. Nobody can approve this one.
- id: 2.2-seven-of-ten
  task: "2.2"
  form: c
  scenario: research
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    A document subagent is asked to go through ten filings. After seven, the registry starts answering 503 to requests
    of the same form. The subagent backs off and tries again until its retry allowance is spent, with no change. The
    coordinator knows of other places where filings are held. What should the subagent do now?
  options:
    - text: Wait for a short interval and then retry the same call from within the subagent itself
      why: That is the right first response to an outage. It has been done, and the allowance is used up.
    - text: Pass the failure up to the coordinator, together with the results that it has gathered so far
      correct: true
      why: >-
        Local recovery has failed. Given the seven results and told what went wrong, the coordinator can look elsewhere
        for the other three.
    - text: Report to the coordinator that the search ran to completion and found no matches for the query
      why: That is right when a query ran and matched nothing. These requests were never served.
    - text: Correct the arguments that it passed and call the same tool again with the amended values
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
    "message": "Farm unreachable"}`. No work has been done at that point, and the engineers who use it find the message
    clear. The host's failure counter stays at zero, and its recovery code, which runs for failed calls to other
    servers, is not triggered. What should the tool do?
  options:
    - text: Set `isError` to true on the result, marking the call to the agent as one that failed
      correct: true
      why: >-
        That flag is how MCP marks a failed call. Without it, text that describes a failure is still a successful
        result.
    - text: Add an `isRetryable` flag to the error, telling the agent whether the call can be repeated
      why: >-
        That helps a caller who knows of a failure and must decide about retrying. The text has such a flag already, and
        like `errorCategory` it is a convention inside the content, which the protocol does not read.
    - text: Add an explanation to the result, worded for the agent to pass on to its user
      why: >-
        That suits a refusal which must be relayed to a member of the public. It would not change how the host counts
        the call.
    - text: Attach the records that were already fetched to the result that goes back to the agent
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
    A literature tool's structured error metadata labels its failures by kind, and real outages are retried and recover
    properly. For a few obscure compounds, though, the final report says "the database could not be consulted". The
    database's log shows that each of those queries was accepted and completed in 40 milliseconds, with status 200 and a
    row count of 0. What is wrong with the tool?
  options:
    - text: Failures are being returned to the agent as ordinary results, in the form used for successful calls
      why: That would make an outage look like an absence of literature. This is the opposite mistake.
    - text: Every kind of failure comes back to the agent carrying the same message, whatever its cause
      why: That would leave the agent treating all failures alike. This tool tells them apart.
    - text: A permanent refusal comes back to the agent labelled as a temporary failure that can be retried
      why: That would show as repeated attempts at something forbidden. The database refused nothing.
    - text: A search that completes and finds no matches is reported to the agent as a failed call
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
    A customer, who is in no hurry, asks whether last week's refund has gone through. The agent calls the read-only
    `get_refund_status` with a reference that another tool has just returned. The result has `isError` set, with the
    text "Ledger is restarting, usually for under five seconds". It is the conversation's first failure. What should the
    agent do next?
  options:
    - text: Wait for a few seconds and then repeat the same tool call with the same arguments
      correct: true
      why: The failure is transient and the call changes nothing, so repeating it is safe and likely to work.
    - text: Ask the customer to check the details that they gave and to confirm or correct each one
      why: That follows a validation error. This reference came from the shop's own system.
    - text: Explain to the customer the rule that applies to the request and offer an alternative to it
      why: That follows a business refusal. No rule has been invoked.
    - text: Hand the case over to someone who holds more authority to act on the customer's request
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
    was malformed or the account is off limits. Searches with no matches come back properly as empty lists. The subagent
    already tries every failure three times before reporting it, which wastes a minute on most of them. Which change
    helps most?
  options:
    - text: Return each failure with a category that names its kind and a flag saying whether to retry
      correct: true
      why: >-
        The subagent cannot choose a recovery while all failures look alike. A category and a retry flag tell it which
        to repeat, correct or pass on.
    - text: Report an outage in a form distinct from that of a completed search that matches nothing
      why: That cures outages that pose as empty results. These tools keep the two apart already.
    - text: >-
        Have the subagent deal with brief outages itself, recovering locally before it reports back to the coordinator
      why: >-
        That spares the coordinator passing faults. This subagent retries already, and cannot tell an outage from a
        failure that will recur.
    - text: Send an idempotency key with each call, which the backend uses to apply a repeated call only once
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
    - text: Mark the refusal in the result as non-retryable, with a flag that the agent reads on receiving it
      why: That stops futile attempts. The flag is there, and the agent respected it.
    - text: Supply in the result a sentence that the agent can pass on to the customer in its reply
      correct: true
      why: The agent cannot turn an internal code into a reason. A plain explanation lets it say why.
    - text: Name in the result the argument that was malformed in the call that the agent made
      why: That belongs in a validation error. All three lines were valid.
    - text: Return in the result the part of the work that succeeded before the call came to an end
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
    A coordinator's context is filling with reports of brief timeouts at a news archive. It answers each with "go
    again", and the second go works. On the rare occasion that the archive stays down, the subagent reports "failed",
    and the dozen articles that it had read are lost. Fruitless searches and paywalls are both reported accurately, and
    neither is tried twice. Which changes do these logs call for?
  options:
    - text: Retry calls that time out inside the subagent, before it reports any outcome to the coordinator
      correct: true
      why: Brief, transient faults can be cured where they occur, without a round trip through the coordinator.
    - text: Send the partial results up to the coordinator along with an error that the subagent cannot resolve
      correct: true
      why: When local recovery fails, the coordinator should still get what was gathered, and what was tried.
    - text: Return a search that completes with zero matches as a success, with an empty set of results
      why: That is needed when an empty search is treated as a fault. These are reported accurately.
    - text: Flag denied access in the tool's error response as a failure that the agent should not retry
      why: That is needed when paywalls are tried again and again. Here each is tried once.
