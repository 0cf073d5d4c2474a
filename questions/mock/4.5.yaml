- id: 4.5-two-jobs
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You want the lowest workable bill for two jobs of similar cost. The first screens each hotfix for leaked secrets,
    after a scanner has already cleared the deployment; its findings are first read at a monthly audit. The second
    scores the week's merged changes on Friday evening, for a meeting on Tuesday. Both use one self-contained request
    for each change. What do you propose?
  options:
    - text: Submit the first job through the Message Batches API, and run the second on the synchronous API
      why: That is right when somebody waits on the second job. Its meeting is more than three days away.
    - text: Run the first job on the synchronous API, and submit the second through the Message Batches API
      why: That is right when a deployment waits on the screening. This screening comes afterwards and feeds an audit.
    - text: Submit both of the jobs through the Message Batches API, and collect their results when processing ends
      correct: true
      why: >-
        Both jobs are latency-tolerant, and neither needs a tool's result midway. They can wait up to 24 hours, at half
        the price.
    - text: Run both of the jobs on the synchronous API, and take each result from its call's response
      why: That is right when both results are needed at once. It forgoes the saving on two jobs with days to spare.
- id: 4.5-first-audit
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You plan a licence audit of 90,000 short source files on the Message Batches API. Each request already holds its one
    file, which can be judged alone, without multi-turn tool calling. The instructions have never been run, and the
    files span fifteen years of header styles. The budget covers one pass at batch prices with a little to spare, and
    the result is due in a fortnight. What do you do next?
  options:
    - text: Gather the files that the job needs beforehand, and put their contents directly in each request
      why: >-
        That is right when a request depends on other files that it cannot fetch in mid-batch. Each request here already
        holds the one file that it needs.
    - text: Run the job as a tool loop on the synchronous API, returning each tool's result to the model
      why: That is right when the model must look things up as it goes. It needs none, and the price would double.
    - text: Divide the largest inputs by chunking them, and send the resulting pieces across several separate requests
      why: That is right for inputs that exceed the context window. These files are short.
    - text: Try out the prompt on a small, varied sample of the job's inputs, and inspect the results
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
    Your team moved all its reviews to the Message Batches API. The prompt is well tested, and every result reaches the
    right pull request. But authors now wait hours for the verdict that lets them merge. And whenever a few dozen of the
    weekly audit's 8,000 entries expire, the script reruns the entire audit, cancelling the saving. Which changes do you
    make?
  options:
    - text: Match each result to its input by the `custom_id` that was assigned to the request at submission
      why: That is the repair when results are attached to the wrong input. These all arrive in the right place.
    - text: Resubmit the failed requests to the Message Batches API, and keep the results already returned for the rest
      correct: true
      why: Each entry succeeds or fails by itself, and its `custom_id` says which to send again.
    - text: Refine the prompt on a sample of the inputs before submitting the rest to the Message Batches API
      why: That is the repair when a new prompt fails widely. This one is well tested, and expiry is not its fault.
    - text: Move the blocking check to the synchronous API, sending each of its requests as a direct call
      correct: true
      why: A batch has no latency SLA, so a blocking workflow, which people wait on, does not belong in one.
- id: 4.5-supplier-promise
  task: "4.5"
  form: b
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    Delivery notes arrive at all hours, and your SLA promises a confirmed record within 34 hours of receipt. Extraction
    uses the Message Batches API, and most batches end within 90 minutes. Checking and loading then take up to 3 hours,
    stragglers included. Each submission needs an operator's sign-off, so you want the fewest that meet the SLA in the
    worst case. How often do you submit?
  options:
    - text: Eight times a day
      why: That meets the SLA, at 30 hours, with twice the sign-offs needed. It would be the choice for a 30-hour SLA.
    - text: Four times a day
      correct: true
      why: A note may wait 6 hours, then 24 in the batch, then 3 more. That is 33, inside the SLA.
    - text: Three times a day
      why: That fits 34 hours if nothing follows the batch. With loading, the worst case is 8 + 24 + 3, or 35.
    - text: Twice a day
      why: That would suit an SLA of 39 hours. Here it relies on batches being quick, which is not guaranteed.
