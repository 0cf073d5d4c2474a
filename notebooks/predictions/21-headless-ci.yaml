only-prose:
  question: A schema was given, and the model only ever replies in prose. How does the run end?
  options:
    - Exit code 1, with an error about the schema.
    - Exit code 0, with the prose converted to fit the schema.
    - Exit code 0, with no structured output.
  answer: Exit code 0, with no structured output.
  why: Claude Code asks once more, and then ends the run as a success. Only the missing field tells you.
  proof: >-
    result["exit"] == 0 and result["structured_output"] is None and not result["is_error"] and result["requests"] == 2
allowed-tools:
  question: The script tries to write a file. Which flag stops it?
  options:
    - Both do.
    - Only `--allowedTools Read`.
    - Only `--tools Read`.
  answer: Only `--tools Read`.
  why: "`--allowedTools` adds to whatever else is allowed. `--tools` decides which built-in tools there are."
  proof: "result == {'--allowedTools Read': True, '--tools Read': False}"
bare:
  question: With `--bare`, what is the model sent?
  options:
    - The diff and `CLAUDE.md`.
    - The diff, but not `CLAUDE.md`.
    - "`CLAUDE.md`, but not the diff."
  answer: The diff, but not `CLAUDE.md`.
  why: "`CLAUDE.md` is among the things that bare mode skips. The review still runs, without your standards."
  proof: "result == {'the diff': True, 'CLAUDE.md': False}"
