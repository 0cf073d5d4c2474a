- id: 4.4-phantom-code
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    One review finding in fifteen is a hallucination: it criticises a statement that is nowhere in the diff, though its
    file and line number exist. The reviewer is as sure of these as of the rest, and they concern every kind of code.
    You want a script to detect each by string comparison and send it back for self-correction. What do you add to the
    schema?
  options:
    - text: >-
        A `detected_pattern` field naming the construct behind each finding, so that false positives can be analysed by
        cause
      why: >-
        That lets you count dismissals by construct afterwards. A label such as "broad except" cannot be matched against
        the diff.
    - text: >-
        A `confidence` field for each finding, so that a threshold calibrated on past reviews can hold back doubtful
        ones
      why: That supports routing once it is calibrated. The reviewer is equally sure of the false findings.
    - text: >-
        A `line_text` field repeating the source line under discussion, so that its wording is stored with the comment
      correct: true
      why: A quotation can be looked up in the diff, and a miss gives the retry a specific error to correct.
    - text: >-
        A `conflict_detected` field set when the ticket and the docstring disagree, so that the author is asked which
        holds
      why: >-
        That is right when the inputs contradict each other. Here the fault is in the finding, and a flag gives a script
        no text to look up.
- id: 4.4-two-logs
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: triage-extractions
  stem: >-
    Your review job's validator demands each finding's owning team, which is recorded in a file that the job never
    sends; three rounds of precise feedback yield blanks or guesses. Separately, developers dismiss a quarter of the
    findings, and the free-text messages do not show which kinds of code provoke those. The API returns no errors. Which
    changes do you make?
  options:
    - text: >-
        Retry with error feedback, sending the original input, the rejected output and the validator's message for
        self-correction.
      why: >-
        That repairs slips of format or structure. It is already being done, and cannot supply a fact that was never
        sent.
    - text: >-
        Suspend retries of the failing check, and extend the pipeline to fetch further source material for each request.
      correct: true
      why: No retry can recover what is absent from the input. The ownership file has to be supplied.
    - text: >-
        Record a `detected_pattern` with each result, and build a feedback loop that counts rejections by that field.
      correct: true
      why: A `detected_pattern` field lets you count dismissals by construct, and so find the criteria to repair.
    - text: >-
        Wrap the API call in exponential back-off, so that an overloaded or rate-limited request succeeds on a later
        attempt.
      why: That is right for a transient fault, such as an overloaded API. There are none here.
- id: 4.4-which-fixture
  task: "4.4"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job reads a diff and returns a test plan naming fixtures. The validator rejects one with `unknown fixture:
    db_session`. Two retries, each given that message and the previous plan, offer `database` and `test_db`. Each reply
    ends normally. The real fixtures are in `conftest.py`, which the change does not touch, and the job has no tools for
    reading. What should the next attempt do?
  options:
    - text: >-
        Resend the diff with the failed plan and the specific validation errors, to guide the model's self-correction.
      why: >-
        Retry with error feedback works when the answer is in the input. It has been tried twice, and the names are not
        in the diff.
    - text: Resend the request after a delay that doubles each time, to give an `overloaded_error` the chance to clear.
      why: That is for transient faults such as rate limits. These requests all succeeded.
    - text: >-
        Resend the request with the contents of `conftest.py` attached, to extend the context that the plan is drawn
        from.
      correct: true
      why: The model is guessing at names that it has never been shown. Supplying them is what can change the result.
    - text: >-
        Resend the request with a higher `max_tokens` limit, to leave room for a plan that covers every changed
        function.
      why: That is for a reply that was cut short. These ended normally.
- id: 4.4-quietly-corrected
  task: "4.4"
  form: b
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    Your invoice record has one field for the amount due. When a supplier has added up wrongly, the model sometimes
    copies the printed figure and sometimes silently corrects it. Accounts staff want semantic validation to detect each
    such invoice and report by how much it is out, so that differences under a pound can pass. What do you change in the
    record?
  options:
    - text: >-
        Split the amount into two fields, so that the record holds the page's figure and the model's own sum of the
        lines.
      correct: true
      why: With a `stated_total` and a `calculated_total` kept apart, code can see the discrepancy and its size.
    - text: >-
        Add a `conflict_detected` boolean for inconsistent source data, so that code can route those records to human
        review.
      why: That is enough when you need to know that a source disagrees with itself. A boolean cannot say by how much.
    - text: >-
        Add a `detected_pattern` string naming what triggered each flag, so that a feedback loop can analyse dismissals.
      why: That is for analysing which constructs cause false findings. It gives code no figures to compare.
    - text: Extract a `source_page` beside each amount, by which an auditor can trace a figure through a long statement.
      why: That helps a person to find a figure in a long document. It does not reveal a difference.
