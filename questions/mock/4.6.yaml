- id: 4.6-sanitised-somewhere
  task: "4.6"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    Fresh instances review large pull requests, one for each file, and their findings are accurate and few enough to
    read. A flaw still reached production. One edit removed the escaping from a form handler, noting that the storage
    layer does it. Another, in the same pull request, removed it from the storage layer, noting that the handler does
    it. What would have caught this?
  options:
    - text: >-
        An independent review instance in place of self-review, so that each edit is judged without the reasoning
        context behind it
      why: That is right when the author is reviewing its own work. These reviewers are already fresh.
    - text: >-
        A multi-pass review that gives each file a focused pass, so that attention dilution does not hide bugs in a long
        change
      why: >-
        That is right when one request is spread over too much. It is already done, and each edit looks reasonable
        alone.
    - text: >-
        A closing request that takes the changed files together again, so that the values moving between them are
        followed too
      correct: true
      why: >-
        The fault exists between the two files. An integration pass follows the input from the form to storage and finds
        no escaping.
    - text: >-
        A verification pass that scores confidence in each finding, with a calibrated threshold for blocking the merge
      why: That is right when there are more findings than people can check. Here no finding was raised to score.
- id: 4.6-thinks-harder
  task: "4.6"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A pipeline takes a ticket, writes a self-contained 60-line script and reviews it in the next turn of that
    conversation. It almost always approves. Adding "be sceptical" and then extended thinking produced longer approvals.
    Yet given the same ticket and script in an empty chat, the same model finds a real fault one time in three. What
    explains the difference?
  options:
    - text: >-
        The reviewer can still see the working that led up to the code, so it reads the finished result in the light of
        that.
      correct: true
      why: >-
        That is the limit of self-review. Instructions and extended thinking leave the reasoning context from generation
        in view, and an independent review instance lacks it.
    - text: >-
        Too many files share a single pass, and attention dilution makes the depth uneven and the verdicts inconsistent.
      why: That explains uneven depth on a large change. This is one short script.
    - text: >-
        Per-file passes run with no integration pass, so a changed return type is approved without sight of its callers.
      why: >-
        That explains faults missed between modules. The script is self-contained, and the empty chat saw no more of it.
    - text: >-
        The reviewer gets the code without the requirements, so it approves a tidy implementation of the wrong
        behaviour.
      why: That explains a review that misses the purpose. The ticket is in both conversations.
- id: 4.6-four-checklists
  task: "4.6"
  form: b
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    An independent review instance checks each database migration, always one short file, against four long checklists:
    locking, data loss, privacy and rollback. What it reports is correct, but each run covers one or two lists and
    neglects the others. Given any single list, it finds nearly everything on it. The job must not take longer than now.
    Which design do you move to?
  options:
    - text: >-
        A multi-pass review with per-file passes for local issues and an integration pass across them, to avoid
        attention dilution
      why: That is right when attention is spread over many files. A migration is a single file.
    - text: >-
        One pass by a second Claude instance, which sees the finished change but not the conversation in which it was
        written
      why: That is right when the author reviews itself. This reviewer is already independent.
    - text: >-
        A verification pass that rates confidence in each finding, so that the on-call engineer sees the likeliest ones
        first
      why: That is right when reported findings need sorting. It cannot recover the ones that were never reported.
    - text: >-
        Several parallel requests that each reread the same input for one class of fault, with their findings joined
        afterwards
      correct: true
      why: >-
        Attention is diluted across concerns, so divide the work along that line. Running the passes side by side keeps
        the time down.
- id: 4.6-claim-forms
  task: "4.6"
  form: b
  scenario: extraction
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: calibrate-review
  stem: >-
    One-page claim forms are extracted, then marked pass or fail by a separate instance that sees the form. Some errors
    survive, mostly in doubtfully handwritten values that appear just once. Human review covers 400 of the 9,000 fields
    that pass each day, chosen at random. You have several thousand labelled fields with which to calibrate any method.
    What would best direct the staff's time?
  options:
    - text: >-
        Have an independent review instance, free of the extractor's reasoning context, approve or reject each record
        against its source.
      why: >-
        That is right when the extractor marks its own work. An independent check already exists, and its verdict ranks
        nothing.
    - text: >-
        Give each section of the source a focused pass, so that attention dilution does not leave the closing pages
        barely checked.
      why: That is right when a long source thins out attention. These forms are one page.
    - text: >-
        Finish with an integration pass over the sections' results, and hold any record whose dates or totals disagree.
      why: >-
        That is right when separately extracted parts may disagree. A value that appears once has nothing to be compared
        with.
    - text: >-
        Run a verification pass that looks at values again, so that they carry the model's self-reported confidence from
        then on.
      correct: true
      why: A score for each value, calibrated on the labelled fields, sends the least certain ones to people.
