timed-out:
  question: The call to `relabel` times out while shelf 3 is jammed. After the jam is cleared, how many labels are on the paper?
  options:
    - Two, because the work ends with the timeout.
    - Three, because the label in hand is finished.
    - All six.
  answer: All six.
  why: >-
    The timeout ends Claude Code's wait. The SDK runs a plain function in a thread, and nothing interrupts a thread. So
    the model is told of a failure, and the work is done all the same.
  proof: result.calls[0].is_error and result.calls[1].result.count("shelf") == 6
lost-job:
  question: There is no aisle Z, so its count raises a `KeyError`. What is that job's status?
  options:
    - A tool error that names the `KeyError`.
    - A tool error with the message withheld.
    - '`working`, however long you wait.'
    - There is none, because the server has crashed.
  answer: '`working`, however long you wait.'
  why: >-
    `start_count` stored `working` and returned. The `KeyError` then ended only the job's own thread, on which no call
    was waiting, so neither the server nor a caller saw an error. Nothing is left to update the record.
  proof: result.data[1]["Status"] == "working"
too-large:
  question: The log is sent at 40,000, 60,000 and 300,000 characters. What becomes of the longest?
  options:
    - The model gets all of it.
    - The model gets the first 100,000 characters.
    - The call is marked as an error, and the text is dropped.
    - The call succeeds, and the model gets a file's name.
  answer: The call succeeds, and the model gets a file's name.
  why: >-
    Claude Code saves a large result to a file, and sends a short note in its place. That happened at 60,000 characters
    too. Your server is not told.
  proof: >-
    [(row["Error"], row["Names a file"]) for row in result.data] == [(False, False), (False, True), (False, True)]
accepted-no:
  question: The person declines the question about shelf 1, and submits `sure` as false for shelf 2. Which is written off?
  options:
    - Neither shelf.
    - Only shelf 2.
    - Both shelves.
  answer: Only shelf 2.
  why: >-
    The SDK stops the call when a question is declined or cancelled, which saved shelf 1. A submitted form counts as
    accepted, even with a no in it. So the tool ran for shelf 2, and it never looks at `answer.sure`.
  proof: result.calls[0].is_error and "Wrote off 40" in result.calls[1].result