- id: 4.4-two-start-dates
  task: "4.4"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: triage-extractions
  stem: >-
    A two-page lease gives its start as 1 March in the summary box and 1 May in clause 2. Both are legible, and nothing
    says which prevails. Semantic validation reports that the extracted start does not fit the end date and term. On
    each retry the model switches to the other date, and a different check fails. How should the pipeline treat such a
    case?
  options:
    - text: Make the start date nullable, record it as absent from the source, and end the attempts at that point.
      why: >-
        That is right when the source never gives the fact. This one gives it twice, and a null would hide the conflict.
    - text: >-
        Retry with error feedback, attaching the lease, the failed extraction and the validator's complaint to the
        request.
      why: That is right when the model misread a sound document. It has read this one correctly both times.
    - text: Set a `conflict_detected` boolean on the record and route the lease to human review with both values.
      correct: true
      why: >-
        The fault is in the source, so no retry can mend it. A `conflict_detected` flag reports it to someone who can
        ask.
    - text: Apply chunking to the lease, extract from each part in a separate request, and merge the resulting fields.
      why: That is right for a document too long to handle at once. The parts of this one would still disagree.
- id: 4.4-sorting-rejects
  task: "4.4"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: retry-extraction
  stem: >-
    Rejected shipping records are retried with the same prompt up to five times, and few recover. In one group, the
    ports of loading and discharge have changed places, though the page labels both. In the other, the insured value is
    blank, and the page says "as per policy", which you do not hold. The documents have no totals or contradictions.
    Which changes do you make?
  options:
    - text: Add a `conflict_detected` boolean that is set when two parts of the source disagree, and hold those records.
      why: That is right for a source that contradicts itself. These do not.
    - text: >-
        Extract `stated_total` and `calculated_total` side by side, so that semantic validation can flag a discrepancy.
      why: That exposes errors of arithmetic. These documents have no totals.
    - text: >-
        Send a follow-up request with the document, the failed extraction and the specific error when a value is
        misplaced.
      correct: true
      why: The ports are on the page, so a retry with error feedback gives the model what it needs to put them right.
    - text: Skip the retry when the required fact lies in an external document, and mark the record as incomplete.
      correct: true
      why: The insured value is in a policy that was never supplied. More attempts cost money and invite a guess.
- id: 4.4-since-the-trial
  task: "4.4"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: retry-extraction
  stem: >-
    For a fortnight, pull requests have been assigned at random to your old review instructions or a rewrite. Your
    feedback loop logs how each finding was produced and whether the developer dismissed it. Dismissals rose from 15% to
    24% overall, but a new team also joined. You must decide today whether to keep the rewrite. How do you analyse the
    log?
  options:
    - text: >-
        Group the findings by `detected_pattern`, and compare dismissal rates to see which code constructs trigger false
        positives.
      why: That shows which constructs to address in the criteria. It mixes both sets of instructions together.
    - text: Group the findings by review category, and compare dismissal rates to see where precision is lowest.
      why: That shows which category to mute. It does not compare the old wording with the new.
    - text: >-
        Group the findings by prompt version, and compare dismissal rates to see which wording yields more false
        positives.
      correct: true
      why: >-
        Random assignment spreads the new team over both versions, so their dismissal rates show what the rewrite did.
    - text: >-
        Group the findings by self-reported confidence, and compare dismissal rates to see whether the scores are well
        calibrated.
      why: That checks whether the scores are calibrated. It says nothing about which wording is better.
- id: 4.4-ticket-number
  task: "4.4"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job drafts release notes from commits. A validator, which has never rejected a correct answer, insists on a real
    ticket number for each entry. Your retry with error feedback sends the commits, the draft and the validator's exact
    complaint. It cures nearly all bad dates and misplaced headings, but entries for commits whose whole message is
    "fix" return a different number each time. Why?
  options:
    - text: >-
        The feedback reports a failure without the specific validation error, so self-correction has nothing to aim at.
      why: That is the cause when a bare "try again" repeats the mistake. This retry carries the exact complaint.
    - text: >-
        The output format calls for more than some of the inputs hold, so the model supplies the remainder on each
        attempt.
      correct: true
      why: >-
        Feedback can repair format and structure, but not information absent from the source. Those commits name no
        ticket, so each attempt can only guess.
    - text: >-
        Each retry opens a new conversation with the failed draft and no source, leaving the model nothing to reread.
      why: That is the cause when the model has nothing to reread. The commits are sent each time.
    - text: >-
        The semantic validation rule is narrower than the real data, so it rejects correct values in an older numbering
        scheme.
      why: That is the cause when the validator itself is at fault. This one is right to reject invented numbers.
