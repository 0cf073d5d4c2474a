- id: 4.3-three-runners
  task: "4.3"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A strict tool turns test logs into structured output, and every log holds all the required facts. The `path` and
    `date` strings are always true to the log. But your three runners print them differently, so the dashboard shows
    `src\cart.py`, `./src/cart.py` and `/build/src/cart.py` as three files, and cannot sort by day. What do you add?
  options:
    - text: An extraction tool whose JSON schema describes the report, with the fields read from its `tool_use` block
      why: That is the step when replies fail to parse. The reports already arrive through a tool.
    - text: >-
        A semantic validation step in application code that checks the report's values against the diff before loading
      why: That catches values that are untrue. These are true, and a check alone would not say how to write them.
    - text: Nullable types for the report's optional facts, so that the model can leave out what a log omits
      why: That is right when a log may lack a fact. These logs hold them all.
    - text: Format normalization rules in the prompt that give one notation for file locations and one for timestamps
      correct: true
      why: >-
        A JSON schema fixes the type of a value. Format normalization, which says how to rewrite each source's notation,
        has to be stated alongside it.
- id: 4.3-unsorted-failures
  task: "4.3"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A triage step makes one request for each failed build's log, offering three tools with different JSON schemas:
    `report_compile_error`, `report_test_failure` and `report_infra_fault`. Every log fits one, but you cannot tell
    which beforehand. The next step is a script that needs structured output and cannot read prose. Going by the exam
    guide, how do you configure the request?
  options:
    - text: Leave `tool_choice` at `auto`, so that the model can file a report or explain in text why none is needed.
      why: That suits a turn in which a text answer is acceptable. Here one would leave the script with nothing.
    - text: >-
        Set `tool_choice` to `any`, so that the selection is left to the model but a written answer is no longer open to
        it.
      correct: true
      why: >-
        It guarantees a call and leaves the schema to the model. Some recent models refuse this setting, and there you
        constrain the reply with `output_config`.
    - text: >-
        Name one tool in `tool_choice`, so that forced tool selection guarantees structured output in a schema known
        beforehand.
      why: That suits a step whose schema is known in advance. It would push every log into one kind of report.
    - text: >-
        Keep the tools defined and set `tool_choice` to `none`, for a turn that sums up the evidence already gathered.
      why: That suits a closing turn that must be text. This step needs a call, since only a call is held to a schema.
- id: 4.3-bare-timeout
  task: "4.3"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A tool's `cause` enum records each failed test as `regression`, `flaky` or `environment`. Once investigated, every
    failure proves to be exactly one of the three. For about a tenth, though, the log shows a bare timeout that could be
    any of them. The model picks one regardless, and real regressions get rerun as flaky. How do you change the JSON
    schema?
  options:
    - text: >-
        Permit `unclear` as a further value, so that some records come back without a cause and have to be classified
        separately.
      correct: true
      why: The list is complete and the evidence is not. An honest value for ambiguity lets those cases go to a person.
    - text: >-
        Pair an `other` category with a detail string, so that an unforeseen cause is captured without being
        mislabelled.
      why: That is right when a cause is known and is missing from the list. Every failure here is one of the three.
    - text: Accept an array of causes, with the main one first, for failures to which several faults have contributed.
      why: That is right when several causes hold at once. Each failure has exactly one, and a list would assert more.
    - text: >-
        Constrain the field to an enum in place of free text, so that a dashboard counts each cause under one spelling.
      why: That is right when spellings of a category multiply. The field is already an enum.
- id: 4.3-bill-or-invoice
  task: "4.3"
  form: b
  scenario: extraction
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    Your pipeline offers `extract_invoice`, `extract_bill` and `extract_payment_request`. Their fields are identical,
    they feed one table, and your accountants treat the three words as synonyms. Every document already gets a call, and
    no step depends on another. But some get calls to two different tools, and are entered twice. Rewriting the tool
    descriptions found no real difference to state. What do you change?
  options:
    - text: >-
        Run one extraction first through forced tool selection, then offer the rest in a follow-up request that builds
        on it.
      why: That is right when later steps depend on a first extraction. No step here does.
    - text: >-
        Keep a JSON schema for each document type and set `tool_choice` to `any`, to guarantee structured output when
        the type is unknown.
      why: >-
        That is right when distinct types need distinct schemas and replies come as text. Calls are already made, and
        the overlap would remain.
    - text: >-
        Let the model choose between a call and a text reply, so that a covering letter or a reminder creates no record.
      why: That is right when some inputs need no extraction. It leaves three tools that fit the same document.
    - text: >-
        Offer one general extraction tool with shared fields, so that every document is recorded alike under any
        heading.
      correct: true
      why: >-
        Separate schemas are for separate kinds of document. With one kind, a single tool removes a choice that has no
        right answer.
