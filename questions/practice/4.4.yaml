- id: 4.4-same-again
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: retry-extraction
  stem: >-
    When a customs form fails validation, you send a new single-turn request with the form's full text and the
    validator's message, such as "items[7].weight must be a number; change nothing else". The record has sixty fields,
    all given on the form itself. The second attempt often numbers the items differently, mends the wrong one, and
    alters fields that had been right. What is the follow-up missing?
  options:
    - text: The original document
      why: Without that, the model has nothing to reread. It is already included.
    - text: The rejected extraction
      correct: true
      why: >-
        A new request remembers nothing, so the model is extracting afresh. With its earlier record in view, it can find
        `items[7]` and leave the rest alone.
    - text: The specific validation errors
      why: Without those, the model has to guess which field failed. The validator's message is already included.
    - text: The document that it refers to
      why: That is needed when a fact lives in an attachment. Every fact is on this form.
- id: 4.4-buyer-and-seller
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: triage-extractions
  stem: >-
    An invoice names your company as the buyer and Harbour Glass as the seller, clearly and once each. The extraction
    arrives through a strict tool, parses, and has a string in every field. It gives your company as `seller` and
    Harbour Glass as `buyer`, and the payment run tries to pay you. How should this failure be classed and handled?
  options:
    - text: A semantic error, to be caught by a check in code
      correct: true
      why: >-
        Values in the wrong fields satisfy the schema. A rule such as "the buyer must be us" catches them, and its
        message can drive a retry.
    - text: A syntax error, to be removed by using a tool schema
      why: That describes output that does not parse. This came through a tool and parsed.
    - text: A gap in the source, to be recorded as a null
      why: That describes a fact that the document does not give. Both names are there.
    - text: A conflict in the source, to be flagged for a person
      why: That describes a document that disagrees with itself. This one is clear, and was misread.
- id: 4.4-urgent-or-major
  task: "4.4"
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    A job runs `claude -p` with `--json-schema`. The schema makes `severity` a mandatory string, and your dashboard
    understands `minor`, `major` and `critical`. Now and then a finding arrives marked `urgent` and is lost. You want
    today's Claude Code to reject such an answer and have the model correct it within the same run, with no retry loop
    of your own. What do you add?
  options:
    - text: A `type` on the field in the schema
      why: That rejects a number or a list in the field. It is already a string, and so is `urgent`.
    - text: An `enum` on the field in the schema
      correct: true
      why: >-
        Claude Code validates the answer against the schema and returns the error to the model, which can then answer
        again.
    - text: A `required` entry for the field in the schema
      why: That rejects a finding with no severity. The field is already mandatory, and it was present.
    - text: A check on the field in the job's own script
      why: >-
        That is needed for what a schema cannot express. It runs after Claude Code has exited, so the retry would be
        yours to write.
  proof:
    scenario:
      args: [--json-schema, '{"type": "object", "required": ["severity"], "properties": {"severity": {"type": "string"}}}']
      model: [{call: StructuredOutput, input: {severity: urgent}}]
      then:
        - args:
            - --json-schema
            - >-
              {"type": "object", "required": ["severity"],
              "properties": {"severity": {"type": "string", "enum": ["minor", "major", "critical"]}}}
          model:
            - {call: StructuredOutput, input: {severity: urgent}}
            - {call: StructuredOutput, input: {severity: major}}
    holds: "[call.is_error for call in trace.calls] == [False, True, False]"
- id: 4.4-overruled-flags
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: retry-extraction
  stem: >-
    A contract extractor marks clauses as "automatic renewal", and paralegals overrule 30% of the marks. The records
    pass validation, and the contracts are consistent. You believe that a handful of stock phrases mislead it, and want
    next month's overrulings to show you which, so that you can amend the criteria. At present you store the contract's
    id, the mark and the verdict. What do you change?
  options:
    - text: Have the model mark records whose source contradicts itself.
      why: That is right when documents disagree with themselves. These are consistent.
    - text: Have the model total the lines as well as copy the total.
      why: That exposes discrepancies in sums. No arithmetic is involved here.
    - text: Have the model name the wording that triggered each flag.
      correct: true
      why: Like `detected_pattern` in a code review, it lets you count dismissals by their cause.
    - text: Have the model correct its record from the validator's report.
      why: That repairs a single record that failed validation. These pass, and you want to repair the prompt.
- id: 4.4-slow-spot-checks
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    Your extractor takes one excess amount from each insurance policy, and the policies run to 200 pages. Each states
    the amount once, and nothing else in it adds up to that figure. A clerk compares a sample of records with the
    originals. She can judge a value in seconds once she has the clause in front of her, but spends ten minutes reaching
    it. What should the schema gain?
  options:
    - text: A `detected_pattern` string
      why: >-
        That lets you group dismissed findings by the construct that triggered them. It does not say where a clause is.
    - text: A `conflict_detected` boolean
      why: That is right when a document contradicts itself. These state the amount once.
    - text: A `calculated_total` number
      why: That is right when parts can be summed and compared with a stated figure. There is nothing to add up.
    - text: A `source_page` integer
      correct: true
      why: >-
        Where no arithmetic can test a value, it has to be checked against the source. A location makes that check
        quick.
- id: 4.4-third-attempt
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A donation letter is extracted with `donor_phone: null`, and a completeness check sends it back. Two retries that
    quoted the check's message gave the same result. You read the letter: it is one page, mentions no enclosures, and
    has no telephone number anywhere. The other fields are right, and the receiving system treats the number as
    optional. How should the pipeline treat such letters?
  options:
    - text: Retry with the record and the validator's message
      why: >-
        That is right when the value is on the page and was misread or badly formatted. More pressure here invites an
        invented number.
    - text: Retry with the referenced appendix attached
      why: That is right when the fact is in a document that was not supplied. This letter refers to none.
    - text: Accept the record with the field left empty
      correct: true
      why: >-
        No retry can recover what the source does not hold. The null is the true answer, and the receiving system can
        take it.
    - text: Refer the record to a person with both readings
      why: That is right when a source gives two conflicting values. This one gives none.
