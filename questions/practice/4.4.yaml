- id: 4.4-same-again
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: retry-extraction
  stem: >-
    When a customs form fails validation, your follow-up request holds the form's full text, the record that the model
    returned and the sentence "This was not accepted; please correct it." The record has sixty fields, all of them given
    on the form itself. Usually one is wrong, and the second attempt alters some other field and fails in the same way.
    What is the follow-up missing?
  options:
    - text: The original document
      why: Without that, the model has nothing to reread. It is already included.
    - text: The rejected extraction
      why: Without that, the model starts again instead of correcting. It is already included.
    - text: The specific validation errors
      correct: true
      why: Told which field failed and why, the model can mend that one. Without them it has to guess among sixty.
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
