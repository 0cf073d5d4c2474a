- id: 4.2-uneven-comments
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your review job finds the right problems, with almost no false positives. But one comment is a bare "unsafe", the
    next is three paragraphs with no line number, and few say what to do. Twice expanding your description of a good
    comment had little effect. You have room for three few-shot examples. What should they show?
  options:
    - text: Finished findings that each give the file and line, the issue, its severity and a suggested fix
      correct: true
      why: >-
        When description fails to fix a format, few-shot examples are the most effective step. Complete specimens make
        each comment actionable.
    - text: >-
        Pairs of similar snippets, one an acceptable pattern and one a real issue, with the deciding difference marked
      why: Contrasting pairs reduce false positives. This reviewer already tells faults from harmless code.
    - text: Tested functions in which one branch is never exercised, each labelled as a gap in coverage
      why: Those teach what counts as a coverage gap. Nothing is being missed here.
    - text: Ambiguous requests, each with the tool that was selected and the reasoning that ruled out the alternative
      why: Those teach an agent which tool to pick. The trouble here is how the results are written.
- id: 4.2-unseen-variants
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your prompt has four few-shot examples from different languages and services, each a snippet and a bare verdict in
    today's schema: two "report", two "do not report". The reviewer is right on code that resembles them, but no better
    than chance on new constructs that are dangerous for the same underlying cause. You cannot list every construct. How
    do you improve the examples?
  options:
    - text: >-
        Lengthen the existing examples with brief notes on why they were so judged, giving the model more to draw from
        every case.
      correct: true
      why: A stated reason shows the principle, which lets the model generalize to patterns that no example covers.
    - text: >-
        Add an example of a clean change with nothing to report, so that the model stops finding a fault in every diff.
      why: >-
        That is right when every example has a finding and the reviewer always finds something. Two of these have none.
    - text: >-
        Vary the language and setting across the examples, so that the model generalizes instead of copying features
        that they share.
      why: That is right when the examples share an accident that gets copied. These already differ in both ways.
    - text: Rewrite the examples in the current output format, matching the JSON schema's field names and their order.
      why: That is right when the examples teach an outdated shape. These use today's schema.
- id: 4.2-posting-crashes
  task: "4.2"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: nullable-schema
  stem: >-
    A review job returns JSON as text, and its prompt has four good examples. The team agrees with its judgements, which
    need a reading of intent that no static rule captures. One reply in 300 has a stray quotation mark or a sentence
    before the opening brace, which crashes the posting script. Going by the exam guide, what is the most reliable
    remedy?
  options:
    - text: Extend the few-shot prompting with borderline cases, each showing the reasoning that led to its decision.
      why: >-
        Few-shot examples are the remedy for uneven judgement. The judgements are sound, and examples cannot guarantee
        syntax.
    - text: >-
        Define a tool whose input schema describes the findings, and have the posting script read the `tool_use` block.
      correct: true
      why: >-
        The guide treats tool use with a JSON schema as the way to eliminate syntax errors. In today's API, also set
        `strict` to have the schema enforced.
    - text: State the team's rule as explicit criteria in the system prompt, naming what to report and what to skip.
      why: That is right when the model does not know what the team wants. It knows, and slips in the syntax.
    - text: Move the check out of the prompt and into a linter, whose deterministic output the script can post.
      why: That is right for a mechanical rule. These findings depend on reading intent.
- id: 4.2-field-notes
  task: "4.2"
  form: b
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    You extract from vets' visit notes, all on one template and never amended. Each field accepts free text or null. An
    audit finds hallucinations: "a good handful of feed" stored as "250 g", and a temperature of 38.5 for visits at
    which none was taken. Precisely stated facts are always found. Instructions against guessing have not helped. Which
    few-shot examples do you add?
  options:
    - text: Examples in which an informal measurement is carried into the record in the words that the writer used
      correct: true
      why: >-
        Seeing an informal measure preserved shows that an approximate answer is acceptable, so the model stops
        inventing precision.
    - text: Examples in which the same fact is located in varied document structures, such as a table and a narrative
      why: Those cure empty fields where the fact is present in an unfamiliar place. These notes share one template.
    - text: Examples in which the source does not mention a fact and the corresponding field is returned as null
      correct: true
      why: The schema allows null, and an example shows when to use it in place of a typical value.
    - text: Examples in which an entry has been corrected and the final value is extracted in place of the original
      why: Those help when a source holds an old and a new value. These notes are never amended.
