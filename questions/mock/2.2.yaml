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
    - text: >-
        A transient error with `isRetryable: true` and a suggested delay, so that the agent backs off while the
        warehouse recovers.
      why: That fits a timeout or an outage. The system answered, and would answer the same way again.
    - text: >-
        A validation error whose metadata names the rejected field and its format, so that the agent corrects the call.
      why: That fits input that the agent can correct. The order number is valid.
    - text: >-
        A business error, marked as final, carrying one or two sentences of plain wording that can be passed on to
        whoever is asking.
      correct: true
      why: >-
        A policy forbids the return. With `isRetryable: false` and a customer-friendly explanation, the refusal can be
        passed on at once.
    - text: >-
        A permission error with `isRetryable: false` and the approving role, so that the agent stops retrying and
        escalates with full context.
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
    - text: Recover locally by retrying after a longer backoff, so that transient errors are resolved where they arise.
      why: That is the right first response to an outage. It has been done, and the allowance is used up.
    - text: >-
        Stop work and hand the failure to the coordinator, along with the results so far, the error and the calls made.
      correct: true
      why: >-
        Local recovery has failed. With the partial results and an account of what was attempted, the coordinator can
        look elsewhere for three.
    - text: >-
        Return a valid empty result with the query that was run, so that the coordinator can tell no matches from an
        access failure.
      why: That is right when a query ran and matched nothing. These requests were never served.
    - text: >-
        Correct the arguments from the structured error metadata and call again, settling a validation error without a
        round trip.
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
    "message": "Farm unreachable"}`. No work has been done at that point, and engineers find the message clear. The host
    is a general-purpose MCP client. Its failure counter stays at zero, and its recovery code, which runs for failed
    calls to other servers, is not triggered. What should the tool do?
  options:
    - text: >-
        Mark the result with `isError`, a single boolean beside the content that by itself says nothing about the cause
        or the remedy.
      correct: true
      why: >-
        That flag is how MCP marks a failed call. Without it, text that describes a failure is still a successful
        result.
    - text: >-
        Put `isRetryable` beside an `errorCategory` in structured error metadata, so that a caller retries only what can
        succeed.
      why: >-
        That helps a caller who knows of a failure and must decide about retrying. The text has such a flag already, and
        like `errorCategory` it is a convention inside the content, which the protocol does not read.
    - text: >-
        Add a customer-friendly explanation of the refusal, so that the agent can give the reason and offer an
        alternative.
      why: >-
        That suits a refusal which must be relayed to a member of the public. It would not change how the host counts
        the call.
    - text: >-
        Attach the records already fetched as partial results, which makes a larger response but lets a later attempt
        resume.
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
    compounds, though, the final report says "the database could not be consulted". The database's log shows that each
    of those queries completed in 40 milliseconds, with status 200 and a row count of 0. What is wrong with the tool?
  options:
    - text: >-
        It catches timeouts and returns them as ordinary results without `isError`, so gaps in coverage are presented as
        findings.
      why: That would make an outage look like an absence of literature. This is the opposite mistake.
    - text: >-
        It gives every kind of failure one uniform message with no `errorCategory`, so the agent cannot choose a
        recovery.
      why: That would leave the agent treating all failures alike. This tool tells them apart.
    - text: >-
        It labels a paywall's permission error as a transient error, so the agent spends its retries and abandons the
        source.
      why: That would show as repeated attempts at something forbidden. The database refused nothing.
    - text: >-
        Its handler raises an exception when a query matches nothing, so that case reaches the agent by the same path as
        a broken connection.
      correct: true
      why: >-
        The query succeeded and the answer was that nothing exists. That is a valid empty result, and should not come
        back as an access failure.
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
    - text: >-
        Handle it as a transient error: pause briefly, then repeat the same call with its arguments unchanged.
      correct: true
      why: The failure is transient and the call changes nothing, so repeating it is safe and likely to work.
    - text: >-
        Handle it as a validation error: ask the customer to check the details, then call with the corrected input.
      why: That follows a validation error. This reference came from the shop's own system.
    - text: >-
        Handle it as a business error: explain the policy in customer-friendly terms, then offer an alternative.
      why: That follows a business refusal. No rule has been invoked.
    - text: >-
        Handle it as a permission error: summarise the case, then escalate to a person who has wider access.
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
    - text: >-
        Add two fields, `errorCategory` and `isRetryable`, to each failed result, and leave the subagent to act on them.
      correct: true
      why: >-
        The subagent cannot choose a recovery while all failures look alike. Structured error metadata tells it which to
        repeat, correct or pass on.
    - text: >-
        Distinguish access failures from valid empty results, so that an outage is not mistaken for an account without
        records.
      why: That cures outages that pose as empty results. These tools keep the two apart already.
    - text: >-
        Implement local recovery with backoff inside the subagent, so that brief transient errors do not reach the
        coordinator.
      why: That spares the coordinator passing faults. This subagent does retry, and cannot tell when to.
    - text: Attach an idempotency key to each request, so that a call repeated after a timeout cannot take effect twice.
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
    - text: Mark the failure as non-retryable in structured error metadata, so that the agent wastes no attempts on it.
      why: That stops futile attempts. The flag is there, and the agent respected it.
    - text: Add a sentence of plain explanation to the response, which the agent can repeat in the conversation.
      correct: true
      why: The agent cannot turn an internal code into a reason. A customer-friendly explanation lets it say why.
    - text: >-
        Name the malformed argument and its expected format, so that the agent can resolve a validation error without
        help.
      why: That belongs in a validation error. All three lines were valid.
    - text: List the partial results in the same response, so that the agent can see how far the call got.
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
    A coordinator's context is filling with reports of two-second stalls at a news archive. It answers each with "go
    again", and the second go works. On the rare occasion that the archive stays down, the subagent reports "failed",
    and the dozen articles that it had read are lost. Fruitless searches and paywalls are both reported accurately.
    Which changes do these logs call for?
  options:
    - text: >-
        Retry timeouts inside the subagent after a short backoff, at the cost of a slightly later reply to the
        coordinator.
      correct: true
      why: Local recovery cures brief, transient errors where they occur, without a round trip through the coordinator.
    - text: Extend the report of an unresolved error to include any partial results and a list of the calls made.
      correct: true
      why: When local recovery fails, the coordinator should still get what was gathered, and what was tried.
    - text: >-
        Return zero matches as a valid empty result, so that the coordinator can tell a lack of sources from an access
        failure.
      why: That is needed when an empty search is treated as a fault. These are reported accurately.
    - text: >-
        Flag denied access as a non-retryable permission error, so that the subagent keeps local recovery for transient
        errors.
      why: That is needed when paywalls are tried again and again. The logs show no such thing.