- id: 4.5-utility-bills
  task: "4.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    This month's 60,000 two-page utility bills are ready. The prompt, model and layouts have not changed in eight
    months, and yesterday's regression run on 300 of these very bills passed. Typically 0.2% of requests end in a
    transient error. The records are wanted in four days, and cost is the main concern. How do you proceed?
  options:
    - text: Tune the prompt on a small, varied sample, then submit the rest to the Message Batches API
      why: That is right for a new prompt or new layouts. This prompt has already passed on a sample of these bills.
    - text: Submit the whole set to the Message Batches API now, then resubmit whichever documents come back as failed
      correct: true
      why: The prompt is proven and there is time for a second round. The few failures can be picked out by `custom_id`.
    - text: >-
        Process the whole set through the synchronous API, sending the documents as direct calls and collecting each
        response
      why: That is right when results are needed within hours. Here it doubles the price for no gain.
    - text: Cut each of the documents into chunks, then submit all those chunks to the Message Batches API
      why: That is right for documents that exceed the context window. These are two pages long.
- id: 4.5-wrong-column
  task: "4.5"
  form: c
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    A batch of 5,000 short statements ends with 4,960 successes and 40 transient errors. A spot check shows that the
    instructions asked for the opening balance where the business needs the closing one. Every statement is affected,
    and the records hold nothing from which to work it out. The data is due next week and feeds no blocking workflow.
    New wording has worked on a sample. What do you send?
  options:
    - text: Resubmit the failed documents as they are in a new batch, keeping the same content and prompt
      why: >-
        That is right when the successes are usable and the errors are transient. Here it adds 40 more records with the
        wrong balance.
    - text: Cut the failed documents into smaller pieces, and resubmit those pieces as requests in a new batch
      why: That is right when the failures exceeded the context window. These statements are short.
    - text: Correct the prompt, and resubmit the whole set of documents with that prompt in a new batch
      correct: true
      why: >-
        A status of success means that the request ran. All 5,000 need the new instruction, and there is time for
        another batch.
    - text: Send the failed documents to the model as synchronous requests, reading each result from its call's response
      why: That is right for stragglers close to a deadline. It leaves 4,960 wrong records in place.
- id: 4.5-no-tests-written
  task: "4.5"
  form: d
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: batch-or-now
  stem: >-
    A nightly test generator worked on the synchronous API: the model asked for source files through your `read_file`
    tool, then wrote tests. The job is latency-tolerant, so you move it to the Message Batches API. The batch ends in 40
    minutes with every entry successful and matched to the right module. Yet each message stops after asking for its
    first file, with no test. Which property of batches explains this?
  options:
    - text: A batch carries no promise that its requests will finish processing in less than a day from submission
      why: That explains results that arrive late. These came in 40 minutes.
    - text: A batch request cannot take the result of a tool it has called and carry on within that request
      correct: true
      why: >-
        A batch request does not support multi-turn tool calling, so it ends where your code would have run the tool.
        Put the files in the prompt, or run the loop on the synchronous API.
    - text: A batch may return its results in a different order from that in which the requests were submitted
      why: That explains results attached to the wrong input. These are matched correctly.
    - text: A batch can reach the end of processing with some of its requests having failed while others succeeded
      why: That explains gaps among the results. Every entry here succeeded.
- id: 4.5-quarterly-sweep
  task: "4.5"
  form: d
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: batch-or-now
  stem: >-
    A quarterly compliance job reviews every file in the repository, one synchronous request each, and the report is
    read a week later. Auditors require that all files be examined afresh, by the model that they approved. The
    instructions are two lines long, so nearly all the tokens are the files themselves. You must cut the cost by at
    least 40%. What do you do?
  options:
    - text: >-
        Move the job to the Message Batches API, submitting its requests together and collecting the results afterwards
      correct: true
      why: Independent, latency-tolerant requests are what batches are for, and they cost half as much.
    - text: Cache the prefix that the job's requests share, marking the end of that prefix with `cache_control`
      why: That pays when requests share a long prompt. Two lines are a negligible part of this bill.
    - text: Run the job on the changed files alone, filtering out the unchanged ones before its requests are built
      why: That pays when earlier results may be reused. The auditors require a fresh look at every file.
    - text: Give the job to a smaller, cheaper model by changing the `model` parameter in each of its requests
      why: That pays when the model is yours to choose. The auditors have fixed it.
