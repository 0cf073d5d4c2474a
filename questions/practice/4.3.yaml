- id: 4.3-valid-but-blind
  task: "4.3"
  scenario: ci
  lesson: 21-headless-ci
  section: A job has to know whether there was a review
  exercise: false-green
  stem: >-
    A job runs `claude -p` with `--output-format json` and a `--json-schema` that has a boolean `tests_pass`. It exits
    with 0, and the record fits the schema and says true, yet the suite is broken. You suspect that the model tried to
    run the tests, was not allowed to, and filled in the field anyway. In today's Claude Code, which part of the printed
    result would confirm that?
  options:
    - text: "`structured_output`"
      why: That is where the validated record is. It fits the schema whether or not the tests ran.
    - text: "`permission_denials`"
      correct: true
      why: Each refused call is listed there. A schema guarantees the shape of an answer, and not the work behind it.
    - text: "`session_id`"
      why: You need that to resume the conversation. It says nothing itself about what was refused.
    - text: "`total_cost_usd`"
      why: That is for tracking spend. A cheap run does not show that a call was refused.
- id: 4.3-which-table
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: steer-tool-choice
  stem: >-
    You offer three extraction tools, for quotes, orders and credit notes, and the model calls exactly one for each
    document. Your code already gets the extracted fields. It now has to decide which of three database tables receives
    them. A quote and an order can have exactly the same keys, and no field states the document's type. What should the
    code branch on?
  options:
    - text: The `input` of the `tool_use` block
      why: That is where the extracted fields are. They cannot tell a quote from an order here.
    - text: The `name` of the `tool_use` block
      correct: true
      why: The model classifies the document by choosing a tool, and this says which one it chose.
    - text: The `id` of the `tool_use` block
      why: That pairs a call with its `tool_result` in a later request. It does not tell you which schema was used.
    - text: The `stop_reason` of the response
      why: That shows whether the reply ended in a call or was cut short. It is the same for all three tools.
- id: 4.3-gift-vouchers
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    Receipts are extracted with a `payment_method` of `card`, `cash` or `transfer`. Every receipt prints its method
    unmistakably, and those three are never confused with each other. Lately some say "gift voucher" or name a phone
    wallet, and they are stored as `card`. Finance wants to see which new methods are growing, without a schema release
    for each. What does the field need?
  options:
    - text: An `unclear` value for cases that the text leaves open
      why: That is right when the source is ambiguous. These receipts are unmistakable.
    - text: An `other` value with a string for the specifics
      correct: true
      why: >-
        The enum stays stable, nothing is forced into the wrong class, and the detail shows which new methods appear.
    - text: A null value for cases that the text does not mention
      why: That is right when the source is silent. It would throw away a method that is printed.
    - text: A description that marks where each value ends
      why: That is right when listed values get confused with each other. A voucher would still have nowhere to go.
- id: 4.3-all-valid
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: nullable-schema
  stem: >-
    Every expense claim produces a call to your one strict tool, and every call fits the schema. Dates and decimal marks
    are read correctly. An audit nevertheless finds two faults. In some records a line has been skipped, so the items
    come to less than the total. In others there is a project code, although the claimant gave none. Which changes
    address these faults?
  options:
    - text: Use `any` as the request's `tool_choice`.
      why: >-
        That is right when replies come as text and several schemas could apply. Every claim already produces a call.
    - text: Add rules for regional formats to the prompt.
      why: That is right when notations are misread. Dates and decimal marks are correct.
    - text: Validate the arithmetic after each extraction.
      correct: true
      why: A schema cannot see that items and total disagree. That semantic error needs a check in code.
    - text: Take a field off the schema's required list.
      correct: true
      why: A required project code has to be filled with something. Once it is optional, the model can leave it out.
    - text: Use a named tool as the request's `tool_choice`.
      why: That is right when one extraction must run first. There is one tool, and it is always called.
- id: 4.3-second-request
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    A pipeline has two tools, `extract_metadata` and `add_subject_tags`, which enriches a record. The first request for
    each article has returned its metadata, and your code has stored it. The second request must yield the tags, as
    structured data, every time. In trials it sometimes answered in prose, and sometimes extracted the title and authors
    all over again. Going by the exam guide, what should the second request use?
  options:
    - text: "`tool_choice` left at `auto`, with both tools listed"
      why: That is right when a reply in prose is acceptable. It permits both of the failures seen.
    - text: "`tool_choice` set to `any`, with both tools listed"
      why: >-
        That is right when either schema might apply. It rules out prose, and still allows the metadata to be extracted
        again.
    - text: "`tool_choice` naming the metadata tool"
      why: That is right for the first request, so that extraction comes before enrichment. That step is done.
    - text: "`tool_choice` naming the enrichment tool"
      correct: true
      why: >-
        Your code knows which step is due, so it can force that tool. This rules out both prose and the other tool. In
        the product, Sonnet 5 accepts a forced tool and Sonnet 5.6 refuses one.
- id: 4.3-leaves-before-arriving
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: triage-extractions
  stem: >-
    Hotel confirmations are extracted through a tool with a strict schema. Every confirmation prints both of its dates
    and the number of nights, and the dates always come back in the ISO form that you asked for. In about one record in
    300, `check_out` holds the day of the booking, which falls before `check_in`. None of those may reach the billing
    system. What do you do about `check_out`?
  options:
    - text: Make the field nullable in the schema
      why: That is right when the source may not give the value. Every confirmation prints it.
    - text: Give the field an `other` value and a detail string
      why: That is right when an enum meets a category that nobody foresaw. This is a date.
    - text: State in the prompt how to normalise the field
      why: That is right when values come back in mixed formats. The format is correct, and the wrong date was picked.
    - text: Check the field against related ones in code
      correct: true
      why: >-
        A schema guarantees shape, and a well-formed date can still be the wrong one. Comparing it with the arrival and
        the nights catches that.
