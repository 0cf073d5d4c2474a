- id: 4.2-uneven-comments
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    The review job picks out the right problems and raises almost no false alarms. Its comments are another matter: one
    is a bare "unsafe", the next is three paragraphs with no line number, and few say what to do about it. You have
    twice expanded the paragraph that describes a good comment, with little effect. You have room for three examples.
    What should they be?
  options:
    - text: Finished findings that give location, issue, severity and fix
      correct: true
      why: >-
        When description fails to fix a format, showing it is the most effective step. Complete specimens make each
        comment actionable.
    - text: Pairs of similar snippets, one acceptable and one faulty
      why: Contrasting pairs reduce false positives. This reviewer already tells faults from harmless code.
    - text: Tested functions in which one branch is never exercised
      why: Those teach what counts as a coverage gap. Nothing is being missed here.
    - text: Ambiguous requests, each with the tool chosen and why
      why: Those teach an agent which tool to pick. The trouble here is how the results are written.
- id: 4.2-unseen-variants
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your prompt has four examples, in different languages and services, each a snippet followed by "report" or "do not
    report" in today's schema. Two are of each verdict. The reviewer is right on code that closely resembles them. On a
    new construct that is dangerous for the same underlying cause, it does no better than chance. You cannot list every
    construct. How do you improve the examples?
  options:
    - text: Add to each example the reasoning behind its verdict.
      correct: true
      why: A stated reason shows the principle, which the model can carry to patterns that no example covers.
    - text: Add an example in which there is nothing to report.
      why: >-
        That is right when every example has a finding and the reviewer always finds something. Two of these have none.
    - text: Vary the language and the setting across the examples.
      why: That is right when the examples share an accident that gets copied. These already differ in both ways.
    - text: Bring the examples into line with the current output format.
      why: That is right when the examples teach an outdated shape. These use today's schema.
- id: 4.2-posting-crashes
  task: "4.2"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: nullable-schema
  stem: >-
    A job asks for its review as JSON text, and its prompt has four good examples. The team agrees with its judgements,
    which need a reading of intent that no static rule captures. About one reply in 300 has a stray quotation mark or a
    sentence before the opening brace, which crashes the posting script. Going by the exam guide, what is the most
    reliable remedy?
  options:
    - text: Show a few borderline cases with the reasoning for each decision.
      why: >-
        Examples are the remedy for uneven judgement. The judgements are sound, and examples cannot guarantee syntax.
    - text: Enforce the shape of the reply with a tool's schema.
      correct: true
      why: >-
        The guide treats tool use with a schema as the way to eliminate syntax errors. In today's API, also set `strict`
        to have the schema enforced.
    - text: State the team's rule in one explicit sentence.
      why: That is right when the model does not know what the team wants. It knows, and slips in the syntax.
    - text: Move the check from the prompt into a linter.
      why: That is right for a mechanical rule. These findings depend on reading intent.
- id: 4.2-field-notes
  task: "4.2"
  form: b
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    You extract from vets' visit notes, all on one template and never amended. The schema accepts free text or null for
    each field. An audit finds "a good handful of feed" stored as "250 g", and a temperature of 38.5 stored for visits
    at which none was taken. Facts that the notes state precisely are always found. Instructions against guessing have
    not helped. Which examples do you add?
  options:
    - text: Examples that keep a loose quantity as it was written
      correct: true
      why: >-
        Seeing an informal measure preserved shows that an approximate answer is acceptable, so the model stops
        inventing precision.
    - text: Examples that find the same fact in different layouts
      why: Those cure empty fields where the fact is present in an unfamiliar place. These notes share one template.
    - text: Examples that return null for a fact that is not given
      correct: true
      why: The schema allows null, and an example shows when to use it in place of a typical value.
    - text: Examples that pick the final value from a corrected entry
      why: Those help when a source holds an old and a new value. These notes are never amended.
