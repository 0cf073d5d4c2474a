- id: 5.3-trials-database
  task: "5.3"
  scenario: research
  lesson: 05-structured-errors
  section: '"Nothing found" and "could not look" are different answers'
  exercise: empty-or-failed
  stem: >-
    A subagent is asked for clinical trials of a drug. Its first request to the one database in its brief returns HTTP
    403, with the body `{"results": [], "detail": "subscription does not include this collection"}`. The service's
    status page shows no incident, and no other request has been made. The coordinator will decide from the subagent's
    reply whether to tell readers that no trials exist. How should the outcome be reported?
  options:
    - text: As a success with an empty list
      why: That is right when the search ran and matched nothing. This list is empty because the search was refused.
    - text: As a transient error with the query
      why: That is right for a timeout or an overload. Waiting will not change a subscription.
    - text: As a permission error with the source's name
      correct: true
      why: The subagent could not look. Saying so, and where, lets the coordinator seek access or disclose the gap.
    - text: As a partial result with the missing range
      why: That is right when some records arrived before a failure. None did.
- id: 5.3-one-in-twenty
  task: "5.3"
  scenario: support
  lesson: 05-structured-errors
  section: Code should retry, so that the model need not
  exercise: retry-client
  stem: >-
    A shipping lookup, which changes nothing, answers 503 on about one call in twenty and nearly always works half a
    second later. At present each such answer ends the shipping subagent's task. The coordinator then starts a new one,
    which repeats four earlier lookups while the customer waits. Recovery calls for no change of plan, source or
    credentials. Where should this fault first be handled?
  options:
    - text: In the subagent that made the call
      correct: true
      why: >-
        A brief, harmless retry there keeps the work already done. Only a fault that persists needs to travel upwards.
    - text: In the coordinator that assigned the task
      why: That is the place for failures that need a new plan or source. Using it for these is what causes the delay.
    - text: In the agent that writes the synthesis
      why: That is where a lasting gap is disclosed. This data is available a moment later.
    - text: In the queue that an operator monitors
      why: That is the place for faults that need a person, such as an expired credential.
- id: 5.3-no-adverse-reports
  task: "5.3"
  scenario: research
  lesson: 05-structured-errors
  section: '"Nothing found" and "could not look" are different answers'
  exercise: empty-or-failed
  stem: >-
    A wrapper round every search subagent ends with `except Exception: return {"status": "ok", "findings": []}`. Failing
    calls already get three attempts, and errors that a subagent catches itself come back in full detail. One night a
    certificate expires, the exception reaches the wrapper, and the finished report assures readers that a product has
    had no safety complaints. The other topics are covered normally. Which change removes the cause?
  options:
    - text: Have the wrapper let the remaining subagents finish
      why: That is the repair when one exception ends the whole run. This wrapper already lets the others finish.
    - text: Have the wrapper cap the retries of a failing call
      why: That is the repair when a subagent loops on a failing call. These stop after three attempts.
    - text: Have the wrapper attach the query that was attempted
      why: >-
        That is the repair for a vague error such as "search unavailable". More detail under a status of "ok" would
        still read as a completed search.
    - text: Have the wrapper separate no access from no matches
      correct: true
      why: >-
        The wrapper turns a failure to look into a finding of nothing. The coordinator has to be able to tell the two
        apart.
- id: 5.3-third-time-lucky
  task: "5.3"
  scenario: research
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    A subagent fetches six of ten pages of results, and then receives a 429 with `Retry-After: 900`, far longer than it
    is allowed to run. It reports "rate limited", its exact query and its attempts. Its key is valid. The coordinator
    delegates again at once and is refused again. An hour later a third subagent succeeds, after paying for all ten
    pages. What should the first report also have carried?
  options:
    - text: What the subagent has already tried
      why: That stops a coordinator from repeating a failed approach. The report included it.
    - text: What the subagent has already found
      correct: true
      why: With the six pages in hand, the coordinator would have needed only the last four.
    - text: How long the source asked it to wait
      correct: true
      why: >-
        The delay tells the coordinator when another attempt can succeed, which would have saved the second delegation.
    - text: Which credential the source refused
      why: That matters for an authentication failure. The key was accepted, and the limit was on the rate.
