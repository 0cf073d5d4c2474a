- id: 27-lock-released-early
  lesson: 27-long-large-dangerous
  section: A caller can give up at any moment
  exercise: stoppable-dispatch
  stem: >-
    A tool takes a lock, makes one slow call to a blocking library that writes a file, and releases the lock in
    `finally`. A person interrupts it. The log shows the cancellation and the release in the same instant, yet the file
    goes on growing for another minute. Where does the blocking work run?
  options:
    - text: In a plain `def` tool
      why: There the cancellation is ignored, so the lock would be released only after the file was finished.
    - text: Directly in an `async def` tool
      why: There the cancellation would not even be read until the write had ended, and nor would any other request.
    - text: In `anyio.to_thread.run_sync`
      why: >-
        That waits for the function to return, so the release would follow the last write. It is the repair for this
        tool.
    - text: In `asyncio.to_thread`
      correct: true
      why: That stops the tool at once, so its `finally` runs, while the thread carries on unwatched.
- id: 27-scanner-stays-reserved
  lesson: 27-long-large-dangerous
  section: A caller can give up at any moment
  exercise: stoppable-dispatch
  stem: >-
    An `async` tool reserves a scanner, works in short steps, and ends with `await scanner.release()` in a `finally`.
    When a person interrupts it, the steps stop, as they should. The log shows that the `finally` was entered, but the
    scanner stays reserved. What should the tool do?
  options:
    - text: Send progress notifications as it works.
      why: That keeps a quiet call from being dropped for its silence. This one was stopped on purpose.
    - text: Start a stored job, and return its handle.
      why: That suits work that has to outlive its caller. This work should stop when the person says so.
    - text: Put its clean-up in a shielded scope.
      correct: true
      why: >-
        A cancellation is raised again at any `await` in a clean-up, unless it is inside
        `anyio.CancelScope(shield=True)`.
    - text: Claim an idempotency key before it acts.
      why: That keeps a retry from repeating the work. Nothing here ran twice, and a key releases nothing.
- id: 27-skipped-tickets
  lesson: 27-long-large-dangerous
  section: A page needs a way to say where it ended
  exercise: paged-orders
  stem: >-
    An agent reads a page of open tickets, listed by their unique number, closes them, and asks for the next page, until
    there is none. Every result arrives whole and no call fails, yet about half of the tickets are still open. An agent
    that only reads gets them all. What should change?
  options:
    - text: Have the cursor hold a place in the sort order.
      correct: true
      why: >-
        Closing a page's tickets moves the rest forward, so a count of rows skips as many again. The last ticket's
        number stays true.
    - text: Sort the rows by something that has no ties.
      why: That is the repair when rows with the same date are lost between pages. These numbers are unique already.
    - text: Limit a page by its length in characters.
      why: That is the repair when long rows turn a page into a file. These pages arrive whole.
    - text: Put the cursor in the structured content too.
      why: That is the repair when the model never sees a cursor, and stops at one page. This agent does get to the end.
- id: 27-schema-in-a-file
  lesson: 27-long-large-dangerous
  section: A large result may not reach the model as it was sent
  exercise: paged-orders
  stem: >-
    Your server's `get_schema` tool answers at once, with 80,000 characters. An agent with no file tools needs all of it
    for every task, and it should take one call. In the course's version of Claude Code, the agent gets a preview and a
    path. What should you do?
  options:
    - text: Return a link to a resource.
      why: That suits content that is often not needed. Here it adds a call, and the read is as large as before.
    - text: Return pages with a cursor.
      why: That suits a list of which a part is useful. It takes several calls, and one is wanted.
    - text: Raise the tool's own size limit.
      correct: true
      why: With `anthropic/maxResultSizeChars` in its `_meta`, this tool's result reaches the model whole.
    - text: Return a handle to ask about later.
      why: That suits work that outlasts a call. This result is ready at once, and would be no smaller later.
- id: 27-charged-after-no
  lesson: 27-long-large-dangerous
  section: A server can put its own question to the person
  exercise: confirmed-refund
  stem: >-
    Before a tool charges a card, its resolver puts a question with one tick box, and does nothing else. People who
    decline the question are not charged. A clerk who left the box empty and pressed Submit finds that the card was
    charged, once. What is the repair?
  options:
    - text: Move the side effect out of the resolver.
      why: That is the repair when something happens twice, because a resolver runs twice. This one only asks.
    - text: Read the form's answer in the tool's body.
      correct: true
      why: A submitted form counts as accepted even with a no in it, so the tool runs, and has to test the value itself.
    - text: Mark the tool as requiring user interaction.
      why: >-
        That suits a tool that an allow rule must not wave through. A person was asked here, and their no would still be
        ignored.
    - text: Correct the tool's `read_only_hint`.
      why: >-
        That is the repair when plan mode lets a tool change things. A hint has no bearing on what is done with a form.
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
