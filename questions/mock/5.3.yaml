- id: 5.3-registry-maintenance
  task: "5.3"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A subagent must find a company's filing dates. Its first request to the national registry returns "503: closed for
    migration until Monday", with no data. The report is due within the hour. The brief lists two equally authoritative
    services that carry these filings, the registry and the stock exchange, and leaves the choice to the subagent. It
    has tools for both and most of its budget. What should it do next?
  options:
    - text: Retry the call inside the subagent
      why: That suits a fault that may clear in seconds. This one will last until after the deadline.
    - text: Report the failure with the results so far
      why: That is right once local options are used up. An approved one remains, and there are no results yet.
    - text: Report a finished search with no matches
      why: That is right when a query ran and found nothing. This one never ran.
    - text: Switch to another source for the same data
      correct: true
      why: >-
        The subagent can recover within its brief. Only failures that it cannot resolve need to go to the coordinator.
- id: 5.3-same-rejection-twice
  task: "5.3"
  form: a
  scenario: support
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A coordinator asks a billing subagent, in plain language, to find a customer's disputed payment. The subagent
    composes its own search and reports: `{"type": "invalid_filter", "retryable": false, "partial": [], "alternatives":
    []}`. All of that is accurate, and the ledger is the only place where payments are held. The coordinator delegates
    again, and a fresh subagent makes the very same mistake. What must the report add for the coordinator to steer the
    next attempt?
  options:
    - text: The kind of failure that occurred
      why: That separates a passing outage from a bad request. The report already names it.
    - text: The query that was attempted
      correct: true
      why: The coordinator never saw the search that was composed. With it, the next brief can say what to correct.
    - text: The records retrieved before the failure
      why: Those save repeated work when a search fails part-way. This one was rejected before it fetched anything.
    - text: The other sources that could be tried
      why: Those help when the data is held elsewhere too. The ledger is the only source.
- id: 5.3-empty-output-folder
  task: "5.3"
  form: b
  scenario: support
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A nightly job gives a backlog of 200 warranty claims to subagents and writes their assessments at the end. This
    morning there is no output. The log shows 143 successes, then "claim 144: password-protected PDF, not retryable, 0
    of 12 pages read", and then the coordinator's exit. There are no entries for the other 56. Earlier lines show two
    timeouts that subagents overcame by themselves. What is wrong with the error handling?
  options:
    - text: A failure is being reported as an empty success
      why: That would show as blank records marked complete. This failure was reported as one.
    - text: One failure is ending the whole run
      correct: true
      why: >-
        An unreadable claim cost 143 finished results and 56 unattempted ones. The coordinator should record the gap and
        carry on.
    - text: Different failures share one generic status
      why: That would show as a message such as "extraction failed". This one gives the cause and the extent.
    - text: Brief failures are all being passed upwards
      why: That would show as timeouts reaching the coordinator. The subagents dealt with theirs.
- id: 5.3-water-rights
  task: "5.3"
  form: c
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A subagent reports: "Timed out on three attempts over ten minutes. Query: all rulings on water rights, 1985 to 2025.
    No results received. A test search for one month answered in a second, with the same credentials." Those rulings are
    the heart of the research question, no other archive holds them, and there are hours left before the report is due.
    How should the coordinator proceed?
  options:
    - text: Continue, and mark the gap in the report
      why: That suits a marginal topic, or one that cannot be recovered in time. This one is central and within reach.
    - text: Delegate again with a narrower query
      correct: true
      why: >-
        The archive works for small requests, so the size of the search is the likely cause. It can be covered a few
        years at a time.
    - text: Wait, and repeat the same delegation
      why: That suits a service that is briefly down. This one answers other searches while the large one keeps failing.
    - text: Halt, and ask an operator to restore access
      why: That suits a revoked credential. The test search shows that access is in order.
- id: 5.3-quiet-about-asia
  task: "5.3"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A report on battery recycling in three regions says much about Europe and America, and two sentences about Asia. A
    reader concludes that little is happening there. In fact both Asian databases were unreachable throughout the run,
    as the subagents told the coordinator. Every statement in the report is cited and dated, and none of its sources
    contradicts another. What should the synthesis have included?
  options:
    - text: Notes on where credible sources disagree
      why: Those are needed when sources conflict. These do not.
    - text: Notes on when each figure was collected
      why: Those prevent old and new figures from being confused. The statements are dated already.
    - text: Notes on which document backs each claim
      why: Those let a reader check what is said. They cannot reveal what was never found.
    - text: Notes on which topics have gaps
      correct: true
      why: >-
        Coverage annotations let a reader tell thin evidence from a thin subject, and say which sources could not be
        reached.
- id: 5.3-coordinator-as-switchboard
  task: "5.3"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A search subagent's error reports give the type of failure, the query and whatever had been gathered, and are never
    confused with searches that found nothing. Two problems remain. Most of them concern connection resets that clear
    within a second, and each costs a fresh delegation. The rest concern paywalled journals, where the coordinator drops
    the topic, although the subagent saw links to free preprints that another agent's tools could fetch. What should
    change?
  options:
    - text: Retry short outages within the subagent
      correct: true
      why: >-
        A passing fault is cheapest to handle where it occurs. The coordinator then hears only of what could not be
        resolved.
    - text: Give outages and empty results different statuses
      why: That is the repair when an outage is taken for an absence of evidence. The two are already distinct.
    - text: Return completed work together with the error
      why: That is the repair when finished work is lost with a failure. The reports already include it.
    - text: Suggest an alternative route in the error
      correct: true
      why: >-
        The subagent knows of a way forward that it cannot take itself. Naming it lets the coordinator reroute the task.
