- id: 4.5-two-jobs
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You are asked to cut the bill for two jobs. The first screens each hotfix for leaked secrets, a second opinion on a
    scanner that has already cleared the deployment; its findings go into a monthly audit. The second scores the week's
    merged changes on Friday evening, for a meeting on Tuesday. Both use one self-contained request for each change, and
    they cost about the same. What do you propose?
  options:
    - text: Batch the first job and call the second directly.
      why: That is right when somebody waits on the second job. Its meeting is more than three days away.
    - text: Call the first job directly and batch the second.
      why: That is right when a deployment waits on the screening. This screening comes afterwards and feeds an audit.
    - text: Send both of the jobs through the batch API.
      correct: true
      why: Neither job blocks anyone or needs a tool's result midway. Both can wait up to 24 hours, at half the price.
    - text: Send both of the jobs through direct calls.
      why: That is right when both results are needed at once. It forgoes the saving on two jobs with days to spare.
- id: 4.5-first-audit
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You are about to batch a licence audit of 90,000 source files. Each is short and can be judged by itself, with no
    look-ups. The instructions were written this morning and have never been run, and the files come from fifteen years
    of differing header styles. The budget covers one pass at batch prices with a little to spare, and the result is due
    in a fortnight. What do you do next?
  options:
    - text: Gather the needed files beforehand and put them in each request.
      why: >-
        That is right when a request depends on other files that it cannot fetch in mid-batch. Each file here stands
        alone.
    - text: Run the job as a tool loop on the synchronous API.
      why: That is right when the model must look things up as it goes. It needs none, and the price would double.
    - text: Divide the largest inputs across several requests.
      why: That is right for inputs that exceed the context window. These files are short.
    - text: Try out the prompt on a small, varied sample.
      correct: true
      why: >-
        A flaw in the prompt would be paid for 90,000 times. A varied sample finds it cheaply, and raises the first-pass
        success rate.
- id: 4.5-after-the-switch
  task: "4.5"
  form: b
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    Your team moved all its review work to batches, with a well-tested prompt, and every result reaches the right pull
    request. Two things have gone wrong since. Authors sometimes wait hours for the verdict that lets them merge. And
    whenever a few dozen of the weekly audit's 8,000 entries expire, the script runs the entire audit again, which
    cancels the saving. Which changes do you make?
  options:
    - text: Match results to their inputs by `custom_id`.
      why: That is the repair when results are attached to the wrong input. These all arrive in the right place.
    - text: Resubmit the failed requests and keep the rest.
      correct: true
      why: Each entry succeeds or fails by itself, and its `custom_id` says which to send again.
    - text: Refine the prompt on a sample before submitting.
      why: That is the repair when a new prompt fails widely. This one is well tested, and expiry is not its fault.
    - text: Move the blocking check to synchronous calls.
      correct: true
      why: A batch has no latency guarantee, so a check that people wait on does not belong in one.
- id: 4.5-supplier-promise
  task: "4.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    Delivery notes arrive at all hours, and you promise each supplier a confirmed record within 34 hours of receipt.
    Extraction goes through the Message Batches API. After a batch ends, checking and loading take up to 3 hours,
    stragglers included. Most batches have ended within 90 minutes. Each submission needs an operator's sign-off, so you
    want the fewest that keep the promise in the worst case. How often do you submit?
  options:
    - text: Eight times a day
      why: >-
        That keeps the promise, at 30 hours, with twice the sign-offs needed. It would be the choice for a 30-hour
        promise.
    - text: Four times a day
      correct: true
      why: A note may wait 6 hours, then 24 in the batch, then 3 more. That is 33, inside the promise.
    - text: Three times a day
      why: That fits 34 hours if nothing follows the batch. With loading, the worst case is 8 + 24 + 3, or 35.
    - text: Twice a day
      why: That would suit a promise of 39 hours. Here it relies on batches being quick, which is not guaranteed.
- id: 4.5-utility-bills
  task: "4.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    This month's 60,000 utility bills are ready. The prompt, model and layouts are those of the last eight months, and
    yesterday's regression run on 300 of these very bills passed. Each bill is two pages long. Typically 0.2% of
    requests end in a transient error. The records are wanted in four days, and cost is the main concern. How do you
    proceed?
  options:
    - text: Tune the prompt on a small, varied sample, then submit the rest.
      why: That is right for a new prompt or new layouts. This prompt has already passed on a sample of these bills.
    - text: Submit the whole set now, then resubmit whatever fails.
      correct: true
      why: >-
        The prompt is proven and there is time for a second round. The few failures can be picked out by `custom_id`.
    - text: Process the whole set through the synchronous API.
      why: That is right when results are needed within hours. Here it doubles the price for no gain.
    - text: Cut the documents into chunks, then submit them all.
      why: That is right for documents that exceed the context window. These are two pages long.
- id: 4.5-wrong-column
  task: "4.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    A batch of 5,000 short statements ends with 4,960 successes and 40 transient errors. Spot-checking the successes,
    you find that the instructions asked for the opening balance where the business needs the closing one. The records
    hold nothing from which to work it out, and every statement is affected. The data is due next week. You have tried
    new wording on a sample. What do you send?
  options:
    - text: Resubmit the failed documents as they are.
      why: >-
        That is right when the successes are usable and the errors are transient. Here it adds 40 more records with the
        wrong balance.
    - text: Resubmit the failed documents in smaller pieces.
      why: That is right when the failures exceeded the context window. These statements are short.
    - text: Resubmit the whole set with a corrected prompt.
      correct: true
      why: >-
        A status of success means that the request ran. All 5,000 need the new instruction, and there is time for
        another batch.
    - text: Send the failed documents as synchronous requests.
      why: That is right for stragglers close to a deadline. It leaves 4,960 wrong records in place.
- id: 4.5-no-tests-written
  task: "4.5"
  form: d
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: batch-or-now
  stem: >-
    A nightly test generator worked well on direct calls: the model asked for source files through your `read_file`
    tool, then wrote the tests. You move it to the Message Batches API. The batch ends in 40 minutes, every entry has
    succeeded and is matched to the right module, and not one contains a test. Each message stops after asking for its
    first file. Which property of batches explains this?
  options:
    - text: A batch carries no promise of finishing in less than a day.
      why: That explains results that arrive late. These came in 40 minutes.
    - text: A batch request cannot take a tool's result and carry on.
      correct: true
      why: >-
        Your code cannot run a tool in the middle of a batched request. Put the files in the prompt, or run the loop on
        direct calls.
    - text: A batch may return its results in a different order.
      why: That explains results attached to the wrong input. These are matched correctly.
    - text: A batch can end with some of its requests having failed.
      why: That explains gaps among the results. Every entry here succeeded.
- id: 4.5-quarterly-sweep
  task: "4.5"
  form: d
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: batch-or-now
  stem: >-
    Each quarter, a compliance job sends every file in the repository for review, one direct request each, and the
    report is read a week later. The auditors require that all files be examined afresh, and by the model that they
    approved. The instructions are two lines long, so nearly all the tokens are the files themselves. You must cut the
    cost by at least 40%. What do you do?
  options:
    - text: Move the job to the Message Batches API.
      correct: true
      why: Independent requests that nobody waits for are what batches are for, and they cost half as much.
    - text: Cache the prefix that the job's requests share.
      why: That pays when requests share a long prompt. Two lines are a negligible part of this bill.
    - text: Run the job on the changed files alone.
      why: That pays when earlier results may be reused. The auditors require a fresh look at every file.
    - text: Give the job to a smaller, cheaper model.
      why: That pays when the model is yours to choose. The auditors have fixed it.
