- id: 4.4-phantom-code
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    About one review finding in fifteen criticises a statement that appears nowhere in the diff, though its file and
    line number exist. The reviewer sounds as sure of these as of the rest, and they concern every kind of code. You
    want a script to detect each one by string comparison, and send it back for correction before it is posted. What do
    you add to the schema?
  options:
    - text: A field naming the code construct that set off the finding
      why: >-
        That lets you count dismissals by construct afterwards. A label such as "broad except" cannot be matched against
        the diff.
    - text: A field giving the model's confidence in the finding
      why: That supports routing once it is calibrated. The reviewer is equally sure of the false findings.
    - text: A field quoting the source line in question
      correct: true
      why: A quotation can be looked up in the diff, and a miss gives the retry a specific error to correct.
    - text: A field marking a conflict between the finding's sources
      why: That is right when the inputs contradict each other. Here the input is sound and the finding is not.
- id: 4.4-two-logs
  task: "4.4"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: triage-extractions
  stem: >-
    Your review job has two troubles. Its validator demands the owning team for each finding; this is recorded in a file
    that the job never sends, and three rounds of precise feedback yield blanks or guesses. Separately, developers
    reject a quarter of the findings, and you cannot tell from the free-text messages which kinds of code provoke those.
    The API itself returns no errors. Which changes do you make?
  options:
    - text: Retry with the input, the rejected output and the validator's message.
      why: >-
        That repairs slips of format or structure. It is already being done, and cannot supply a fact that was never
        sent.
    - text: Stop retrying, and fetch the material that the request lacks.
      correct: true
      why: No retry can recover what is absent from the input. The ownership file has to be supplied.
    - text: Record the triggering pattern with each result.
      correct: true
      why: A `detected_pattern` field lets you count dismissals by construct, and so find the criteria to repair.
    - text: Wait, and send the same request again unchanged.
      why: That is right for a transient fault, such as an overloaded API. There are none here.
- id: 4.4-which-fixture
  task: "4.4"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job is sent a diff, and returns a test plan naming the fixtures to use. The validator rejects one with `unknown
    fixture: db_session`. Two further attempts, each given that message and the previous plan, offer `database` and
    `test_db`. Each reply ends normally. The real fixtures are defined in `conftest.py`, which the change does not
    touch, and the job has no tools for reading. What should the next attempt do?
  options:
    - text: Resend the diff with the failed output and the exact errors.
      why: >-
        That works when the right answer can be found in the input. It has been tried twice, and the names are not in
        the diff.
    - text: Resend the request unchanged after a growing delay.
      why: That is for transient faults such as rate limits. These requests all succeeded.
    - text: Resend the request with the missing file attached.
      correct: true
      why: The model is guessing at names that it has never been shown. Supplying them is what can change the result.
    - text: Resend the request with a higher output limit.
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
    copies the printed figure and sometimes silently puts the right one. Accounts staff want code to detect each such
    invoice and report by how much it is out, so that differences under a pound can be waved through. What do you change
    in the record?
  options:
    - text: Extract `calculated_total` next to `stated_total`.
      correct: true
      why: With the printed and the computed figure kept apart, code can see the discrepancy and its size.
    - text: Add a `conflict_detected` boolean to the record.
      why: >-
        That is enough when you need to know that a source disagrees with itself. A boolean cannot say by how much.
    - text: Add a `detected_pattern` string to the record.
      why: That is for analysing which constructs cause false findings. It gives code no figures to compare.
    - text: Extract `source_page` next to each amount.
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
    says which prevails. Your validator notices that the extracted start does not fit the extracted end date and term.
    Each time it says so, the model switches to the other date, and a different check fails. How should the pipeline
    treat such a case?
  options:
    - text: Record the value as absent and end the attempts.
      why: >-
        That is right when the source never gives the fact. This one gives it twice, and a null would hide the conflict.
    - text: Try again with the validator's complaint attached.
      why: That is right when the model misread a sound document. It has read this one correctly both times.
    - text: Flag the document as inconsistent for a person to settle.
      correct: true
      why: >-
        The fault is in the source, so no retry can mend it. A `conflict_detected` flag reports it to someone who can
        ask.
    - text: Split the document and extract from each part.
      why: That is right for a document too long to handle at once. The parts of this one would still disagree.
- id: 4.4-sorting-rejects
  task: "4.4"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: retry-extraction
  stem: >-
    Rejected shipping records are all sent again with the same prompt, up to five times, and few recover. They fall into
    two groups. In one, the port of loading and the port of discharge have changed places, though the page labels both.
    In the other, the insured value is blank, and the page says "as per policy", which you do not hold. The documents
    have no totals or contradictions. Which changes do you make?
  options:
    - text: Set a flag when two parts of the source disagree.
      why: That is right for a source that contradicts itself. These do not.
    - text: Return both the printed sum and the sum of the lines.
      why: That exposes errors of arithmetic. These documents have no totals.
    - text: Feed the specific validation failure into a second attempt.
      correct: true
      why: >-
        The ports are on the page, so a request with the document, the failed record and the error can put them right.
    - text: Skip the retry when the fact lies outside the document.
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
    For a fortnight, pull requests have been assigned at random to your old review instructions or to a rewrite. Each
    finding is logged with everything about how it was produced, and with whether the developer rejected it. Overall
    rejections rose from 15% to 24% in that time, but a new team also joined. You must decide today whether to keep the
    rewrite. How do you analyse the log?
  options:
    - text: Group the dismissed findings by the pattern that triggered them.
      why: That shows which constructs to address in the criteria. It mixes both sets of instructions together.
    - text: Group the dismissed findings by the category they belong to.
      why: That shows which category to mute. It does not compare the old wording with the new.
    - text: Group the dismissed findings by the prompt version that made them.
      correct: true
      why: >-
        Random assignment spreads the new team over both versions, so their dismissal rates show what the rewrite did.
    - text: Group the dismissed findings by the confidence they were given.
      why: That checks whether the scores are calibrated. It says nothing about which wording is better.
- id: 4.4-ticket-number
  task: "4.4"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A job drafts release notes from commits. A validator rightly insists on a real ticket number for each entry.
    Failures go back with the commits, the draft and a message naming the faulty field. This cures nearly all bad dates
    and misplaced headings at the first attempt. It never cures the entries for commits whose whole message is "fix",
    which come back with a different number each time. Why not?
  options:
    - text: The retry does not say what was wrong with the last attempt.
      why: That is the cause when a bare "try again" repeats the mistake. This retry names the faulty field.
    - text: The retry asks for a fact that the input does not hold.
      correct: true
      why: Feedback can repair format and structure. Those commits name no ticket, so each attempt can only guess.
    - text: The retry leaves out the source that the answer came from.
      why: That is the cause when the model has nothing to reread. The commits are sent each time.
    - text: The retry is judged by a rule that rejects correct answers.
      why: That is the cause when the validator itself is at fault. This one is right to reject invented numbers.