- id: 4.2-empty-sources
  task: "4.2"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    A pipeline records each study's sample size, procedure and the earlier works that it relies on. The first two are
    accurate for every journal, and nothing is attributed to the wrong study. The third is complete where a numbered
    bibliography closes the article, but empty for law reviews, which name each authority in full in mid-sentence. Both
    present examples come from medical journals. Which contrast should your new examples show?
  options:
    - text: Papers that cite in the running text and papers that cite in an end list
      correct: true
      why: >-
        The works are on the page in a form that the examples never show. Demonstrating both structures teaches the
        model to look in either.
    - text: Papers with a methods section and papers that give methods in passing
      why: That contrast helps when the procedure comes back empty. It is accurate for every journal.
    - text: Papers that give exact amounts and papers that give rough ones
      why: That contrast helps when approximate figures are turned into precise ones. The sample sizes are right.
    - text: Papers that report their own results and papers that quote other work
      why: That contrast helps when borrowed results are credited to the wrong study. No such mistake occurs.
- id: 4.2-acme-again
  task: "4.2"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your purchase-order prompt has four examples, in four layouts, with one answer format and a reason for each answer.
    All four are plainly firm orders, copied from a real customer's account. In production, the model wavers over emails
    that are half enquiry and half order. And that customer's account number has appeared in records for other firms,
    which is a privacy breach. Which revisions do you make?
  options:
    - text: Attach a short rationale to each example's answer.
      why: Reasons help a model to generalise, and these examples already have them.
    - text: Swap the easy examples for ones near the boundary.
      correct: true
      why: Examples do most good on ambiguous cases. Four obvious orders show nothing about where an enquiry ends.
    - text: Draw the examples from several document layouts.
      why: That is right when some layouts yield empty fields. Four layouts are already shown.
    - text: Write every example's answer in the same format.
      why: That is right when the output's shape varies. The answers already share one format.
    - text: Replace the real names and figures in the examples.
      correct: true
      why: >-
        A model can copy the particulars of an example. With placeholders in their stead, a copied value exposes nobody
        and is easy to catch.
- id: 4.2-every-sleep
  task: "4.2"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your reviewer writes well-formed findings, uses its tools sensibly and spots gaps in coverage. Its prompt shows
    three real faults, among them a `sleep` that hides a race. It now objects to every `sleep`, including the deliberate
    back-off in retry loops, which the team writes in many different forms. The racy kind must still be caught. Which
    example do you add?
  options:
    - text: A vague task, with the reason for picking one tool over another
      why: >-
        That helps when the agent reaches for the wrong tool on an ambiguous request. Its use of tools is sensible.
    - text: A partly tested function, with the path that its tests miss
      why: That helps when coverage is judged by function and not by branch. Gaps are already spotted.
    - text: A harmless idiom, with the reason that it needs no comment
      correct: true
      why: Set beside the real fault, it shows where the boundary lies and why, so other forms of back-off pass too.
    - text: A model comment, with each of its parts in the required order
      why: That helps when the form of the findings varies. These are well formed.
- id: 4.2-planted-flaw
  task: "4.2"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    You add four examples of injection flaws to a review prompt. Each is a subtle case, explains why it is exploitable,
    and agrees with the written criteria. All four were taken from files under `handlers/`, and show that path. In a
    test, the reviewer reports a planted flaw in `handlers/export.py` every time, and the identical code in
    `jobs/export.py` almost never. What is the likeliest cause?
  options:
    - text: The examples share an incidental feature that the model has copied.
      correct: true
      why: A model learns whatever its examples have in common, intended or not. Here that is the folder, so vary it.
    - text: The examples give verdicts with no reasons to generalise from.
      why: >-
        That shows as failure on new forms of a fault. These examples give reasons, and the missed code is identical.
    - text: The examples cover clear cases and leave out the doubtful ones.
      why: That shows as wavering on borderline code. These examples are subtle, and the outcome follows the path.
    - text: The examples contradict an instruction elsewhere in the prompt.
      why: That shows as swinging between two rules. The examples and the criteria agree.
