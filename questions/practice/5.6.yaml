- id: 5.6-one-study-found
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A source that is dropped once is gone
  exercise: keep-provenance
  stem: >-
    A condensing step turns a researcher's notes into lines such as: "A 2025 pilot study tentatively estimates savings
    of 14 kWh per household per month." A fact-checker agrees that this is a fair rendering of the notes. However, the
    run consulted sixty documents, a dozen of them pilot studies from that year, and she spends an hour finding the one
    to check it against. What should the step be required to do?
  options:
    - text: Keep each source's own qualifications
      why: That is the repair when a cautious estimate turns into a firm claim. "Tentatively" survived.
    - text: Keep each source's publication date
      why: That is the repair when old and new figures are confused. The year survived, and a dozen studies share it.
    - text: Keep each source's address and title
      correct: true
      why: The summary kept the claim and lost its mapping to a document. The URL and name have to travel with it.
    - text: Keep each source's units of measurement
      why: That is the repair when quantities can no longer be compared. The units survived.
- id: 5.6-silent-choice
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Two credible papers in one folder put a material's failure rate at 3% and 9%. The subagent that read them returned
    "failure rate: 3%", citing the first. Its parent has a sound procedure for reconciling rival values, the final stage
    prints disputes clearly when told of them, and the client asked to see any. None of them ever learnt of the second
    figure. Whose instructions need to change?
  options:
    - text: The document analyst that found the figures
      correct: true
      why: >-
        It settled the conflict by omission. It should return both values, annotated, and leave reconciliation to the
        coordinator.
    - text: The coordinator that sees all the findings
      why: Those would need changing if it received both figures and picked one arbitrarily. It received one.
    - text: The report writer that lays out the text
      why: Those would need changing if a flagged conflict vanished from the page. None reached it.
    - text: The specialist who commissioned the report
      why: That would be the place if the request had asked for a single best figure. It asked to see disputes.
- id: 5.6-heat-pumps
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A synthesis agent flags a contradiction between two records. One says that 41% of households own a heat pump, and
    the other says 58%. Each has its own verbatim excerpt and URL, and both match the pages. Both come from the same
    agency's annual survey, whose questions and sampling have never changed, and which has issued no corrections. The
    records have no fields beyond claim, excerpt and URL. What is the likeliest explanation?
  options:
    - text: The sources describe different periods
      correct: true
      why: >-
        Two editions of an unchanged annual survey measure different years. A required collection date would have shown
        a trend.
    - text: The sources use different methods
      why: That is likely when different bodies define or sample a thing differently. This survey has not changed.
    - text: The sources were swapped during summarising
      why: That is likely when an excerpt fails to match its link. Both match.
    - text: The sources disagree about the same fact
      why: >-
        That is the conclusion when period and method are the same and the values still differ. Nothing shows that the
        period is the same.
- id: 5.6-everything-in-cells
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    A report generator puts everything in grids, apart from engineering results, which it itemises. Analysts are pleased
    with the revenue comparison and the engineering part. They cannot follow last month's boardroom dispute, whose chain
    of causes has been chopped into cells. They also mistook two forecasts, which experts strongly dispute, for accepted
    facts, because these sit in rows among the audited figures. Which changes should be made?
  options:
    - text: Show the financial results as a table
      why: That is the right form for figures, and they already have it.
    - text: Show the recent news as prose
      correct: true
      why: Events linked by cause and sequence need connected sentences. A uniform format removed the links.
    - text: Show the technical findings as a list
      why: That is the right form for separate technical points, and they already have it.
    - text: Show the contested claims in their own section
      correct: true
      why: Setting disputed findings apart stops them from borrowing the authority of established ones.
