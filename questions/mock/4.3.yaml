- id: 4.3-three-runners
  task: "4.3"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A strict tool turns test logs into failure reports, and every log holds all the facts required. The `path` and
    `date` fields are strings, and what they hold is always true to the log. But your three runners print them
    differently, so the dashboard shows `src\cart.py`, `./src/cart.py` and `/build/src/cart.py` as three files, and
    cannot sort by day. What do you add?
  options:
    - text: Define a tool whose input schema is the report, and read its call.
      why: That is the step when replies fail to parse. The reports already arrive through a tool.
    - text: Check the report's values against the diff in application code.
      why: That catches values that are untrue. These are true, and a check alone would not say how to write them.
    - text: Give the report's optional facts a nullable type.
      why: That is right when a log may lack a fact. These logs hold them all.
    - text: Put rules for writing paths and dates in the prompt.
      correct: true
      why: A schema fixes the type of a value. How to normalise each source's notation has to be stated alongside it.
- id: 4.3-unsorted-failures
  task: "4.3"
  form: a
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A triage step gets the log of a failed build and makes one request. It has three tools with different schemas:
    `report_compile_error`, `report_test_failure` and `report_infra_fault`. Every log fits one of them, but nothing
    tells you which beforehand. The next step is a script that cannot read prose. Going by the exam guide, how do you
    configure the request?
  options:
    - text: Leave `tool_choice` at `auto` with all the tools listed.
      why: That suits a turn in which a text answer is acceptable. Here one would leave the script with nothing.
    - text: Set `tool_choice` to `any` with all the tools listed.
      correct: true
      why: >-
        It guarantees a call and leaves the schema to the model. Some recent models refuse this setting, and there you
        constrain the reply with `output_config`.
    - text: Set `tool_choice` to name one of the listed tools.
      why: That suits a step whose schema is known in advance. It would push every log into one kind of report.
    - text: Set `tool_choice` to `none` with the tools still listed.
      why: That suits a closing turn that must be text. This step needs a call.
- id: 4.3-bare-timeout
  task: "4.3"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A tool records each failed test's `cause` as `regression`, `flaky` or `environment`. Engineers confirm that every
    failure, once investigated, turns out to be exactly one of the three. For about a tenth, though, the log shows a
    bare timeout that could be any of them. The model picks one regardless, and real regressions get rerun as flaky. How
    do you change the field?
  options:
    - text: Add `unclear` to the field's permitted values.
      correct: true
      why: >-
        The list is complete and the evidence is not. An honest value for ambiguity lets those cases go to a person.
    - text: Add `other` and a companion field for detail.
      why: That is right when a cause is known and is missing from the list. Every failure here is one of the three.
    - text: Turn the field into an array of permitted values.
      why: >-
        That is right when several causes hold at once. Each failure has exactly one, and a list would assert more.
    - text: Turn the field from free text into an enum.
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
    their output goes to one table, and your accountants regard the three words as synonyms. Every document already gets
    a call, and no step depends on another. But some documents get two calls, to different tools, and are entered twice.
    Rewriting the descriptions found no real difference to state. What do you change?
  options:
    - text: Force one extraction tool first, and offer the rest afterwards.
      why: That is right when later steps depend on a first extraction. No step here does.
    - text: Require a call, and let the model choose among the tools.
      why: >-
        That is right when distinct types need distinct schemas and replies come as text. Calls are already made, and
        the overlap would remain.
    - text: Let the model decide whether to call a tool or to reply.
      why: That is right when some inputs need no extraction. It leaves three tools that fit the same document.
    - text: Merge the extraction tools into one with a shared schema.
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
    A strict tool extracts delivery notes. Its schema has `"vat_number": {"type": "string"}`, and every record comes
    back with a well-formed one. A check against the register shows that 14% belong to nobody. All of those came from
    small traders whose notes print no such number. No note prints more than one, and new suppliers join every week.
    Which change to the schema addresses the cause?
  options:
    - text: Allow the field to be null.
      correct: true
      why: >-
        With a string as the sole valid answer, the model has to make one up. Null lets it say that the note gives none.
    - text: Mark the field as required.
      why: >-
        That is right when a fact that is always present gets left out. Here it would keep up the pressure to invent.
    - text: Limit the field to an enum.
      why: >-
        That suits a small, fixed set of values. Suppliers keep changing, and the model would still have to pick one.
    - text: Make the field hold a list.
      why: That is the design for a fact that can occur several times. No note has more than one number.
- id: 4.3-fenced-replies
  task: "4.3"
  form: c
  scenario: extraction
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: nullable-schema
  stem: >-
    Your prompt ends with "reply with JSON and nothing else". Of 20,000 replies, 240 raise `JSONDecodeError`: some are
    wrapped in a code fence, and some have a trailing comma. When you mend those by hand, their values are as good as
    the rest: complete, consistent and in the agreed units. By the exam guide's account, which change removes these
    failures most reliably?
  options:
    - text: Write normalisation rules for the source's notations into the prompt.
      why: That is right when dates or amounts come back in mixed notations. These are in the agreed units.
    - text: Add checks in code that compare the fields with one another.
      why: That catches records that parse and are wrong. These are right and do not parse.
    - text: Move the output into the input schema of a tool.
      correct: true
      why: >-
        The fields then arrive already parsed in a `tool_use` block, which the guide says eliminates syntax errors.
        Today's API enforces the schema when you also set `strict`.
    - text: Relax the schema for facts that a document may leave out.
      why: That is right when required fields get invented values. No value here is invented.
- id: 4.3-nothing-to-read
  task: "4.3"
  form: d
  scenario: ci
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A review script sends a diff with one tool, `submit_review`, and otherwise default settings. It reads the first
    `tool_use` block of the response. On a few small pull requests it crashes because there is no such block. For one of
    them the log shows `stop_reason: end_turn`, 19 output tokens, and the words "This change looks fine to me." What
    accounts for the crash?
  options:
    - text: The schema constrains the form of the values and not their truth.
      why: That explains a valid call holding wrong values. Here there is no call.
    - text: The schema demands a value that the input does not contain.
      why: That explains invented values in a call. An invented review would not have crashed the script.
    - text: The request leaves the model free to answer without the tool.
      correct: true
      why: >-
        The default `tool_choice` is `auto`, which permits text. The guide's remedy is to force the tool. Sonnet 5
        accepts that; on Sonnet 5.6, which refuses it, constrain the reply or handle the missing call.
    - text: The reply reached its token limit before the call was complete.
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
    sometimes skips ahead to a reporting tool. The second should end in whichever of three reports suits the log, but
    sometimes yields a paragraph. When calls are made, every field is true to the log and every category fits. Going by
    the exam guide, which changes do you make?
  options:
    - text: Require some tool call on each request.
      correct: true
      why: >-
        For the report, `any` rules out prose and leaves the choice of schema open. Some recent models refuse this
        setting, so check yours.
    - text: Force one named tool on the first request.
      correct: true
      why: >-
        Naming the tool makes that extraction run before anything that depends on it. The models that refuse `any`
        refuse this too.
    - text: Make a field nullable where the log may be silent.
      why: That is right when values are invented to fill a field. Every field here is true to the log.
    - text: Give an enum a catch-all value with a detail string.
      why: That is right when cases fall outside the listed categories. Every category here fits.
