- id: 24-ninety-left
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    A batch of 12,000 contracts ends with 11,910 good extractions. The other 90 are the largest files, and each has an
    `invalid_request_error` saying that the prompt is too long. The results are due in five days. What do you do with the
    90?
  options:
    - text: Divide each into parts, and submit those in a new batch.
      correct: true
      why: The requests have to change before they can succeed, and there is time for another batch.
    - text: Submit them as they are, in a batch of their own.
      why: That is right for requests that expired or met an overload. These would be refused again.
    - text: Send each of them directly to the Messages API.
      why: That rescues stragglers when a deadline is near. The context limit is the same there.
    - text: Raise `max_tokens`, and submit them in a new batch.
      why: That is for replies that were cut off. Here the input is what does not fit.
- id: 24-missing-clauses
  task: "4.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: A batch trades time for half the price
  exercise: resubmit-batch
  stem: >-
    A nightly batch writes a summary of each of 5,000 contracts. In the morning its counts show 5,000 succeeded and none
    errored or expired, and every summary is filed under the right contract. Yet about 60, all for contracts with many
    clauses, break off in the middle of a sentence. Which field should the job have tested before filing them?
  options:
    - text: The batch's `processing_status`
      why: That tells you whether the results are ready to fetch. This batch had ended, and all of them arrived.
    - text: Each result's `type`
      why: >-
        That separates replies from requests that errored or expired. A reply that is cut off still counts as
        `succeeded`.
    - text: Each entry's `custom_id`
      why: That pairs a reply with its request, in whatever order they return. These were paired correctly.
    - text: Each message's `stop_reason`
      correct: true
      why: It is `max_tokens` for a reply that ran out of room. Those requests need resubmitting with a higher limit.
  proof:
    scenario:
      files:
        probe.py: |
          import anthropic
          batches = anthropic.Anthropic(api_key="made-up").messages.batches
          params = {"model": "scripted", "max_tokens": 500, "messages": [{"role": "user", "content": "Summarise it."}]}
          batch = batches.create(requests=[{"custom_id": "lease", "params": params}])
          while batches.retrieve(batch.id).processing_status != "ended":
              pass
          for entry in batches.results(batch.id):
              print(entry.custom_id, entry.result.type, entry.result.message.stop_reason)
      allow: [Bash]
      model:
        - {call: Bash, input: {command: python probe.py}}
        - {say: The tenant shall, stop_reason: max_tokens}
    holds: "'lease succeeded max_tokens' in trace.calls[0].result"
- id: 24-empty-queue
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: What you accept still has to be sampled
  exercise: calibrate-review
  stem: >-
    Thresholds were fitted last month for each field of each document type, and people clear the queue of low scores and
    conflicts every day. This week a supplier changed its layout, and 300 wrong totals were accepted with scores of 0.99
    before a customer noticed. What do you add so that you would notice the next such change?
  options:
    - text: A stricter threshold on the fields that hold money
      why: That helps when errors gather a little above the threshold. These had nearly the top score.
    - text: A report of accuracy by segment on the validation set
      why: That finds weak segments before you automate. Last month's set holds no future layout.
    - text: A regular random check of passed records in each segment
      correct: true
      why: Only a look at what was accepted can reveal errors that the model is sure about.
    - text: A ranking of the review queue by the amount at stake
      why: That helps when people cannot clear the queue. These records never entered it.
- id: 24-point-nine
  task: "5.5"
  scenario: extraction
  lesson: 24-batches-and-provenance
  section: An average hides the segment that fails
  exercise: calibrate-review
  stem: >-
    Before launch, an extractor gives a score for every field and flags contradictory documents for a person. The team
    plans to accept anything above 0.9, because it sounds like nine right in ten. The business allows one error in a
    hundred. Nobody has yet compared any output with its document. What comes next?
  options:
    - text: Audit a stratified sample of the accepted live records.
      why: That watches a threshold after launch. Used alone, it would learn the error rate from errors already let through.
    - text: Have a second instance score each field as well.
      why: That can catch what one reader misses. It gives you a second number whose meaning is unknown.
    - text: Move the cut-off to 0.99 for every type of document.
      why: That would be right if the scores had been shown to be probabilities. They have not.
    - text: Label a varied sample, and measure accuracy at each score.
      correct: true
      why: That shows which score, if any, meets the target for each field and type of document.
- id: 24-two-headcounts
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A source that is dropped once is gone
  exercise: keep-provenance
  stem: >-
    A report says that sources dispute a company's size, 800 staff against 2,100, and cites both correctly, with excerpts.
    You open them. Both count full-time employees from payroll, and both are right: the firm made an acquisition between
    the two filings. What should subagents have to return with each claim?
  options:
    - text: The date on which the data was collected
      correct: true
      why: With it, the writer sees growth over time where it now sees a contradiction.
    - text: The method by which the figure was counted
      why: That explains a gap between two ways of measuring. These were measured alike.
    - text: The original source behind the one quoted
      why: That exposes two reports that repeat one origin. These are separate, primary filings.
    - text: The qualifications that its author attached
      why: That keeps an estimate from hardening into a fact. Neither figure is in doubt.
- id: 24-vanishing-study
  task: "5.6"
  scenario: research
  lesson: 24-batches-and-provenance
  section: A disagreement is a finding
  exercise: keep-provenance
  stem: >-
    Readers find a research system's reports easy to follow, and every statement in them is dated. But nobody can tell which
    document a statement came from, because subagents hand over a paragraph of notes. And when two credible studies of the
    same year gave 18% and 31%, the analysis agent passed on only the first. Which two changes address these faults?
  options:
    - text: Pass findings on as records with an origin and an excerpt.
      correct: true
      why: Attribution then survives each step, because no step has to rebuild it from prose.
    - text: Present figures as tables and developments as prose.
      why: That helps a report that forces everything into one form. These reports read well already.
    - text: Forward rival values together, marked for the coordinator.
      correct: true
      why: The disagreement reaches the agent that can look into it, and then the reader.
    - text: Prefer the later publication when a figure has been revised.
      why: That suits a source that corrects itself. These are two independent studies.
