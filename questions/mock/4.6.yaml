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
    - text: Hand the change to a new, independent review instance that has not seen the code being written
      why: That is right when the author is reviewing its own work. These reviewers are already fresh.
    - text: Review each of the changed files in its own per-file pass, looking for faults local to that file
      why: >-
        That is right when one request is spread over too much. It is already done, and each edit looks reasonable
        alone.
    - text: Add an integration pass that traces how data flows from each of the changed files into the others
      correct: true
      why: >-
        The fault exists between the two files. An integration pass follows the input from the form to storage and finds
        no escaping.
    - text: Add a verification pass that gives each finding a score, which the pipeline then uses for routing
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
    - text: The reviewer still holds in its context the reasoning that produced the code it is now judging
      correct: true
      why: >-
        That is the limit of self-review. Instructions and extended thinking leave the model's justifications in view,
        and an independent review instance lacks them.
    - text: The reviewer's attention is spread over too many files, all of which it examines in a single pass
      why: That explains uneven depth on a large change. This is one short script.
    - text: The reviewer sees each file in isolation, without the other files that call or otherwise use its code
      why: >-
        That explains faults missed between modules. The script is self-contained, and the empty chat saw no more of it.
    - text: The reviewer has not been told, anywhere in its input, what the change under review is meant to do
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
        Per-file passes that examine each file separately, followed by one integration pass that looks across the files
      why: That is right when attention is spread over many files. A migration is a single file.
    - text: One pass over the change by an independent review instance, separate from the author of the code
      why: That is right when the author reviews itself. This reviewer is already independent.
    - text: A verification pass that goes back over the review's findings and gives each one a confidence rating
      why: That is right when reported findings need sorting. It cannot recover the ones that were never reported.
    - text: A multi-pass review whose passes run in parallel, each examining the change for one class of fault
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
    survive, mostly in doubtful handwriting. Human review can cover only 400 of the 9,000 fields that pass each day, now
    chosen at random. You have several thousand labelled fields with which to test any method. What would best direct
    the staff's time?
  options:
    - text: >-
        Check each extracted record in a fresh request that holds the source document for comparison with that record
      why: >-
        That is right when the extractor marks its own work. An independent check already exists, and its verdict ranks
        nothing.
    - text: Check each section of the source in a separate request that deals with that one section's content
      why: That is right when a long source thins out attention. These forms are one page.
    - text: Check the results from the different sections against each other in a last request that holds them all
      why: That is right when separately extracted parts may disagree. It does not say which fields are doubtful.
    - text: Check each extracted value again, and have the model attach its confidence in that value to the output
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
    You have replaced self-review with a fresh instance, which checks the extraction of a 25-document mortgage pack in
    one request, well within the context window. It is thorough on the first few documents and cursory after that, and
    passes in one payslip the very error that it flags in another. A later step catches mismatches between documents
    well. What do you change?
  options:
    - text: Have a verification pass give each extracted field a score, and route the work by the calibrated score
      why: That is right when people need help choosing what to inspect. It does not make this check more even.
    - text: Have a second, independent review instance check the work without access to the notes of the first instance
      why: >-
        That is right when the checker shares the extractor's context. This one is already fresh, and another would be
        spread over the same 25 documents.
    - text: Have each document in a bundle examined in a per-file pass of its own, separately from the others
      correct: true
      why: >-
        Uneven depth and contradictory verdicts are signs of attention dilution. A focused pass gives each document the
        same scrutiny.
    - text: Have a closing integration pass take the documents in a bundle together and compare them with one another
      why: That is right when mismatches between documents slip through. A later step already catches them.
- id: 4.6-checker-disagrees
  task: "4.6"
  form: c
  scenario: extraction
  lesson: 22-criteria-and-review
  section: A reviewer is independent when it lacks the author's reasoning
  exercise: review-in-passes
  stem: >-
    An independent review instance gets none of the extractor's reasoning context, only one invoice, its extracted
    record and "Is this right?" It catches misread figures well, but rejects a fifth of good records, objecting that
    credit notes are negative and that legal names have replaced trading names. Your specification demands both of the
    extractor. How do you mend the check?
  options:
    - text: >-
        Remove the reasoning that the extractor produced from the input that the checker receives with each extraction
      why: That is right when the checker echoes the extractor's justifications. This one is sent none of them.
    - text: Add the original document that the extractor worked from to the input that the checker receives
      why: That is right when the checker has nothing to compare the record with. It has the invoice.
    - text: Limit the input that the checker receives to one document at a time, with a request for each
      why: That is right when attention is spread over many documents. It gets one.
    - text: Add the acceptance criteria that an extraction has to meet to the input that the checker receives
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
    - text: >-
        Calibrate the confidence threshold by comparing reported scores against a set of findings labelled as correct or
        incorrect
      why: >-
        That is right when scores separate true from false and the cut-off is misplaced. No cut-off can divide findings
        that all score alike.
    - text: Run the verification in a session of its own, apart from the review session that produced the findings
      why: That is right when the verifier inherits the reviewer's reasoning. It is already a fresh request.
    - text: Give the verifier the callers of the code in question as part of its input for each finding
      correct: true
      why: >-
        The verifier is honestly unsure, because the evidence is in other files. With the call sites it can settle each
        claim.
    - text: >-
        Merge duplicate findings that describe the same issue into a single finding before they are sent for
        verification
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
    - text: Start the review in an independent review instance whose session holds no history of the code's generation
      correct: true
      why: >-
        Unlike a self-review, an instance without the generator's reasoning context has no earlier argument to defend.
    - text: Give each changed file a focused per-file pass that examines the code within that one file
      why: That is right when depth is uneven. The files are already taken one by one.
    - text: >-
        Follow values across module boundaries in a separate integration pass that traces where each is produced and
        used
      correct: true
      why: A mismatch between producer and consumer shows in neither file alone, so it needs an integration pass.
    - text: >-
        Route findings to people for review according to a calibrated confidence score that is attached to each finding
      why: That is right when there are more findings than people can read. The team reads them all.
