- id: 5.5-ninety-six-per-cent
  task: "5.5"
  form: a
  scenario: support
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    Staff check every refund decision that an agent drafts, recording the kind of case and whether the draft was right.
    Aggregate accuracy over 20,000 cases is 96%, against a 95% target, so a manager proposes ending human review.
    Ordinary returns are nine tenths of the volume, and the rest are warranty claims, gift cards and cross-border
    orders. The agent produces no confidence score. What should be done before deciding?
  options:
    - text: >-
        Tabulate the past verdicts from human review by type of case, so that the report shows a separate percentage for
        each
      correct: true
      why: >-
        The small groups could be wrong four times in ten and still leave that average. The existing labels can show
        whether they are.
    - text: >-
        Set up weekly stratified random sampling of accepted drafts, to track their error rate and detect novel error
        patterns
      why: >-
        That measures errors once decisions go unchecked. At present every case is checked, so a sample would add
        nothing.
    - text: >-
        Run confidence calibration against a labeled validation set, so that the review threshold reflects measured
        accuracy
      why: That is needed when routing depends on a score. There is none here.
    - text: >-
        Send cases with ambiguous or contradictory evidence to a reviewer, with the conflicting details set side by side
      why: That directs scarce attention after checks have been reduced. It does not show whether reducing them is safe.
- id: 5.5-fifty-spare-reviews
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    An invoice pipeline has run for six months. Human review clears everything flagged as doubtful or inconsistent, and
    every layout in use passed validation before launch. Reviewers now have time for fifty more records a week. The
    finance director wants a continuing estimate of how often unflagged output is wrong, for rare credit notes as well
    as common invoices. Which records should the fifty be?
  options:
    - text: >-
        Extractions from contradictory source documents, however high their confidence, since a score cannot show which
        value is true
      why: >-
        Those deserve review first when capacity is short. They are reviewed already, and say nothing about unflagged
        output.
    - text: >-
        Values with low field-level confidence, ranked by calibrated score so that limited reviewer capacity goes to the
        likeliest errors
      why: Those are the likeliest errors, and are already flagged. They cannot estimate the error rate of the rest.
    - text: >-
        Accepted records drawn at random from each document type, although human review will find that most need no
        correction
      correct: true
      why: >-
        Stratified random sampling of accepted records measures the error rate in every group, and can expose mistakes
        that no flag anticipates.
    - text: A sample of each layout not yet validated, checked field by field before any of its output is automated
      why: Those need full review when a new layout arrives. There is none.
- id: 5.5-autumn-decline
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    In March, a large labeled validation set showed 99% accuracy on typed forms and 80% on handwritten ones, 98%
    overall. All three figures were reported and accepted. An October audit, with thousands of each kind, finds 99% and
    80% again, and confidence scores still track accuracy in both groups. Aggregate accuracy, however, is now 91%. The
    prompt and model are unchanged. What explains the fall?
  options:
    - text: >-
        The overall figure has been masking one weak segment, where errors have climbed since a supplier redesigned its
        form
      why: >-
        That is the danger when only a total is reported. The weak group was known in March, and its rate has not moved.
    - text: >-
        Confidence calibration has drifted since the thresholds were fitted, so more wrong values score high enough to
        skip review
      why: That explains confident errors passing a threshold. The audit found the scores sound.
    - text: >-
        The labeled validation set no longer represents production, so its total reflects a mix of document types that
        has since changed
      correct: true
      why: >-
        With each group's rate constant, the total can fall only if the weaker group's share has grown, here from about
        5% to about 42%.
    - text: >-
        The audit was drawn without stratified random sampling, so a handful of errors on a rare form swung the estimate
      why: That explains an unreliable figure for a small group. Both samples were large, and gave the same rates.
- id: 5.5-one-cut-off
  task: "5.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    An extractor outputs field-level confidence, and anything at 0.90 or above skips human review. Weekly audits show
    that accepted values scored near 0.90 are right 99.5% of the time on digital invoices, and 88% on faxed delivery
    notes. Faxes reach the 99% target from 0.98 upwards. Reviewers clear their queue daily, but could not cope with a
    bar of 0.98 for everything. What should change?
  options:
    - text: >-
        Have the model score each field separately, so that one doubtful total is not hidden by an otherwise clean
        record
      why: That helps when one score for a whole record hides a doubtful field. Fields have their own scores already.
    - text: >-
        Give each document type its own threshold for human review, and refit those settings separately as new results
        come in
      correct: true
      why: >-
        The same score means different things in the two groups. Calibrating each against its labels meets the target
        without flooding the reviewers.
    - text: >-
        Apply stratified random sampling to high-confidence extractions each week, to measure the error rate by document
        type
      why: That is how such a problem is found. The audits exist, and have found it.
    - text: Order the human review queue by calibrated confidence, and have reviewers work upwards from the lowest score
      why: That helps when reviewers cannot finish the queue. These errors never enter it.
- id: 5.5-after-the-launch
  task: "5.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    Last month a claims pipeline was validated for every field of every form, and its thresholds were fitted to labelled
    data. Only low scores go to reviewers. Two worries remain. Insurers redesign forms without notice, and nobody would
    see the confident mistakes that might follow. And some forms state two different loss dates, of which the extractor
    picks one and scores it highly. Which additions meet these worries?
  options:
    - text: Break down the validation set's aggregate accuracy by document type and field, to expose any weak segment
      why: That comes before review is reduced, and was done last month. It says nothing about later redesigns.
    - text: Calibrate field-level confidence against the labeled validation set, to make high scores a reliable guide
      why: >-
        That gives the thresholds their meaning, and has been done. It cannot settle which of two stated dates is true.
    - text: Run stratified random sampling of high-confidence extractions each week, to track their error rate
      correct: true
      why: >-
        Regular random checks in each segment reveal new kinds of error among the records that no one would otherwise
        see.
    - text: Route ambiguous or contradictory source documents to human review, whatever confidence the model reports
      correct: true
      why: A source that contradicts itself needs human judgement, whatever score the extraction received.
- id: 5.5-eighty-sounds-safe
  task: "5.5"
  form: d
  scenario: research
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    A research system that scores its confidence in each claim is about to go live. Claims above a threshold will be
    published unchecked. The rest, and any with contradictory evidence, will go to an editor, who can handle the volume.
    Someone suggests 0.8, but no claim has yet been compared with its source, and the publisher tolerates two errors in
    a hundred. What do you need in order to set the threshold?
  options:
    - text: >-
        Stratified random sampling of each week's published high-confidence claims, to track their error rate and detect
        novel patterns
      why: That monitors a cut-off once it is in use. It comes after publication, and shows nothing below the line.
    - text: A human review queue that starts with the least certain claims, and is worked through as far as time allows
      why: That makes the best use of an editor who cannot read everything. It does not say where the line belongs.
    - text: >-
        A flag raised when credible sources conflict, so that a person sees the problems that self-reported confidence
        misses
      why: That catches contradictions which a score misses. Those claims already go to the editor.
    - text: >-
        A batch of trial output marked right or wrong in human review, to cover low and middling scores as well as high
      correct: true
      why: >-
        Confidence calibration compares scores with a labeled validation set. That shows the accuracy at each level, and
        so where the tolerated error rate is reached.
