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
    - text: Break the accuracy figure down by category, calculating a separate rate for the cases in each
      correct: true
      why: >-
        The small groups could be wrong four times in ten and still leave that average. The existing labels can show
        whether they are.
    - text: Draw a random sample from the cases that were accepted and audit each one for errors
      why: >-
        That measures errors once decisions go unchecked. At present every case is checked, so a sample would add
        nothing.
    - text: Fit the threshold to a labelled set, comparing each case's score with its known correct outcome
      why: That is needed when routing depends on a score. There is none here.
    - text: Send the cases that contain conflicting information to a reviewer, who examines and decides each one
      why: That directs scarce attention after checks have been reduced. It does not show whether reducing them is safe.
- id: 5.5-fifty-spare-reviews
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    An invoice pipeline has run for six months. Human review clears everything flagged for low confidence or an
    inconsistent source, and every layout in use passed validation before launch. Reviewers now have time for fifty more
    records a week. The finance director wants a continuing estimate of how often unflagged output is wrong, for rare
    credit notes as well as common invoices. Which records should the fifty be?
  options:
    - text: >-
        Records extracted from a source document that contradicts itself, with one part disagreeing with another part
      why: >-
        Those deserve review first when capacity is short. They are reviewed already, and say nothing about unflagged
        output.
    - text: Records in which the model gave a low confidence score to a field that the schema requires
      why: Those are the likeliest errors, and are already flagged. They cannot estimate the error rate of the rest.
    - text: Records drawn at random from each document type, with a separate draw made within every type
      correct: true
      why: >-
        This is stratified random sampling. Applied to the unflagged records, it measures the error rate in every group,
        and can expose mistakes that no flag anticipates.
    - text: Records extracted from documents in a layout on which the system's accuracy has not been validated
      why: Those need full review when a new layout arrives. There is none.
- id: 5.5-autumn-decline
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    In March, a labeled validation set of 10,000 forms drawn at random showed 99% accuracy on typed ones and 80% on
    handwritten ones, 98% overall. All three figures were reported and accepted. An equally large random audit in
    October finds 99% and 80% again, with confidence scores still tracking accuracy in both groups. Aggregate accuracy,
    however, is now 91%. The prompt and model are unchanged. What explains the fall?
  options:
    - text: The overall average, taken across all the records, hides one segment in which accuracy is weak
      why: >-
        That is the danger when only a total is reported. The weak group was known in March, and its rate has not moved.
    - text: The confidence scores that the model reports do not match the accuracy observed when its output is checked
      why: That explains confident errors passing a threshold. The audit found the scores sound.
    - text: The mix of documents reaching the system has changed since the time when its accuracy was validated
      correct: true
      why: >-
        With each group's rate constant, the total can fall only if the weaker group's share has grown, here from about
        5% to about 42%.
    - text: The sample used for the measurement contains too few documents of the types that occur rarely
      why: >-
        That explains an unreliable figure for a small group. Both samples held hundreds of the rarer type or more, and
        gave the same rates.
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
    notes. Faxes, a small share of the volume, reach the 99% target from 0.98 upwards. Reviewers clear their queue
    daily, but could not cope with a bar of 0.98 for everything. What should change?
  options:
    - text: Score each field separately, with the model giving a confidence value for every field that it extracts
      why: That helps when one score for a whole record hides a doubtful field. Fields have their own scores already.
    - text: Set a separate confidence threshold for each document type and apply it to records of that type
      correct: true
      why: >-
        The same score means different things in the two groups. Calibrating each against its labels meets the target
        without flooding the reviewers.
    - text: Draw a sample from the high-confidence output every week and check the sampled records for errors
      why: That is how such a problem is found. The audits exist, and have found it.
    - text: Order the review queue by confidence, placing the records with the lowest scores at the front
      why: That helps when reviewers cannot finish the queue. These errors never enter it.
- id: 5.5-after-the-launch
  task: "5.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    Last month a claims pipeline's accuracy was validated for every field of every form, and confidence calibration on
    labelled data set its thresholds. Only low scores go to reviewers. Two worries remain. Insurers redesign forms
    without notice, and nobody would see the confident mistakes that might follow. And some forms state two different
    loss dates, of which the extractor picks one and scores it highly. Which additions meet these worries?
  options:
    - text: Measure accuracy separately for each document type and field, reporting a figure for every such segment
      why: >-
        That comes before review is reduced, and was done last month. The figures cannot reflect a later redesign while
        nobody checks accepted records.
    - text: Calibrate the confidence scores by comparing them with the results on a labelled validation set of records
      why: >-
        That gives the thresholds their meaning, and has been done. It cannot settle which of two stated dates is true.
    - text: Draw a stratified sample of the accepted records, taking some from each group to check for errors
      correct: true
      why: >-
        Checking some from each segment, as a routine, reveals new kinds of error among the records that no one would
        otherwise see.
    - text: Route documents whose content is ambiguous to human review, where a person decides how they should be read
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
    published unchecked, with stratified random sampling to monitor them afterwards. The rest, and any with
    contradictory evidence, will go to an editor, who can handle the volume. Someone suggests 0.8, but no claim has yet
    been compared with its source, and the publisher tolerates two errors in a hundred. What do you need in order to set
    the threshold before launch?
  options:
    - text: A random sample of the accepted claims, drawn each week from those that passed during that week
      why: That monitors a cut-off once it is in use. It comes after publication, and shows nothing below the line.
    - text: >-
        A review queue ordered by confidence, which presents reviewers with the lowest-scoring claims before the others
      why: That makes the best use of an editor who cannot read everything. It does not say where the line belongs.
    - text: A separate flag, held apart from the score, that marks claims whose sources conflict with one another
      why: That catches contradictions which a score misses. Those claims already go to the editor.
    - text: A sample of claims labelled as correct or incorrect, spanning the whole range of scores from low to high
      correct: true
      why: >-
        Confidence calibration compares scores with known answers. That shows the accuracy at each level, and so where
        the tolerated error rate is reached.
