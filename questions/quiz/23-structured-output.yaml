- id: 23-nearest-box
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: A required field has to be filled with something
  exercise: nullable-schema
  stem: >-
    A strict tool records a claim's cause as `fire`, `flood` or `theft`. Every claim states its cause plainly. An audit finds
    hail recorded as flood and vandalism as theft, and new kinds turn up each month. Analysts want to know what those
    causes were. How do you change the field?
  options:
    - text: Allow null as well as the listed values.
      why: That suits a source that is silent. These claims state a cause, which null would throw away.
    - text: Add the value `unclear` to the enum.
      why: That suits a source that can be read two ways. These are plain, and their causes would be lost.
    - text: Describe each value, with a borderline case.
      why: That helps when listed values are confused with each other. Hail is none of the three.
    - text: Add `other`, with a string for detail.
      correct: true
      why: An unforeseen cause then has a true answer, and its wording is kept for the analysts.
- id: 23-three-forms
  task: "4.3"
  scenario: extraction
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    An inbox gets orders, complaints and address changes, unlabelled, and each kind has its own extraction tool. The records
    that arrive are valid and of the right kind, but for one message in thirty the model writes a friendly paragraph and
    the pipeline gets no record. Going by the exam guide, what do you set?
  options:
    - text: "`tool_choice` naming a tool"
      why: That is right when you know which schema applies. Here it would press every message into one kind.
    - text: "`strict` on each of the tools"
      why: That cures inputs that break the schema. It does not make the model call a tool.
    - text: "`disable_parallel_tool_use`"
      why: That cures several calls in one reply. These replies have none.
    - text: "`tool_choice` of type `any`"
      correct: true
      why: >-
        A call is then required, and the model still picks the schema. In the product, Sonnet 5 accepts this setting and
        Sonnet 5.6 refuses it, so there you would constrain the reply with `output_config`.
- id: 23-schedule-two
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A retry helps only when the answer is on the page
  exercise: triage-extractions
  stem: >-
    A lease pipeline needs the deposit for each record. For 6% of leases the extractor returns null, and still does after
    two more attempts. Each of those leases says "deposit: see Schedule 2". The schedules are stored under the same lease
    id, and the job reads only the main PDF. What do you change?
  options:
    - text: Quote the validator's exact complaint in each retry.
      why: That helps when the value is in the request and was misread. This one is not in the request.
    - text: Show examples of the field in several layouts.
      why: That helps when the value is present in an unfamiliar place. Here there is only a pointer to it.
    - text: Add the referenced attachment to the request.
      correct: true
      why: The null is a correct reading of what was sent. The fact is in a file that you hold.
    - text: Route the affected records to a person.
      why: That is right when the fact cannot be had, or sources disagree. Your code can fetch this one.
- id: 23-which-construct
  task: "4.4"
  scenario: ci
  lesson: 23-structured-output
  section: Record what triggered a finding, so that you can learn from dismissals
  exercise: retry-extraction
  stem: >-
    Developers dismiss a third of a bot's concurrency findings, evenly across files and severities, and whether or not the bot
    sounded sure. You suspect that a few harmless idioms account for most of them, but the free-text messages are too
    varied to count. Which field do you add to each finding?
  options:
    - text: "`confidence`, a score for the finding"
      why: That supports routing, when certainty tracks correctness. It would not name the idioms.
    - text: "`detected_pattern`, the construct seen"
      correct: true
      why: Dismissals can then be counted by trigger, which shows what the criteria should exclude.
    - text: "`suggested_fix`, the change to make"
      why: That helps when true findings are dismissed for being hard to act on. It is more free text to count.
    - text: "`prompt_version`, the criteria in force"
      why: That shows whether an edit to the prompt helped. It does not say what to edit.
- id: 23-writer-checks-dates
  task: "2.3"
  scenario: research
  lesson: 23-structured-output
  section: "`tool_choice` says who decides"
  exercise: steer-tool-choice
  stem: >-
    An agent that summarises suppliers' catalogues has three tools. One is `http_get`, which it needs on every run to open
    the catalogue. It picks the right tool at the right time, but logs show it also following links to forums and quoting
    them as if they were the supplier's words. What do you change?
  options:
    - text: Force that tool on the first request of each run.
      why: That is for a step that gets skipped or comes late. This agent opens the catalogue when it should.
    - text: Swap that tool for one that checks the address.
      correct: true
      why: A loader that accepts only catalogue addresses keeps the ability that the role needs and removes the rest.
    - text: Divide the tools between two specialised agents.
      why: That helps an agent that chooses badly among many tools. Whichever agent got this one could still wander.
    - text: Add a small lookup tool for verifying single facts.
      why: That saves trips to a coordinator for frequent, small checks. It would leave the forums within reach.
- id: 23-blind-retry
  task: "4.4"
  scenario: extraction
  lesson: 23-structured-output
  section: A valid record can still be wrong
  exercise: retry-extraction
  stem: >-
    A strict tool records each invoice's lines and one total, and every invoice prints them all. When the sum is off, the job
    sends its first request again, unchanged, and often gets the same skipped line. Worse, when a supplier's own arithmetic
    is wrong, the model sometimes writes the correct sum as the total, and nobody learns of it. Which two changes address
    these faults?
  options:
    - text: Send back the rejected record with what was wrong in it.
      correct: true
      why: The model can then look for the line that it skipped, where an unchanged request invites the same reading.
    - text: Let the amounts be null where the page gives none.
      why: That prevents invention when facts are absent. These invoices print every amount.
    - text: Ask for the printed and the computed figure separately.
      correct: true
      why: With a field for each, the supplier's mistake stays visible and can be flagged as a conflict.
    - text: State in the prompt how to read each number format.
      why: That cures misread notation. Neither a skipped line nor a silent correction comes from notation.
