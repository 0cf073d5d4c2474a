- id: 4.5-someone-elses-summary
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    Your script submits 2,000 CVs as a batch, waits for it to end, and pairs the list of results with the list of
    candidates using `zip`. All 2,000 succeed, and each summary is complete and well formed. Recruiters then report that
    many profiles describe a different person, who is also among the applicants. A test with a single CV had passed.
    What is the repair?
  options:
    - text: Key each request by a `custom_id` taken from its record.
      correct: true
      why: Results may come back in any order. The `custom_id` is what ties each one to its input.
    - text: Check each entry's result type before reading its message.
      why: That is the repair when an errored or expired entry crashes the script. All of these succeeded.
    - text: Poll until the batch has ended before fetching its results.
      why: That is the repair when results are requested too early. The script already waits.
    - text: Check each message's `stop_reason` before storing its output.
      why: That is the repair when truncated output is stored as finished. These summaries are complete.
- id: 4.5-what-to-promise
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    Sales wants to print a guaranteed turnaround for your document service. Uploads are accepted at any time, and go to
    the Message Batches API at midnight, 08:00 and 16:00. Once a batch ends, validation and delivery take at most 3
    hours, including direct calls for anything that expired. So far no batch has taken more than 2 hours. What is the
    shortest turnaround that you can guarantee?
  options:
    - text: 26 hours
      why: That would hold if the wait for a batch and your own work came to 2 hours. Here they come to 11.
    - text: 29 hours
      why: That would hold with a submission every 2 hours. An upload here can wait 8.
    - text: 32 hours
      why: That would hold if results were delivered the moment a batch ended. It omits the last 3 hours.
    - text: 35 hours
      correct: true
      why: The worst case is 8 hours of waiting, 24 in the batch and 3 afterwards. Past speed guarantees nothing.
- id: 4.5-one-stays-behind
  task: "4.5"
  scenario: ci
  lesson: 24-batches-and-provenance
  section: Plan for the slowest batch
  exercise: batch-or-now
  stem: >-
    Four jobs use direct calls, and each is made of self-contained requests that need no tools. Finance would like all
    four moved to the Message Batches API. You look at how their output is used: the audit and the report are read days
    later, the generated tests are picked up whenever they are ready, and authors watch the check until it turns green.
    Which job has to stay as it is?
  options:
    - text: The check that runs before a merge
      correct: true
      why: People are blocked until it answers, and a batch can take up to 24 hours.
    - text: The weekly audit of dependencies
      why: It would have to stay if a release waited on it. It is read days later.
    - text: The nightly generation of tests
      why: It would have to stay if it ran a tool loop, or had a hard morning deadline. It has neither.
    - text: The monthly report on review findings
      why: It would have to stay if it were produced on demand for someone waiting. It is read days later.
- id: 4.5-leftover-filings
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    Your batched extraction of company filings meets its deadline with ease, its prompt is proven, and results land on
    the right records. Two groups never yield data. Annual reports of 900 pages come back with "prompt is too long".
    Filings that mention subsidiaries come back as successes that stop at a call to your registry look-up, and each
    answer from it determines the next call. Which changes do you make?
  options:
    - text: Submit batches at shorter intervals.
      why: That is right when the wait for the next batch threatens a deadline. The deadline is met with ease.
    - text: Chunk the documents that overflow the context.
      correct: true
      why: An oversized document fails the same way each time, so it has to be divided before it is resubmitted.
    - text: Trial each new prompt on a few dozen documents.
      why: That is right before a large run with untested wording. This prompt is proven.
    - text: Run tool-using documents through a direct loop.
      correct: true
      why: >-
        A batched request cannot receive your tool's result and continue. A chain of dependent calls belongs on the
        synchronous API.
    - text: Join results to documents on the request's identifier.
      why: That is right when results are paired by position. These land on the right records.
