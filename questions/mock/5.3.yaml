- id: 5.3-registry-maintenance
  task: "5.3"
  form: a
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A subagent must find a company's filing dates for a report due within the hour. Its first request to the national
    registry returns "503: closed for migration until Monday", with no data. Its brief allows either of two equally
    authoritative services that carry the filings, the registry and the stock exchange. It has tools for both and most
    of its budget. What should it do next?
  options:
    - text: Retry the same call from inside the subagent before sending any report back to the coordinator
      why: That suits a fault that may clear in seconds. This one will last until after the deadline.
    - text: Report the failure to the coordinator, together with the results that it has gathered so far
      why: >-
        That is right once local recovery is exhausted. An approved route remains, and the choice is the subagent's to
        make.
    - text: Report to the coordinator that the search ran to its finish and found no matches for the query
      why: >-
        A valid empty result is right when a query ran and found nothing. This is an access failure, and the query never
        ran.
    - text: Switch to another source that holds the same data and direct the query to that source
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
    A coordinator asks a billing subagent, in plain language, to find a disputed payment in the ledger, the only place
    where payments are held. The subagent composes its own search and accurately reports `{"type": "invalid_filter",
    "retryable": false, "partial": [], "alternatives": []}`. The coordinator delegates again, and a fresh subagent makes
    the same mistake. What must the structured error context add for the coordinator to steer the next attempt?
  options:
    - text: The kind of failure that occurred, stated as a category that says what stopped the attempt
      why: That separates a passing outage from a bad request. The report already names it.
    - text: The query that the subagent attempted, given in the form in which it was sent to the source
      correct: true
      why: The coordinator never saw the search that was composed. With it, the next brief can say what to correct.
    - text: The records that the subagent had retrieved before the failure, attached as they stood at that point
      why: Those save repeated work when a search fails part-way. This one was rejected before it fetched anything.
    - text: The other sources that could be tried, listed as alternative places to look for the same information
      why: Those help when the data is held elsewhere too. The ledger is the only source.
- id: 5.3-empty-output-folder
  task: "5.3"
  form: b
  scenario: support
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A nightly job gives 200 warranty claims to subagents and writes their assessments at the end. This morning there is
    no output. The log shows 143 successes, two of them after local recovery from a timeout, then "claim 144:
    password-protected PDF, not retryable, 0 of 12 pages read", then the coordinator's exit. The other 56 have no
    entries. What is wrong with the error propagation?
  options:
    - text: A failure is being reported to the caller as a successful call with an empty set of results
      why: That would show as blank records marked complete. This failure was reported as one.
    - text: One failure in a single step is ending the whole run, including the work of the other steps
      correct: true
      why: >-
        An unreadable claim cost 143 finished results and 56 unattempted ones. The coordinator should record the gap and
        carry on.
    - text: Different kinds of failure are all being reported to the caller under one shared generic status
      why: That would show as a message such as "extraction failed". This one gives the cause and the extent.
    - text: Brief failures are all being passed upwards to the coordinator from the subagent in which they occur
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
    No partial results. A test search for one month answered in a second, with the same credentials." Those rulings are
    central to the research question, and no other archive holds them. The report, whose template allows coverage
    annotations, is not due for hours. How should the coordinator proceed?
  options:
    - text: Continue with the results in hand, and mark in the report where the gap in coverage lies
      why: That suits a marginal topic, or one that cannot be recovered in time. This one is central and within reach.
    - text: Delegate the task to a subagent again, this time with a query that is narrower in scope
      correct: true
      why: >-
        The archive works for small requests, so the size of the search is the likely cause. It can be covered a few
        years at a time.
    - text: Wait for an interval, and then repeat the same delegation with the same subagent and query
      why: That suits a service that is briefly down. This one answers other searches while the large one keeps failing.
    - text: Halt the run, and ask an operator to restore access to the source before the research resumes
      why: That suits a revoked credential. The test search shows that access is in order.
- id: 5.3-quiet-about-asia
  task: "5.3"
  form: d
  scenario: research
  lesson: 17-coordinators
  section: One failure should not cost the other results
  exercise: carry-failures-up
  stem: >-
    A report on battery recycling says much about Europe and America, and two sentences about Asia. A reader concludes
    that little is happening there. In fact both Asian databases were unreachable throughout the run, as the subagents
    told the coordinator. Every statement is cited and dated, and no source contradicts another. What should the
    synthesis output have included?
  options:
    - text: >-
        Notes on where credible sources disagree, identifying the points on which their accounts differ from each other
      why: Those are needed when sources conflict. These do not.
    - text: Notes on when each figure was collected, linking the figure to the date of its underlying data
      why: Those prevent old and new figures from being confused. The statements are dated already.
    - text: Notes on which document backs each claim, linking the claim to the source it was drawn from
      why: Those let a reader check what is said. They cannot reveal what was never found.
    - text: Notes on which topics have gaps, identifying the areas that the gathered material does not fully cover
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
    A search subagent's error reports give the failure type, the query and whatever was gathered, and its status field
    tells an access failure from a valid empty result. Most errors concern connection resets that clear within a second,
    yet each costs a fresh delegation. The rest concern paywalled journals, where the coordinator drops the topic,
    although the subagent saw links to free preprints that another agent could fetch. What should change in the error
    propagation?
  options:
    - text: Retry calls that hit a short outage within the subagent, before reporting anything to the coordinator
      correct: true
      why: >-
        Local recovery handles a passing fault where it is cheapest. The coordinator then hears only of what could not
        be resolved.
    - text: Give outages and empty results different statuses in the response that goes back to the coordinator
      why: That is the repair when an outage is taken for an absence of evidence. The two are already distinct.
    - text: Return the work that was already completed together with the error, in one response to the coordinator
      why: That is the repair when finished work is lost with a failure. The reports already include it.
    - text: Suggest in the error an alternative route that the coordinator could take to the same information
      correct: true
      why: >-
        The subagent knows of a way forward that it cannot take itself. Naming it lets the coordinator reroute the task.
