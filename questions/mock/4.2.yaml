- id: 4.2-uneven-comments
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your review job misses little and has almost no false positives. But one comment is a bare "unsafe", the next is
    three paragraphs with no line number, and few say what to do. Twice expanding your description of a good comment had
    little effect. You have room for three few-shot examples. What should they show?
  options:
    - text: Finished findings, each written out with the location, the issue, its severity and the suggested fix
      correct: true
      why: >-
        When description fails to fix a format, few-shot examples are the most effective step. Complete specimens make
        each comment actionable.
    - text: Pairs of similar code snippets, with one in each pair marked as acceptable and the other as faulty
      why: Contrasting pairs reduce false positives. This reviewer already tells faults from harmless code.
    - text: Functions shown together with their tests, each having one branch that none of those tests ever exercises
      why: Those teach what counts as a coverage gap. This reviewer misses little, and its trouble is how it writes.
    - text: Ambiguous requests, each shown with the tool chosen to handle it and the reason for that choice
      why: Those teach an agent which tool to pick. The trouble here is how the results are written.
- id: 4.2-unseen-variants
  task: "4.2"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: Examples show what instructions cannot pin down
  exercise: repair-few-shot
  stem: >-
    Your prompt has four few-shot examples, no two from the same language or service. Each is a snippet and a bare
    verdict in today's schema: two "report", two "do not report". The reviewer is right on code that resembles them, but
    fails to generalize to new constructs that are dangerous for the same underlying cause. You cannot list every
    construct. How do you improve the examples?
  options:
    - text: Add to each few-shot example the reasoning that leads from the input shown to the verdict given
      correct: true
      why: A stated reason shows the principle, which lets the model generalize to patterns that no example covers.
    - text: Add a few-shot example whose input holds nothing to report and whose answer accordingly lists no findings
      why: >-
        That is right when every example has a finding and the reviewer always finds something. Two of these have none.
    - text: Vary the language and the setting from one input to the next across the prompt's few-shot examples
      why: That is right when the examples share an accident that gets copied. These already differ in both ways.
    - text: Bring the few-shot examples into line with the current output format by rewriting the answer shown in each
      why: That is right when the examples teach an outdated shape. These use today's schema.
- id: 4.2-posting-crashes
  task: "4.2"
  form: b
  scenario: ci
  lesson: 23-structured-output
  section: A tool's input is an answer that is already parsed
  exercise: nullable-schema
  stem: >-
    A review job returns JSON as text, and its prompt spells out the format, with four good examples. The team agrees
    with its judgements, which need a reading of intent that no static rule captures. One reply in 300 has a stray
    quotation mark or a sentence before the opening brace, which crashes the posting script. Going by the exam guide,
    what is the most reliable remedy?
  options:
    - text: Show a few borderline cases in the prompt, each with its decision and the reasoning that led there
      why: >-
        Few-shot examples are the remedy for uneven judgement. The judgements are sound, and examples cannot guarantee
        syntax.
    - text: Enforce the shape of the reply by having the model return it through a tool's input schema
      correct: true
      why: >-
        The guide treats tool use with a JSON schema as the way to eliminate syntax errors. In today's API, also set
        `strict` to have the schema enforced.
    - text: State the team's rule in one explicit sentence among the instructions that the model receives on each run
      why: >-
        That is right when the model does not know what the team wants. It judges well and has been told the format, and
        no instruction guarantees syntax.
    - text: Move the check out of the prompt and into a linter that the pipeline runs on the code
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
    - text: Few-shot examples that keep a loosely stated quantity in the output as it was written in the source
      correct: true
      why: >-
        Seeing an informal measure preserved shows that an approximate answer is acceptable, so the model stops
        inventing precision.
    - text: Few-shot examples that find and extract the same fact from documents that present it in different layouts
      why: Those cure empty fields where the fact is present in an unfamiliar place. These notes share one template.
    - text: Few-shot examples that return null in the field for a fact that the source document does not give
      correct: true
      why: The schema allows null, and an example shows when to use it in place of a typical value.
    - text: Few-shot examples that pick out the final value from an entry that the source document shows as corrected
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
    - text: Papers that cite sources in the running text, set beside papers that cite them in an end list
      correct: true
      why: >-
        The works are on the page in a form that the examples never show. Demonstrating both structures teaches the
        model to look in either.
    - text: >-
        Papers that describe their methods in a dedicated section, set beside papers that give their methods in passing
      why: That contrast helps when the procedure comes back empty. It is accurate for every journal.
    - text: Papers that give their amounts as exact figures, set beside papers that give their amounts in rough terms
      why: That contrast helps when approximate figures are turned into precise ones. The sample sizes are right.
    - text: >-
        Papers that report results from their authors' own work, set beside papers that quote results from other work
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
    - text: >-
        Attach a short rationale to each example's answer, explaining how that answer follows from the example's input
      why: Reasons help a model to generalize, and these examples already have them.
    - text: Swap the easy examples in the prompt for ones that fall near the boundary between possible answers
      correct: true
      why: Examples do most good on ambiguous cases. Four obvious orders show nothing about where an enquiry ends.
    - text: Draw the examples from several document layouts, showing the extracted answer for a document in each layout
      why: That is right when some layouts yield empty fields. Four layouts are already shown.
    - text: Write every example's answer in the same format, following one set of conventions from first example to last
      why: That is right when the output's shape varies. The answers already share one format.
    - text: Replace the real names and figures in the examples with stand-ins, in both the inputs and the answers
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
    - text: A vaguely worded task, shown with the reason for picking one tool over another to carry it out
      why: That helps when the agent reaches for the wrong tool on an ambiguous request. Its use of tools is sensible.
    - text: A partly tested function, shown with the path through its code that its existing tests fail to reach
      why: That helps when coverage is judged by function and not by branch. Gaps are already spotted.
    - text: A harmless coding idiom, shown with the reason that it needs no comment when it appears under review
      correct: true
      why: >-
        Set beside the real fault, it shows where the boundary lies and why, so the model can generalize to other forms
        of back-off.
    - text: A model review comment, written out in full with each of its parts placed in the required order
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
    a planted flaw in `handlers/export.py` every time. It seldom reports the identical code in `jobs/export.py`, and
    then cites it as `handlers/export.py`. What is the likeliest cause?
  options:
    - text: The few-shot examples share a feature incidental to the task, which the model has copied into its answers
      correct: true
      why: >-
        A model learns whatever its examples have in common, intended or not. Here the folder decides what it reports
        and even turns up in the paths that it cites, so vary the folder.
    - text: The few-shot examples give their verdicts with no reasons that the model could carry over to new cases
      why: That shows as failure on new forms of a fault. These examples give reasons, and the missed code is identical.
    - text: The few-shot examples cover cases where the answer is clear and leave out those where it is doubtful
      why: That shows as wavering on borderline code. These examples are subtle, and the outcome follows the path.
    - text: >-
        The few-shot examples demonstrate behaviour that contradicts an instruction given to the model elsewhere in the
        prompt
      why: That shows as swinging between two rules. The examples and the criteria agree.
