post-stdout:
  question: After the edit, the hook prints a lint finding and exits with 0. What does the model get?
  options:
    - The finding, beside the tool's result.
    - The finding, in place of the tool's result.
    - Only the tool's result.
  answer: Only the tool's result.
  why: >-
    The timeline shows the hook's stdout, so it looks delivered. On this event, plain stdout is in no request to the
    model.
  proof: '"M100" in result.hooks[0].stdout and not result.model_saw("M100")'
relative-script:
  question: After `cd docs`, the path `.claude/idle.py` leads nowhere. What happens to `ls` and `cd ..`?
  options:
    - Both are blocked.
    - Both run, because a broken hook fails open.
    - Both run, because hooks start in the project's folder.
  answer: Both are blocked.
  why: >-
    A hook runs where the session is, and Python exits with 2 when it cannot open a script. Claude Code reads that as a
    refusal, even of the `cd` that would cure it.
  proof: "[call.is_error for call in result.calls] == [False, True, True] and result.hooks[1].exit_code == 2"
stop-loop:
  question: This hook objects every time, and the model only ever says "Done." How does the run end?
  options:
    - The hook is heard once, and the second stop goes through.
    - Claude Code overrules the hook after several rounds.
    - It goes on until someone interrupts it.
  answer: Claude Code overrules the hook after several rounds.
  why: >-
    There is a cap on blocks in a row. Every round up to it is another request that carries the whole conversation, so
    the cap is a safety net and a costly way to finish.
  proof: len(result.requests) > 4 and not result.stopped and "overriding" in str(result)
post-compact:
  question: A `PostCompact` hook prints the case facts after an automatic compaction. Does the model have the amount?
  options:
    - Yes, next to the summary.
    - Yes, but only from the following prompt on.
    - No, it has only the summary.
  answer: No, it has only the summary.
  why: Despite its name, this is not the event for restoring context. It suits side effects, such as logging the summary.
  proof: 'result == {"compacted": True, "has the amount": False}'