- id: 4.6-mortgage-packs
  task: "4.6"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    A fresh instance checks the extraction of a 25-document mortgage pack in one request, well within the context
    window. It is thorough on the first few documents and cursory after that, and passes in one payslip the very error
    that it flags in another. A later step catches mismatches between documents well. What do you change?
  options:
    - text: >-
        Add a verification pass that scores each field's confidence, so that calibrated routing sends the likeliest
        errors to people.
      why: That is right when people need help choosing what to inspect. It does not make this check more even.
    - text: >-
        Replace self-review with an independent review instance, which sees the records without the extractor's
        reasoning context.
      why: That is right when the checker shares the extractor's context. This one is already fresh.
    - text: >-
        Move to a multi-pass review that takes documents singly, with their records, repeating the instructions each
        time.
      correct: true
      why: >-
        Uneven depth and contradictory verdicts are signs of attention dilution. A focused pass gives each document the
        same scrutiny.
    - text: >-
        Finish with an integration pass that compares names, dates and amounts, to expose conflicts that no single
        record shows.
      why: That is right when mismatches between documents slip through. A later step already catches them.
- id: 4.6-checker-disagrees
  task: "4.6"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    An independent review instance gets one invoice, its extracted record and "Is this right?", and nothing else. It
    catches misread figures well, but rejects a fifth of good records, objecting that credit notes are negative and that
    legal names have replaced trading names. Your specification demands both of the extractor. How do you mend the
    check?
  options:
    - text: >-
        Remove the extractor's reasoning context from the checker's input, so that the check does not become a
        self-review.
      why: That is right when the checker echoes the extractor's justifications. It is sent none.
    - text: >-
        Add the original document to the checker's input, so that each extracted value can be compared with its source.
      why: That is right when the checker has nothing to compare the record with. It has the invoice.
    - text: >-
        Limit the checker's input to one document in each pass, so that attention dilution does not distort its
        verdicts.
      why: That is right when attention is spread over many documents. It gets one.
    - text: >-
        Add the acceptance criteria to the checker's input, so that each record is measured against a stated standard.
      correct: true
      why: >-
        Independence means withholding the author's reasoning context. The reviewer still has to be told the
        requirement.
- id: 4.6-everything-middling
  task: "4.6"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    A verification pass scores each review finding in a fresh request, given the finding and its function. No findings
    repeat. On labelled history, the scores separate true from false well, except for claims that an argument may be
    invalid. Those all score about 0.5, true or not, noting "depends on what is passed in", and swamp human review. What
    do you change?
  options:
    - text: Calibrate the confidence threshold on a labeled validation set, so that fewer findings are routed to people.
      why: >-
        That is right when scores separate true from false and the cut-off is misplaced. No cut-off can divide findings
        that all score alike.
    - text: >-
        Run the verification in an independent review instance, so that it has none of the first reviewer's reasoning
        context.
      why: That is right when the verifier inherits the reviewer's reasoning. It is already a fresh request.
    - text: >-
        Give the verifier the callers of each function as well, so that its score can take cross-file data flow into
        account.
      correct: true
      why: >-
        The verifier is honestly unsure, because the evidence is in other files. With the call sites it can settle each
        claim.
    - text: >-
        Merge duplicate findings before the verification pass, so that each underlying fault is scored and queued once.
      why: That is right when one fault is reported many times. There are no repeats here.
- id: 4.6-generated-feature
  task: "4.6"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A pipeline writes a feature and then, in the same conversation, reviews the files one by one. Depth is even, and the
    team reads every finding. Two kinds of fault escape. Shortcuts that the model argued for while writing are waved
    through, and nobody noticed that one component now emits local time to another that assumes UTC. Which changes
    address these?
  options:
    - text: >-
        Hand the code to an independent review instance, started in a new session with none of the generation history.
      correct: true
      why: >-
        Unlike a self-review, an instance without the generator's reasoning context has no earlier argument to defend.
    - text: Give each changed file a focused per-file pass, so that attention dilution does not hide local issues.
      why: That is right when depth is uneven. The files are already taken one by one.
    - text: >-
        Add a separate integration pass that follows values across module boundaries, from where they are produced to
        their use.
      correct: true
      why: A mismatch between producer and consumer shows in neither file alone, so it needs an integration pass.
    - text: >-
        Add a verification pass that reports confidence for each finding, and route findings to people by calibrated
        score.
      why: That is right when there are more findings than people can read. The team reads them all.