- id: 4.3-plausible-numbers
  task: "4.3"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A strict tool extracts delivery notes. Its JSON schema has `"vat_number": {"type": "string"}`, and every record
    comes back with a well-formed one, but 14% belong to nobody. All of those come from small traders whose notes print
    no such number. No note prints more than one, and new suppliers join every week. Which schema change addresses the
    cause?
  options:
    - text: >-
        Make the field nullable and adjust the loader, so that a record can pass validation and be stored with a gap in
        that column.
      correct: true
      why: >-
        With a string as the sole valid answer, the model has to make one up. A nullable field lets it say that the note
        gives none.
    - text: >-
        Add the field to the `required` list, so that strict tool use guarantees its presence in every record sent
        downstream.
      why: That is right when a fact that is always present gets left out. Here it would keep up the pressure to invent.
    - text: >-
        Restrict the field to an enum of the registered numbers on file, so that a misread digit cannot create a new
        account.
      why: That suits a small, fixed set of values. Suppliers keep changing, and the model would still have to pick one.
    - text: Change the field to an array of one or more strings, with an entry for each company that a document covers.
      why: That is the design for a fact that can occur several times. No note has more than one number.
- id: 4.3-fenced-replies
  task: "4.3"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: nullable-schema
  stem: >-
    Your prompt ends with "reply with JSON and nothing else". Of 20,000 replies, 240 fail to parse, with syntax errors
    such as a code fence or a trailing comma. Mended by hand, their values are complete, consistent and in the agreed
    units. By the exam guide's account, which change removes these failures most reliably?
  options:
    - text: >-
        Write format normalization rules into the prompt, giving one notation for the dates and amounts of every source.
      why: That is right when dates or amounts come back in mixed notations. These are in the agreed units.
    - text: >-
        Compare the parsed fields with one another in code, to catch the semantic errors that a JSON schema lets
        through.
      why: That catches semantic errors, in records that parse and are wrong. These are right and do not parse.
    - text: >-
        Move the record's description from the prompt into a tool's input schema, so that the loader takes its values
        from a call.
      correct: true
      why: >-
        The fields then arrive already parsed in a `tool_use` block, which the guide says eliminates syntax errors.
        Today's API enforces the schema when you also set `strict`.
    - text: >-
        Make fields nullable wherever a document may omit the fact, so that the model returns null rather than a
        fabricated value.
      why: That is right when required fields get invented values. No value here is invented.
- id: 4.3-nothing-to-read
  task: "4.3"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A review script sends a diff with one tool, `submit_review`, and otherwise default settings, then reads its
    structured output from the first `tool_use` block. On a few small pull requests there is no such block, and it
    crashes. One log shows `stop_reason: end_turn`, 19 output tokens, and "This change looks fine to me." What accounts
    for the crash?
  options:
    - text: >-
        A JSON schema eliminates syntax errors but not semantic errors, so a valid call can cite a line that does not
        exist.
      why: That explains a valid call holding wrong values. Here there is no call.
    - text: A required field is not nullable, so the model fabricates a value whenever the input has none to give.
      why: That explains invented values in a call. An invented review would not have crashed the script.
    - text: The request leaves the use of the tool to the model's discretion, so replies vary in form with the input.
      correct: true
      why: >-
        The default `tool_choice` is `auto`, which permits text. The guide's remedy is to force the tool. Sonnet 5
        accepts that; on Sonnet 5.6, which refuses it, constrain the reply or handle the missing call.
    - text: A long list of findings used up `max_tokens`, so the reply was cut off before the call's input was complete.
      why: That would show as `max_tokens`. This reply ended by itself after 19 tokens.
- id: 4.3-two-stages
  task: "4.3"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A job analyses build logs in two requests. The opening one should always run `extract_build_info`, but the model
    sometimes skips to a reporting tool. The second should end in whichever of three reports suits the log, but
    sometimes yields a paragraph. When calls are made, every field is true to the log and every category fits. Going by
    the exam guide, which changes do you make?
  options:
    - text: Require a tool call on each request, with `tool_choice` set to `any` where several schemas could apply.
      correct: true
      why: >-
        For the report, `any` rules out prose and leaves the choice of schema open. Some recent models refuse this
        setting, so check yours.
    - text: >-
        Use forced tool selection where a particular step has to run, naming its tool in that request's `tool_choice`.
      correct: true
      why: >-
        Naming `extract_build_info` in the opening request makes it run before anything that depends on it. The models
        that refuse `any` refuse this too.
    - text: Make fields nullable in each tool's JSON schema wherever the log may be silent, to prevent hallucination.
      why: That is right when values are invented to fill a field. Every field here is true to the log.
    - text: Give each category enum an `other` value and a detail string, so that an unusual log still fits a report.
      why: That is right when cases fall outside the listed categories. Every category here fits.
