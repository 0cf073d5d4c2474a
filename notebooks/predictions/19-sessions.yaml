stale-file:
  question: The file said 5000 when it was read, and says 9000 now. Which does the resumed session send to the model?
  options:
    - Only 9000, because files are read again on resuming.
    - Only 5000.
    - Both, because Claude Code adds a note about the change.
  answer: Only 5000.
  why: The old result is part of the history. Nothing in the request gives the model the new value.
  proof: "result == {5000: True, 9000: False}"
fork-writes:
  question: A fork sets the limit to 1. Then the original session reads `limits.py`. What does it get?
  options:
    - 5000, as on Monday.
    - 9000, as before the fork.
    - 1, as the fork left it.
  answer: 1, as the fork left it.
  why: Forking copies the conversation, not the folder. Forks that edit need a git worktree each.
  proof: "'REFUND_LIMIT = 1' in result"
after-compact:
  question: After `/compact`, which of the three files' contents are in the next request?
  options:
    - None of them.
    - Only `CLAUDE.md`.
    - "`CLAUDE.md`, and the `NOTES.md` that it mentions."
    - All three.
  answer: Only `CLAUDE.md`.
  why: >-
    The project's `CLAUDE.md` is loaded again. Of the old read, only a note with the file's name is left. Mentioning a
    file does not load it.
  proof: "result == {'CLAUDE.md': True, 'NOTES.md': False, 'limits.py': False}"
