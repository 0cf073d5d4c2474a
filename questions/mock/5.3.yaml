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
    authoritative services, the registry and the stock exchange. It has tools for both and most of its budget. What
    should it do next?
  options:
    - text: >-
        Retry the call with exponential backoff, and propagate the error with what was attempted if the fault persists
      why: That suits a fault that may clear in seconds. This one will last until after the deadline.
    - text: >-
        Return structured error context with the failure type and attempted query, so that the coordinator chooses the
        recovery
      why: >-
        That is right once local recovery is exhausted. An approved route remains, and the choice is the subagent's to
        make.
    - text: >-
        Report the search as finished with a valid empty result, so that no retry is spent on a query without matches
      why: >-
        A valid empty result is right when a query ran and found nothing. This is an access failure, and the query never
        ran.
    - text: >-
        Attempt local recovery by putting the same question to a different source, and note the substitution in the
        result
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
    - text: >-
        The failure type, so that the coordinator can tell an access failure worth retrying from a valid empty result
      why: That tells the coordinator whether a retry could help. The report already names it.
    - text: The attempted query with its parameters, so that the coordinator has a record of the call as it was made
      correct: true
      why: The coordinator never saw the search that was composed. With it, the next brief can say what to correct.
    - text: >-
        The partial results gathered before the error, so that a second delegation can resume from the last page fetched
      why: Those save repeated work when a search fails part-way. This one was rejected before it fetched anything.
    - text: >-
        The alternative sources that the subagent came across, so that the coordinator can route around an unavailable
        service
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
    no output. The log shows 143 successes, including two after timeouts that subagents overcame themselves, then "claim
    144: password-protected PDF, not retryable, 0 of 12 pages read", then the coordinator's exit. The other 56 have no
    entries. What is wrong with the error propagation?
  options:
    - text: An access failure is returned as a valid empty result, so the coordinator takes missing work for a success
      why: That would show as blank records marked complete. This failure was reported as one.
    - text: A single subagent failure terminates the workflow, so the coordinator makes no use of partial results
      correct: true
      why: >-
        An unreadable claim cost 143 finished results and 56 unattempted ones. The coordinator should record the gap and
        carry on.
    - text: >-
        The coordinator receives one generic status for different failure types, so it cannot choose a suitable recovery
      why: That would show as a message such as "extraction failed". This one gives the cause and the extent.
    - text: >-
        Subagents pass transient errors upwards without attempting local recovery, so each retry costs a fresh
        delegation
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
    central to the research question, no other archive holds them, and the report is not due for hours. How should the
    coordinator proceed?
  options:
    - text: >-
        Proceed to synthesis with the findings in hand, and add a coverage annotation so that readers know which topic
        has a gap
      why: That suits a marginal topic, or one that cannot be recovered in time. This one is central and within reach.
    - text: >-
        Divide the assignment into narrower queries, and spend a further round of delegation on collecting their partial
        results
      correct: true
      why: >-
        The archive works for small requests, so the size of the search is the likely cause. It can be covered a few
        years at a time.
    - text: >-
        Repeat the same delegation after a longer backoff, giving an overloaded service time to recover from a transient
        fault
      why: That suits a service that is briefly down. This one answers other searches while the large one keeps failing.
    - text: Pause the workflow with its state saved, and ask an operator to restore access by renewing the expired key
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
        Conflict annotations wherever credible sources disagree, with source attribution so that no value is chosen
        arbitrarily
      why: Those are needed when sources conflict. These do not.
    - text: The collection date of each figure, printed beside it as temporal data for comparing one survey with another
      why: Those prevent old and new figures from being confused. The statements are dated already.
    - text: >-
        Claim-source mappings preserved from the subagents' findings, so that readers can check the evidence behind each
        conclusion
      why: Those let a reader check what is said. They cannot reveal what was never found.
    - text: A coverage annotation under each heading, which notes how many of the intended sources could be consulted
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
    A search subagent's error reports give the failure type, the query and whatever was gathered, and are never confused
    with searches that found nothing. Most concern connection resets that clear within a second, yet each costs a fresh
    delegation. The rest concern paywalled journals, where the coordinator drops the topic, although the subagent saw
    links to free preprints that another agent could fetch. What should change in the error propagation?
  options:
    - text: Have the subagent retry transient failures itself, so that fewer of its errors reach the coordinator
      correct: true
      why: >-
        Local recovery handles a passing fault where it is cheapest. The coordinator then hears only of what could not
        be resolved.
    - text: Give access failures and valid empty results different statuses, so that the coordinator knows when to retry
      why: That is the repair when an outage is taken for an absence of evidence. The two are already distinct.
    - text: >-
        Return partial results together with each error, and have the coordinator delegate the remainder of the search
      why: That is the repair when finished work is lost with a failure. The reports already include it.
    - text: Add potential alternatives to the structured error context, so that the coordinator can reroute the task
      correct: true
      why: >-
        The subagent knows of a way forward that it cannot take itself. Naming it lets the coordinator reroute the task.
