- id: 5.5-ninety-six-per-cent
  task: "5.5"
  form: a
  scenario: support
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    Staff check every refund decision that an agent drafts, and record the kind of case and whether the draft was right.
    Over 20,000 cases, 96% were, which beats the 95% target. A manager proposes ending the checks next week. Ordinary
    returns make up nine tenths of the volume, and the rest are warranty claims, gift cards and cross-border orders. The
    agent produces no confidence score. What should be done before deciding?
  options:
    - text: Break the accuracy figure down by category
      correct: true
      why: >-
        The small groups could be wrong four times in ten and still leave that average. The existing labels can show
        whether they are.
    - text: Audit a random sample of the accepted cases
      why: >-
        That measures errors once decisions go unchecked. At present every case is checked, so a sample would add
        nothing.
    - text: Fit the threshold to a labelled set
      why: That is needed when routing depends on a score. There is none here.
    - text: Send conflicting cases to a reviewer
      why: That directs scarce attention after checks have been reduced. It does not show whether reducing them is safe.
- id: 5.5-fifty-spare-reviews
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    An invoice pipeline has run for six months. Its reviewers clear everything that is flagged as doubtful or
    inconsistent, and every layout in use passed validation before launch. They now have time for fifty more records a
    week. The finance director wants a continuing estimate of how often the unflagged output is wrong, for the rare
    credit notes as well as the common invoices. Which records should the fifty be?
  options:
    - text: Records whose source contradicts itself
      why: >-
        Those deserve review first when capacity is short. They are reviewed already, and say nothing about unflagged
        output.
    - text: Records with a low score on a required field
      why: Those are the likeliest errors, and are already flagged. They cannot estimate the error rate of the rest.
    - text: Records drawn at random from each document type
      correct: true
      why: >-
        A stratified random sample of accepted records measures their error rate in every group, and can expose mistakes
        that no flag anticipates.
    - text: Records from a layout that has not been validated
      why: Those need full review when a new layout arrives. There is none.
- id: 5.5-autumn-decline
  task: "5.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    In March, a large labelled sample showed 99% accuracy on typed forms and 80% on handwritten ones. Both figures were
    reported and accepted, and the overall rate was 98%. An equally large audit in October finds 99% and 80% again, and
    confidence scores still track accuracy closely in both groups. The overall rate, however, is now 91%. The prompt and
    model are unchanged. What explains the fall?
  options:
    - text: The overall average hides a weak segment
      why: >-
        That is the danger when only a total is reported. The weak group was known in March, and its rate has not moved.
    - text: The scores do not match observed accuracy
      why: That explains confident errors passing a threshold. The audit found the scores sound.
    - text: The mix of documents has changed since validation
      correct: true
      why: >-
        With each group's rate constant, the total can fall only if the weaker group's share has grown, here from about
        5% to about 42%.
    - text: The sample contains too few of the rare types
      why: That explains an unreliable figure for a small group. Both samples were large, and gave the same rates.
- id: 5.5-one-cut-off
  task: "5.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    An extractor scores every field, and anything at 0.90 or above is accepted. Weekly audits of accepted values show
    that those scored near 0.90 are right 99.5% of the time on digital invoices, and 88% of the time on faxed delivery
    notes. On the faxes, accuracy reaches the 99% target from 0.98 upwards. Reviewers clear their queue daily, but could
    not cope with a bar of 0.98 for everything. What should change?
  options:
    - text: Score each field separately
      why: That helps when one score for a whole record hides a doubtful field. Fields have their own scores already.
    - text: Set a threshold for each document type
      correct: true
      why: >-
        The same score means different things in the two groups. Calibrating each against its labels meets the target
        without flooding the reviewers.
    - text: Sample the high-confidence output every week
      why: That is how such a problem is found. The audits exist, and have found it.
    - text: Order the review queue by lowest confidence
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
    data. Low scores go to reviewers, and nothing else does. Two worries remain. Insurers redesign their forms without
    notice, and nobody would see the confident mistakes that might follow. And some forms state one loss date on the
    cover and another inside, where the extractor picks one and scores it highly. Which additions meet these worries?
  options:
    - text: Measure accuracy for each document type and field
      why: That comes before review is reduced, and was done last month. It says nothing about later redesigns.
    - text: Calibrate the scores against labelled records
      why: >-
        That gives the thresholds their meaning, and has been done. It cannot settle which of two stated dates is true.
    - text: Draw a stratified sample of accepted records
      correct: true
      why: >-
        Regular random checks in each segment reveal new kinds of error among the records that no one would otherwise
        see.
    - text: Route ambiguous documents to a person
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
    A research system scores its confidence in each claim, and is about to go live. Claims above a cut-off will be
    published unchecked, and the rest will go to an editor, as will any with contradictory evidence. The editor can
    handle the likely volume. Someone has suggested a cut-off of 0.8, but no claim has yet been compared with its
    source, and the publisher tolerates two errors in a hundred. What do you need in order to set it?
  options:
    - text: A random sample of the claims accepted each week
      why: That monitors a cut-off once it is in use. It comes after publication, and shows nothing below the line.
    - text: A review queue that starts with the lowest scores
      why: That makes the best use of an editor who cannot read everything. It does not say where the line belongs.
    - text: A separate flag for claims whose sources conflict
      why: That catches contradictions which a score misses. Those claims already go to the editor.
    - text: A labelled sample spanning the whole range of scores
      correct: true
      why: >-
        Comparing scores with known answers shows the accuracy at each level, and so where the tolerated error rate is
        reached.
