- id: 5.5-due-date-bands
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    You have 6,000 labelled due dates, spread well across layouts and scores. Values scored from 0.85 to 0.95 are right
    93% of the time, and those above 0.95 are right 99.6% of the time, in every layout. Two thirds of all values fall in
    the upper band. The pipeline accepts anything from 0.85, and the business requires 99%. Reviewers have time for up
    to half of the dates. What should you do about due dates?
  options:
    - text: Raise the threshold for that field
      correct: true
      why: >-
        Accepting only the upper band meets the requirement, and sends a third of the values to reviewers who can take
        half.
    - text: Lower the threshold for that field
      why: That is right when values below the line prove accurate enough. Some above it are failing.
    - text: Review every value of that field
      why: That is right when no band is accurate enough. One is, and the reviewers could not read everything.
    - text: Label more examples of that field
      why: That is right when the evidence is too thin to trust. This sample is large and well spread.
- id: 5.5-every-cell-passes
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    People currently check every record from a receipts extractor, including the high-confidence ones. You have compared
    those with the corrected versions for each of five receipt types and each of eight fields, with at least 900
    examples in every combination. The worst combination is 99.3% accurate, against a requirement of 99%. Shops alter
    their receipts from time to time. What do you recommend for the high-confidence records?
  options:
    - text: Automate the segments that meet the target
      why: >-
        That is right when some segments pass and others must stay under review. All pass here, and it provides nothing
        to catch a later change.
    - text: Automate all segments and keep sampling them
      correct: true
      why: >-
        Every segment has been shown to meet the bar. Continued stratified sampling will reveal it if a changed receipt
        breaks one.
    - text: Keep full review until each segment is measured
      why: That is right when only an overall figure exists. The breakdown has been done.
    - text: Keep full review until the extractor is improved
      why: That is right when measured accuracy falls short. It exceeds the requirement everywhere.
- id: 5.5-mortgage-reviewers
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    A mortgage extractor returns forty values and one overall rating for each application, along with the form's type
    and any inconsistencies in it. Low-rated applications go to reviewers, who reread all forty values and usually
    correct one, a different one each time. You hold several thousand verified applications for testing. Reviewers ask
    to be shown where to look. What does the pipeline lack?
  options:
    - text: A set of records with known correct values
      why: That is needed to calibrate any score. You have one.
    - text: A confidence score for each extracted field
      correct: true
      why: >-
        One rating for forty values cannot say which is doubtful. Scores for single fields, calibrated on the verified
        set, can direct the reviewer.
    - text: A document type recorded with each record
      why: That is needed to measure accuracy by segment. It is returned already, and the faulty value varies.
    - text: A flag for sources that contradict themselves
      why: That sends conflicting documents to a person. Inconsistencies are already reported.
- id: 5.5-falling-behind
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    Weekly audits show that the output which bypasses review is comfortably within its error target. The dashboard shows
    that 35% of records are held back for people, and spot checks find that two reviewers almost always reach the same
    verdict. The team is falling behind, and says that it seldom has anything to correct. You suspect that the threshold
    is too cautious. Which figure, split by score, would test that?
  options:
    - text: The error rate among accepted records
      why: That shows whether the threshold is too lax. It is known, and says nothing about records below the line.
    - text: The error rate among flagged records
      correct: true
      why: >-
        If held-back records in the upper score bands are almost never wrong, the line can move down and free the
        reviewers for doubtful ones.
    - text: The share of records sent for review
      why: That measures the workload, and is known. It cannot show whether the work is needed.
    - text: The rate of agreement between reviewers
      why: That tests whether the labels can be trusted. The spot checks have shown that they can.
