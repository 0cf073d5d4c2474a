- id: 27-emails-after-timeout
  lesson: 27-long-large-dangerous
  section: A caller can give up at any moment
  exercise: stoppable-dispatch
  stem: >-
    A plain `def` tool sends 400 reminder emails in a loop. A person interrupts the call after about 30, because the
    wording is wrong. The server goes on answering other requests, and all 400 emails go out. Which change would have
    stopped them?
  options:
    - text: Set a shorter `timeout` on the server's entry.
      why: That suits a caller that waits too long. It leads to the same cancellation, which this loop never notices.
    - text: Await each email in a thread of its own.
      correct: true
      why: A cancellation is delivered at an `await`, so the loop would end between two emails.
    - text: Move the whole loop into one awaited thread.
      why: That frees the event loop when an `async` tool blocks it. The loop is in one thread already, and cannot be stopped there.
    - text: Wrap the loop in `try` and `finally`.
      why: That releases a resource once a function has been stopped. It does nothing to stop one.
- id: 27-outlives-the-laptop
  lesson: 27-long-large-dangerous
  section: Work that outlasts a call needs a handle
  exercise: report-job
  stem: >-
    A hosted server's tool rebuilds a search index, which takes 50 minutes. Engineers start it at the end of the day and
    quit Claude Code. They want to learn from a new session, next morning, how it went. What should the tool do?
  options:
    - text: Send a progress notification every minute.
      why: That keeps a quiet call from being dropped while its caller is still there. These callers have left.
    - text: Run under a `timeout` of two hours.
      why: That suits a caller that will wait. The call still ends with its session.
    - text: Shield the rebuild from cancellation.
      why: That suits a short clean-up that has to finish. The result would go to nobody, and a new session could not ask for it.
    - text: Return an id for a stored job.
      correct: true
      why: The work and its record then belong to the server, and any later session can ask about them.
- id: 27-skipped-tickets
  lesson: 27-long-large-dangerous
  section: A page needs a way to say where it ended
  exercise: paged-orders
  stem: >-
    An agent reads a page of open tickets, closes them, and asks for the next page, until the cursor is null. Every
    result arrives whole and no call fails, yet about half of the tickets are still open. The cursor encodes how many
    rows have been sent. What should change?
  options:
    - text: Put the last ticket's sort key in the cursor.
      correct: true
      why: Closing a page's tickets moves the rest forward, so a count skips as many again. A sort key stays true.
    - text: Limit each page by its size in characters.
      why: That is the repair when long rows turn a page into a file. These pages arrive whole.
    - text: Add the ticket's id to the query's sort order.
      why: That settles ties between rows with the same date. The count would still point past rows that have moved up.
    - text: Keep the count in the server's database.
      why: Stored state lets another process carry on a listing. It would be the same wrong count.
- id: 27-schema-in-a-file
  lesson: 27-long-large-dangerous
  section: A large result may not reach the model as it was sent
  exercise: paged-orders
  stem: >-
    Your server's `get_schema` tool returns 80,000 characters. An agent with no file tools needs all of it for every
    task, and it should take one call. In the course's version of Claude Code, the agent gets a preview and a path.
    What should you do?
  options:
    - text: Return a resource link to the schema.
      why: That suits content that is often not needed. Here it adds a call, and the read is as large as before.
    - text: Split the schema into pages with a cursor.
      why: That suits a list of which a part is useful. It takes several calls, and one is wanted.
    - text: Declare a higher result size on the tool.
      correct: true
      why: With `anthropic/maxResultSizeChars` in its `_meta`, this tool's result reaches the model whole.
    - text: Raise `MAX_MCP_OUTPUT_TOKENS` for the team.
      why: That moves the limit in tokens. In this version, a result above about 50,000 characters still becomes a file.
- id: 27-two-holds
  lesson: 27-long-large-dangerous
  section: A server can put its own question to the person
  exercise: confirmed-refund
  stem: >-
    A resolver puts a hold on a customer's card, and then asks whether to charge it. The log shows one call by the
    model, one question and one charge, but the bank shows two holds. What is the repair?
  options:
    - text: Mark the tool with the idempotent hint.
      why: That describes a tool that is already safe to repeat. It changes nothing about what runs.
    - text: Have the tool test the form's boolean.
      why: That is the repair when a submitted no leads to a charge. Both holds are placed before the tool runs.
    - text: Require an approval prompt for each call.
      why: That suits a tool that an allow rule must not wave through. The approved call would still have two rounds.
    - text: Place the hold in the tool's body.
      correct: true
      why: The resolver runs once to ask, and again when the answer arrives. Only the tool's body runs once.
- id: 27-paid-twice
  lesson: 27-long-large-dangerous
  section: A retry must not repeat the work
  exercise: confirmed-refund
  stem: >-
    A payout tool takes an idempotency key. It calls the bank, and then adds the key to a set in memory. Suppliers have
    been paid twice under one key: once when the bank's answer was lost, and once when a retry followed a deployment.
    Which two changes are needed?
  options:
    - text: Record the key before calling the bank.
      correct: true
      why: A lost answer then leaves a claim with no outcome, and the retry can refuse to pay.
    - text: Compare the arguments with the key's first use.
      why: That catches a key that is reused for a different payout. These retries had the same arguments.
    - text: Keep the keys in a database.
      correct: true
      why: A new process then knows what the old one did.
    - text: Generate the key inside the tool.
      why: That suits a job's handle, which has to be new each time. A retry would get a new key, and always be paid.