- id: 4.2-empty-sources
  task: "4.2"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: diagnose-a-prompt
  stem: >-
    A pipeline extracts each study's sample size, procedure and the earlier works it relies on. The first two are
    accurate for every journal, and nothing is attributed to the wrong study. The third is complete where a numbered
    bibliography closes the article, but empty for law reviews, which name authorities in full in mid-sentence. Both
    few-shot examples come from medical journals. Which contrast should new ones show?
  options:
    - text: >-
        A paper that uses inline citations in the running text, beside one that gathers its references in a closing
        bibliography
      correct: true
      why: >-
        The works are on the page in a form that the examples never show. Demonstrating both structures teaches the
        model to look in either.
    - text: >-
        A paper that has a dedicated methodology section, beside one that embeds its methods in the discussion of
        results
      why: That contrast helps when the procedure comes back empty. It is accurate for every journal.
    - text: >-
        A paper that reports exact amounts, beside one whose informal measurements are extracted just as they were
        written
      why: That contrast helps when approximate figures are turned into precise ones. The sample sizes are right.
    - text: A paper that presents results of its own, beside one that quotes figures which belong to other researchers
      why: That contrast helps when borrowed results are credited to the wrong study. No such mistake occurs.
- id: 4.2-acme-again
  task: "4.2"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your purchase-order prompt has four few-shot examples, in four layouts, with one answer format and a reason for each
    answer. All are plainly firm orders, copied from a real customer's account. In production, the model wavers over
    emails that are half enquiry and half order, and that customer's account number has leaked into other firms'
    records. Which revisions do you make?
  options:
    - text: Attach a short rationale to each example's answer, so that the model can generalize to emails unlike them.
      why: Reasons help a model to generalize, and these examples already have them.
    - text: Swap the clear-cut examples for ambiguous ones, so that the model sees cases on either side of the boundary.
      correct: true
      why: Examples do most good on ambiguous cases. Four obvious orders show nothing about where an enquiry ends.
    - text: >-
        Draw the examples from varied document structures, so that a quantity is found in a table or in mid-sentence.
      why: That is right when some layouts yield empty fields. Four layouts are already shown.
    - text: Write every example's answer with the same fields in the same order, so that the output stays consistent.
      why: That is right when the output's shape varies. The answers already share one format.
    - text: >-
        Replace the names and figures in the examples with placeholders, so that each one shows just the pattern to
        follow.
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
    Your reviewer writes well-formed findings, selects tools sensibly and spots coverage gaps. Its few-shot examples
    show three real faults, among them a `sleep` that hides a race. It now objects to every `sleep`, including the
    deliberate back-off in retry loops, which the team writes in many forms. The racy kind must still be caught. Which
    example do you add?
  options:
    - text: An ambiguous request, with the reasoning for choosing one tool over another that looks just as suitable
      why: That helps when the agent reaches for the wrong tool on an ambiguous request. Its use of tools is sensible.
    - text: A partly tested function, with the branch that its tests miss and the reason that this counts as a gap
      why: That helps when coverage is judged by function and not by branch. Gaps are already spotted.
    - text: An acceptable code pattern that resembles a bug, with the reasoning for leaving it without a comment
      correct: true
      why: >-
        Set beside the real fault, it shows where the boundary lies and why, so the model can generalize to other forms
        of back-off.
    - text: A model comment that gives the location, issue, severity and suggested fix in the order the team requires
      why: That helps when the form of the findings varies. These are well formed.
- id: 4.2-planted-flaw
  task: "4.2"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    You use few-shot prompting to teach a reviewer about injection flaws. Each of the four examples is subtle, explains
    why it is exploitable and agrees with the written criteria. All show a path under `handlers/`. The reviewer reports
    a planted flaw in `handlers/export.py` every time, and the identical code in `jobs/export.py` almost never. What is
    the likeliest cause?
  options:
    - text: >-
        The examples happen to be uniform in one incidental respect, so what has been learnt from them applies narrowly.
      correct: true
      why: A model learns whatever its examples have in common, intended or not. Here that is the folder, so vary it.
    - text: >-
        The examples give verdicts without the reasoning, so the model cannot generalize its judgement to novel
        patterns.
      why: That shows as failure on new forms of a fault. These examples give reasons, and the missed code is identical.
    - text: >-
        Every example is clear-cut, which leaves the model guessing in an ambiguous case such as partly escaped input.
      why: That shows as wavering on borderline code. These examples are subtle, and the outcome follows the path.
    - text: >-
        One example passes code that the explicit criteria forbid, so some runs follow the example and others the rule.
      why: That shows as swinging between two rules. The examples and the criteria agree.
