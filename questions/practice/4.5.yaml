- id: 4.5-someone-elses-summary
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    Your script submits 2,000 CVs as a batch, waits for it to end, and pairs the list of results with the list of
    candidates using `zip`. All 2,000 succeed, and each summary is a complete and faithful account of one CV. Recruiters
    then report that many profiles describe a different person, who is also among the applicants. What is the repair?
  options:
    - text: Resubmit the failed entries, picked out by `custom_id`.
      why: That is the repair when some entries have errored or expired. All of these succeeded.
    - text: Refine the prompt on a sample before the full run.
      why: >-
        That is the repair when the summaries themselves are poor. These are faithful, and filed under the wrong people.
    - text: Chunk the longest inputs, with a `custom_id` for each part.
      why: That is the repair when a long document overflows the context. Every summary is complete.
    - text: Look up each entry's record by its `custom_id`.
      correct: true
      why: Results may come back in any order. The `custom_id` is what ties each one to its input.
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
- id: 4.5-sixty-left-over
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    A batch of 5,000 planning applications ends after three hours, well ahead of its deadline. The 4,940 records that
    came back are accurate. The other sixty entries failed, and failed again when sent a second time. Matching their
    `custom_id` values to the files shows that they are the sixty with environmental surveys bound in, each running to
    thousands of pages. What should you do next?
  options:
    - text: Submit batches at shorter intervals
      why: That is right when waiting for the next submission endangers a deadline. There is time to spare.
    - text: Refine the prompt on a sample first
      why: That is right when the records are of poor quality. These are accurate.
    - text: Split the oversized inputs into chunks
      correct: true
      why: >-
        The failures follow size and are repeatable, which points to the context limit. Resubmit those sixty alone, in
        pieces that fit.
    - text: Resubmit the expired entries unchanged
      why: >-
        That is right when entries ran out of time before they were processed. This batch ended in three hours, and a
        plain repeat has already failed.
- id: 4.5-four-candidates
  task: "4.5"
  scenario: ci
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: batch-or-now
  stem: >-
    Finance wants as much as possible moved to the Message Batches API, one request for each item. Old tickets are being
    classified for next quarter's planning. A reviewer clicks a button for a digest of a change, and waits. An overnight
    agent writes tests, runs them on your machines and revises them until they pass. A weekly licence report needs only
    the manifests that are sent with it. Which jobs should stay on direct calls?
  options:
    - text: Labelling last year's support tickets by topic
      why: That would stay if somebody needed each label at once. Planning for next quarter can wait a day.
    - text: Summarising a pull request for its reviewer
      correct: true
      why: A person is waiting, and a batch may take up to 24 hours.
    - text: Drafting tests for modules that lack them
      correct: true
      why: >-
        It can wait, but it needs the results of your tools between turns, which a single batch request cannot receive.
    - text: Checking dependencies for licence problems
      why: That would stay if it blocked a merge. A weekly report from self-contained requests suits a batch.
