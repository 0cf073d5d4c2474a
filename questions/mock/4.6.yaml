- id: 4.6-sanitised-somewhere
  task: "4.6"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    Large pull requests are reviewed by fresh instances, one for each file, and their findings are accurate and few
    enough for the team to read. A flaw still reached production. One edit removed the escaping from a form handler,
    noting that the storage layer does it. Another, in the same pull request, removed it from the storage layer, noting
    that the handler does it. What would have caught this?
  options:
    - text: Hand the change to a new instance that has not seen it being written.
      why: That is right when the author is reviewing its own work. These reviewers are already fresh.
    - text: Review each file in its own pass for local faults.
      why: >-
        That is right when one request is spread over too much. It is already done, and each edit looks reasonable
        alone.
    - text: Add a pass that traces data between the changed files.
      correct: true
      why: >-
        The fault exists between the two files. An integration pass follows the input from the form to storage and finds
        no escaping.
    - text: Add a pass that scores each finding for routing.
      why: That is right when there are more findings than people can check. Here no finding was raised to score.
- id: 4.6-thinks-harder
  task: "4.6"
  form: a
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A pipeline takes a ticket, writes a 60-line, self-contained script and, in the next turn of that conversation,
    reviews it. It almost always approves. Adding "be sceptical" and then extended thinking produced longer approvals.
    Yet when an engineer pastes the same ticket and script into an empty chat with the same model, it finds a real fault
    about one time in three. What explains the difference?
  options:
    - text: The reviewer still holds the reasoning that produced the code.
      correct: true
      why: >-
        A model with its own justifications in view is unlikely to question them. Instructions and more thinking leave
        them there, and an independent instance lacks them.
    - text: The reviewer's attention is spread over too many files.
      why: That explains uneven depth on a large change. This is one short script.
    - text: The reviewer sees each file without the files that use it.
      why: >-
        That explains faults missed between modules. The script is self-contained, and the empty chat saw no more of it.
    - text: The reviewer has not been told what the change is meant to do.
      why: That explains a review that misses the purpose. The ticket is in both conversations.
- id: 4.6-four-checklists
  task: "4.6"
  form: b
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    An independent instance reviews each database migration, which is always one short file. Its prompt holds four long
    checklists: locking, data loss, privacy and rollback. What it reports is correct, but each run covers one or two of
    the lists and neglects the others. Given any single list, it finds nearly everything on it. The job must not take
    longer than it does now. Which design do you move to?
  options:
    - text: Per-file passes followed by one integration pass
      why: That is right when attention is spread over many files. A migration is a single file.
    - text: One pass by an instance separate from the author
      why: That is right when the author reviews itself. This reviewer is already independent.
    - text: A verification pass that rates each finding's confidence
      why: That is right when reported findings need sorting. It cannot recover the ones that were never reported.
    - text: Parallel passes, one for each class of fault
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
    One-page claim forms are extracted and then checked, pass or fail, by a separate instance that sees the form. Some
    errors survive, mostly in fields with doubtful handwriting. Staff can inspect 400 of the 9,000 fields that pass each
    day, and now choose them at random. You have several thousand labelled fields with which to test any method. What
    would best direct the staff's time?
  options:
    - text: Check each record in a fresh request that holds the source.
      why: >-
        That is right when the extractor marks its own work. An independent check already exists, and its verdict ranks
        nothing.
    - text: Check each section of the source in a separate request.
      why: That is right when a long source thins out attention. These forms are one page.
    - text: Check the sections' results against each other in a last request.
      why: That is right when separately extracted parts may disagree. It does not say which fields are doubtful.
    - text: Check each value again and attach a confidence to it.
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
    A mortgage pack holds about 25 documents. A fresh instance checks the whole pack's extraction in one request, which
    fits the context window with room to spare. It is thorough on the first few documents and cursory after that, and it
    passes in one payslip the very error that it flags in another. Mismatches between documents are caught well by a
    later step. What do you change?
  options:
    - text: Have a verifying pass score each field, and route by calibrated score.
      why: That is right when people need help choosing what to inspect. It does not make this check more even.
    - text: Have a second instance check the work without the first one's notes.
      why: That is right when the checker shares the extractor's context. This one is already fresh.
    - text: Have each document in a bundle examined in a pass of its own.
      correct: true
      why: >-
        Uneven depth and contradictory verdicts are signs of diluted attention. A focused pass gives each document the
        same scrutiny.
    - text: Have a closing pass compare the documents in a bundle.
      why: That is right when mismatches between documents slip through. A later step already catches them.
- id: 4.6-checker-disagrees
  task: "4.6"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    To get an independent check, you send a second instance one invoice, its extracted record and the words "Is this
    right?", and nothing else. It catches misread figures well. But it also rejects a fifth of good records, objecting
    that credit notes are negative and that trading names have been replaced by legal ones. Both are things that your
    specification demands of the extractor. How do you mend the check?
  options:
    - text: Remove the extractor's reasoning from the checker's input.
      why: That is right when the checker echoes the extractor's justifications. It is sent none.
    - text: Add the original document to the checker's input.
      why: That is right when the checker has nothing to compare the record with. It has the invoice.
    - text: Limit the checker's input to one document at a time.
      why: That is right when attention is spread over many documents. It gets one.
    - text: Add the acceptance criteria to the checker's input.
      correct: true
      why: Independence means withholding the author's reasoning. The reviewer still has to be told the requirement.
- id: 4.6-everything-middling
  task: "4.6"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: A large change needs a pass for each file, and one across them
  exercise: review-in-passes
  stem: >-
    A fresh request verifies each review finding, given the finding and the function that it concerns, and scores it.
    There are no repeats among the findings. On labelled history, the scores separate true from false well, except for
    claims that an argument may be invalid. Those all score about 0.5, true or not, with notes such as "depends on what
    is passed in", and they swamp the human queue. What do you change?
  options:
    - text: Calibrate the confidence threshold against labelled findings.
      why: >-
        That is right when scores separate true from false and the cut-off is misplaced. No cut-off can divide findings
        that all score alike.
    - text: Run the verification in a session apart from the review.
      why: That is right when the verifier inherits the reviewer's reasoning. It is already a fresh request.
    - text: Give the verifier the callers of the code in question.
      correct: true
      why: >-
        The verifier is honestly unsure, because the evidence is in other files. With the call sites it can settle each
        claim.
    - text: Merge duplicate findings before they are verified.
      why: That is right when one fault is reported many times. There are no repeats here.
- id: 4.6-generated-feature
  task: "4.6"
  form: d
  scenario: ci
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    A pipeline writes a feature and then, in the same conversation, is asked about the files one by one. Depth is even,
    and the findings are few enough for the team to read them all. Two kinds of fault escape. Shortcuts that the model
    argued for while writing are waved through. And nobody noticed that one component now emits local time to another
    that assumes UTC. Which changes address these?
  options:
    - text: Start the review in a session with no generation history.
      correct: true
      why: An instance without the generator's reasoning has no earlier argument to defend.
    - text: Give each changed file a focused pass.
      why: That is right when depth is uneven. The files are already taken one by one.
    - text: Follow values across module boundaries in a separate pass.
      correct: true
      why: A mismatch between producer and consumer shows in neither file alone, so it needs an integration pass.
    - text: Route findings to people by a calibrated confidence.
      why: That is right when there are more findings than people can read. The team reads them all.
