- id: 3.6-posting-step
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    A job passes both `--output-format json` and `--json-schema`, and the transcript shows the model submitting
    findings that fit the schema. You are now writing the step that posts them. It should take the validated findings
    as an object, without parsing any text that the model wrote. Which field of the envelope does it read?
  options:
    - text: '`result`'
      why: That is the run's final text, and the field to read when no schema was given.
    - text: '`structured_output`'
      correct: true
      why: It holds the data that was checked against the schema.
    - text: '`permission_denials`'
      why: That lists refused calls, and shows whether the review lacked a tool.
    - text: '`subtype`'
      why: That classifies how the run ended. It holds no findings.
- id: 3.6-schema-argument
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: One flag ends the waiting, and two shape the output
  exercise: findings-schema
  stem: >-
    A step runs `claude -p "Review" --output-format json --json-schema findings.json` and fails within a second,
    before any request reaches the model. The file is in the working folder and holds a valid schema. The same step
    succeeds when the last flag and its value are removed. What repairs it in today's Claude Code?
  options:
    - text: Give the file's absolute path to the flag.
      why: That helps a flag that takes a path and is run from elsewhere. This one takes no path.
    - text: Approve `Read` so that the file can be opened.
      why: That helps when the model needs a file. No request was ever made.
    - text: Move the prompt to the end of the command.
      why: Position matters beside flags that take lists. This prompt is already read correctly.
    - text: Give the flag the file's contents as its value.
      correct: true
      why: The flag takes the schema as JSON text, for instance through `"$(cat findings.json)"`.
  proof:
    scenario:
      files:
        findings.json: '{"type": "object", "required": ["line"], "properties": {"line": {"type": "integer"}}}'
      setup:
        - claude -p Review --output-format json --json-schema findings.json > out 2>&1; echo path=$? > codes
        - claude -p Review --output-format json --json-schema "$(cat findings.json)" > out 2>&1; echo text=$? >>
          codes
      model:
        - {call: Read, input: {file_path: '{project}/codes'}}
    holds: >-
      "path=1" in trace.calls[0].result and "text=0" in trace.calls[0].result
- id: 3.6-repeated-remarks
  task: "3.6"
  scenario: ci
  lesson: 21-headless-ci
  section: A second run must know what the first one said
  exercise: post-once
  stem: >-
    Authors complain that each push brings a fresh copy of remarks that they have already read. The remarks are
    accurate, follow the team's criteria and land on the right lines. The job's prompt says "do not repeat yourself",
    and each run starts on a new machine with the diff and the checkout. What does the job need?
  options:
    - text: The comments posted on earlier pushes
      correct: true
      why: >-
        With them in context, Claude can report what is new or still unaddressed. The instruction alone has nothing
        to compare against.
    - text: The test files for the changed modules
      why: Those stop a test generator from suggesting cases that exist. They say nothing of past reviews.
    - text: The team's criteria in the project's `CLAUDE.md`
      why: That corrects what gets raised. These remarks follow the criteria already.
    - text: The schema for a finding's file and line
      why: That gets comments placed properly, as these already are.
