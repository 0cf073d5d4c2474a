- id: 4.3-three-runners
  task: "4.3"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A strict tool turns the test logs for each diff into a failure report, and every log holds all the required facts.
    The `path` and `date` strings are always true to the log. But your three runners print them differently, so the
    dashboard shows `src\cart.py`, `./src/cart.py` and `/build/src/cart.py` as three files, and cannot sort by day. What
    do you add?
  options:
    - text: Define a tool whose input schema is the report, and read the report from that tool's call
      why: That is the step when replies fail to parse. The reports already arrive through a tool.
    - text: Check the values in the report against the diff in application code after the model has returned them
      why: >-
        That catches values that are untrue, such as an invented file. These are true, and a check alone would not say
        how to write them.
    - text: Give each of the report's optional facts a nullable type where its field is declared in the schema
      why: That is right when a log may lack a fact. These logs hold them all.
    - text: Put format normalization rules in the prompt that state how to write paths and dates in the report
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
    - text: Leave `tool_choice` at `auto` on the request, with all the tool definitions listed in `tools`
      why: That suits a turn in which a text answer is acceptable. Here one would leave the script with nothing.
    - text: Set `tool_choice` to `any` on the request, with all the tool definitions listed in `tools`
      correct: true
      why: >-
        It guarantees a call and leaves the schema to the model. Some recent models refuse this setting, and there you
        constrain the reply with `output_config`.
    - text: Set `tool_choice` on the request to name one specific tool from the definitions listed in `tools`
      why: That suits a step whose schema is known in advance. It would push every log into one kind of report.
    - text: Set `tool_choice` to `none` on the request, with all the tool definitions still listed in `tools`
      why: That suits a closing turn that must be text. This step needs a call, since only a call is held to a schema.
- id: 4.3-bare-timeout
  task: "4.3"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A tool's JSON schema limits each failed test's `cause` to `regression`, `flaky` or `environment`, and a script acts
    on that single label. Once investigated, every failure proves to be exactly one of the three. For about a tenth,
    though, the log shows a bare timeout that could be any of them. The model picks one regardless, and real regressions
    get rerun as flaky. How do you change the schema?
  options:
    - text: Add `unclear` to the field's enum as a permitted value for cases that the model cannot decide
      correct: true
      why: The list is complete and the evidence is not. An honest value for ambiguity lets those cases go to a person.
    - text: Add `other` to the field's enum, with a companion field in which the model writes the detail
      why: That is right when a cause is known and is missing from the list. Every failure here is one of the three.
    - text: Turn the field into an array in which each element is drawn from an enum of permitted values
      why: >-
        That is right when several causes hold at once. Each failure has exactly one, and the script acts on a single
        label.
    - text: Turn the field from free text into an enum that lists each value the model may return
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
    - text: Force one named extraction tool on the first request, and offer the remaining tools on later requests
      why: >-
        That is right when later steps depend on a first extraction. No step here does, and offering the other tools
        afterwards invites the second entry.
    - text: Require a tool call on each request, and let the model choose which of the tools to call
      why: >-
        That is right when distinct types need distinct schemas and replies come as text. Calls are already made, and
        the overlap would remain.
    - text: Let the model decide on each request whether to call a tool or to reply in text
      why: That is right when some inputs need no extraction. It leaves three tools that fit the same document.
    - text: Merge the extraction tools into a single tool whose shared input schema covers the fields of them all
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
    no such number. No note prints more than one, the ledger accepts only flat records, and new suppliers join every
    week. Which schema change addresses the cause?
  options:
    - text: Make the field nullable in the JSON schema, letting the model return null in place of a value
      correct: true
      why: >-
        While the field can hold nothing but a string, the model makes one up to fill it. A nullable field lets it say
        that the note gives none.
    - text: Mark the field as required in the JSON schema, making the model include it in every extracted record
      why: That is right when a fact that is always present gets left out. Here it would keep up the pressure to invent.
    - text: Limit the field to an enum in the JSON schema, listing each value that the model may return
      why: That suits a small, fixed set of values. Suppliers keep changing, and the model would still have to pick one.
    - text: Make the field an array in the JSON schema, letting the model return a list of values
      why: >-
        That is the design for a fact that can occur several times. No note has more than one number, and the ledger
        would refuse a record that holds a list.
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
    - text: Write format normalization rules into the prompt that say how to convert each of the source's notations
      why: That is right when dates or amounts come back in mixed notations. These are in the agreed units.
    - text: Add checks for semantic errors in application code that compare the extracted fields with one another
      why: That catches semantic errors, in records that parse and are wrong. These are right and do not parse.
    - text: Move the output into the JSON schema for a tool's input, and read it from the tool call
      correct: true
      why: >-
        The fields then arrive already parsed in a `tool_use` block, which the guide says eliminates syntax errors.
        Today's API enforces the schema when you also set `strict`.
    - text: Relax the schema by making fields nullable for the facts that a source document may leave out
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
    - text: The schema constrains the form of the values that the model returns and not whether they are true
      why: That explains a valid call holding wrong values. Here there is no call.
    - text: The schema demands a value for a field that the input given to the model does not contain
      why: That explains invented values in a call. An invented review would not have crashed the script.
    - text: The request leaves the model free to give its answer in plain text without calling the tool
      correct: true
      why: >-
        The default `tool_choice` is `auto`, which permits text. The guide's remedy is to force the tool. Sonnet 5
        accepts that; on Sonnet 5.6, which refuses it, constrain the reply or handle the missing call.
    - text: The reply reached its output token limit and stopped before the model had finished writing the tool call
      why: That would show as `max_tokens`. This reply ended by itself after 19 tokens.
- id: 4.3-two-stages
  task: "4.3"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    Two jobs analyse build logs. One should always open with `extract_build_info`, but the model sometimes skips to a
    look-up tool that needs its output. The other should answer with whichever of three reporting tools suits the log,
    but sometimes yields a paragraph. When calls are made, every field is true to the log and every category fits. Going
    by the exam guide, which changes do you make, one for each job?
  options:
    - text: Require some tool call on each request by setting `tool_choice` to `any`, leaving the model to pick which
      correct: true
      why: >-
        For the reporting job, `any` rules out prose and leaves the choice of schema open. Some recent models refuse
        this setting, so check yours.
    - text: Force one particular tool on the first request by giving its name in that request's `tool_choice` setting
      correct: true
      why: >-
        For the job that skips ahead, naming the tool makes the extraction run before the look-up that depends on it.
        The models that refuse `any` refuse this too.
    - text: Make a field nullable in the schema where the log may be silent about the fact it records
      why: That is right when values are invented to fill a field. Every field here is true to the log.
    - text: Give an enum in the schema a catch-all value, paired with a string field that holds the detail
      why: That is right when cases fall outside the listed categories. Every category here fits.
