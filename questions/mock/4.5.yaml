- id: 4.5-two-jobs
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You must cut the bill for two jobs of similar cost. The first screens each hotfix for leaked secrets, after a
    scanner has already cleared the deployment; its findings go into a monthly audit. The second scores the week's
    merged changes on Friday evening, for a meeting on Tuesday. Both use one self-contained request for each change.
    What do you propose?
  options:
    - text: Move the secrets screening to the Message Batches API, and keep the weekly scoring on the synchronous API.
      why: That is right when somebody waits on the second job. Its meeting is more than three days away.
    - text: Keep the secrets screening on the synchronous API, and move the weekly scoring to the Message Batches API.
      why: That is right when a deployment waits on the screening. This screening comes afterwards and feeds an audit.
    - text: Move the secrets screening and the weekly scoring to the Message Batches API, with one batch for each job.
      correct: true
      why: >-
        Both jobs are latency-tolerant, and neither needs a tool's result midway. They can wait up to 24 hours, at half
        the price.
    - text: >-
        Keep the secrets screening and the weekly scoring on the synchronous API, where each result returns within
        moments.
      why: That is right when both are blocking workflows. It forgoes the saving on two jobs with days to spare.
- id: 4.5-first-audit
  task: "4.5"
  form: a
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    You plan a licence audit of 90,000 short source files on the Message Batches API. Each can be judged alone, with no
    look-ups. The instructions have never been run, and the files span fifteen years of header styles. The budget covers
    one pass at batch prices with a little to spare, and the result is due in a fortnight. What do you do next?
  options:
    - text: Bundle each file with the manifests and notices that it refers to, so that every request is self-contained.
      why: >-
        That is right when a request depends on other files that it cannot fetch in mid-batch. Each file here stands
        alone.
    - text: >-
        Run the job as an agentic loop on the synchronous API, since a batch does not support multi-turn tool calling.
      why: That is right when the model must look things up as it goes. It needs none, and the price would double.
    - text: >-
        Apply chunking to files that would overflow the context window, with a `custom_id` on each piece for rejoining
        the verdicts.
      why: That is right for inputs that exceed the context window. These files are short.
    - text: >-
        Put off the main run while you adjust the wording against a few dozen assorted files, so that it is settled
        before submission.
      correct: true
      why: >-
        A flaw in the prompt would be paid for 90,000 times. Refining it on a varied sample finds the flaw cheaply, and
        raises the first-pass success rate.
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
    - text: Correlate results with their inputs by `custom_id`, so that the order in which they return does not matter.
      why: That is the repair when results are attached to the wrong input. These all arrive in the right place.
    - text: >-
        Pick out the unsuccessful requests from the results, and resubmit those in a new batch while keeping the rest.
      correct: true
      why: Each entry succeeds or fails by itself, and its `custom_id` says which to send again.
    - text: Refine the prompt on a sample set before each submission, so that more entries succeed on the first pass.
      why: That is the repair when a new prompt fails widely. This one is well tested, and expiry is not its fault.
    - text: Return the pre-merge check to the synchronous API, and leave the latency-tolerant work running in batches.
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
    - text: Eight times a day, at even intervals, to leave a safety margin on top of the 24-hour processing window
      why: That meets the SLA, at 30 hours, with twice the sign-offs needed. It would be the choice for a 30-hour SLA.
    - text: Four times a day, evenly spaced, so that every submission takes what has come in since the previous one
      correct: true
      why: A note may wait 6 hours, then 24 in the batch, then 3 more. That is 33, inside the SLA.
    - text: Three times a day, once for each 8-hour shift, so that the longest wait and the slowest batch total 32 hours
      why: That fits 34 hours if nothing follows the batch. With loading, the worst case is 8 + 24 + 3, or 35.
    - text: Twice a day, at noon and midnight, gathering the work into a few large batches that are easy to track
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
    - text: >-
        Refine the prompt on a varied sample to raise first-pass success, then send the rest to the Message Batches API.
      why: That is right for a new prompt or new layouts. This prompt has already passed on a sample of these bills.
    - text: >-
        Send the full set to the Message Batches API now, then resubmit the requests that end in an error, by
        `custom_id`.
      correct: true
      why: The prompt is proven and there is time for a second round. The few failures can be picked out by `custom_id`.
    - text: Process the full set through the synchronous API, retrying each transient error as soon as it is returned.
      why: That is right when results are needed within hours. Here it doubles the price for no gain.
    - text: Apply chunking so that each request stays within the context window, then submit the pieces as one batch.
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
    and the records hold nothing from which to work it out. The data is due next week, and you have tried new wording on
    a sample. What do you send?
  options:
    - text: >-
        A new batch of the failed documents, identified by `custom_id` and resubmitted with their requests as they were
      why: >-
        That is right when the successes are usable and the errors are transient. Here it adds 40 more records with the
        wrong balance.
    - text: A new batch of the failed documents, divided by chunking so that each piece fits the context window
      why: That is right when the failures exceeded the context window. These statements are short.
    - text: A new batch of the full set of documents, with the revised prompt and their original `custom_id` values
      correct: true
      why: >-
        A status of success means that the request ran. All 5,000 need the new instruction, and there is time for
        another batch.
    - text: >-
        A synchronous API request for each failed document, so that the stragglers avoid a second 24-hour processing
        window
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
    tool, then wrote tests. On the Message Batches API, the batch ends in 40 minutes with every entry successful and
    matched to the right module. Yet each message stops after asking for its first file, with no test. Which property of
    batches explains this?
  options:
    - text: A batch has no latency SLA and may take 24 hours, so a blocking workflow cannot count on its output.
      why: That explains results that arrive late. These came in 40 minutes.
    - text: Each entry in a batch yields one reply, so a further exchange with your code goes in a new request.
      correct: true
      why: >-
        A batch has no multi-turn tool calling, so your code cannot run a tool in mid-request. Put the files in the
        prompt, or run the loop on the synchronous API.
    - text: >-
        Results can come back in any order, so code that pairs them by position instead of `custom_id` mixes them up.
      why: That explains results attached to the wrong input. These are matched correctly.
    - text: A batch is marked as ended even when some requests have errored or expired, so a finished job can have gaps.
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
        Submit the reviews through the Message Batches API, and collect the results when processing ends, up to a day
        later.
      correct: true
      why: Independent, latency-tolerant requests are what batches are for, and they cost half as much.
    - text: >-
        Enable prompt caching on the prefix that the requests share, which discounts repeated tokens without delaying
        any result.
      why: That pays when requests share a long prompt. Two lines are a negligible part of this bill.
    - text: >-
        Review the files whose content hash has changed and carry stored findings forward, so that cost follows the new
        code.
      why: That pays when earlier results may be reused. The auditors require a fresh look at every file.
    - text: Route the reviews to a smaller, cheaper model, after confirming its precision on a labelled sample of files.
      why: That pays when the model is yours to choose. The auditors have fixed it.
