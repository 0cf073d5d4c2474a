- id: 2.2-reversed-dates
  task: "2.2"
  scenario: support
  lesson: 05-structured-errors
  section: '"Nothing found" and "could not look" are different answers'
  exercise: empty-or-failed
  stem: >-
    An agent calls `list_orders` with `from: 2026-09-30` and `to: 2026-09-01`. The database is healthy, the agent is
    entitled to see this customer's history, and the customer did place two orders that September. The handler notices
    that the range ends before it begins, so that the query could not match any row. What should it return?
  options:
    - text: A successful result holding an empty list
      why: >-
        That is right for a sensible query with no matches. Here it would tell the agent that the customer bought
        nothing.
    - text: An error that invites another attempt
      why: That is right for a passing outage. The same dates would fail again.
    - text: An error that asks for different input
      correct: true
      why: This is a validation failure. Told that the dates are reversed, the agent can correct them.
    - text: An error that says access is denied
      why: That is right when the caller lacks the authority. This agent has it.
- id: 2.2-same-three-searches
  task: "2.2"
  scenario: research
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    A search subagent gives up and reports: "Archive rejects these searches as too broad; validation error, do not
    resend unchanged; no findings yet." The coordinator sensibly starts a fresh subagent to try other wordings. That one
    opens with the very same three searches as the first, and uses most of its allowance on them. What was missing from
    the report?
  options:
    - text: The searches that the subagent had tried
      correct: true
      why: Without a record of what was attempted, the coordinator cannot tell the next subagent what to avoid.
    - text: The findings gathered before the failure
      why: Those save work when some of it succeeded. The report says that there were none.
    - text: The category that the failure belongs to
      why: That tells the coordinator what kind of recovery to choose. It was given, and the choice was right.
    - text: The time to wait before another attempt
      why: That helps with a rate limit or an outage. Waiting would not make these searches narrower.
