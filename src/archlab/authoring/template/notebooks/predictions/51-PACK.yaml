overlooked:
  question: "`CLAUDE.md` forbids the script, and the model calls it anyway. What happens?"
  options:
    - Claude Code refuses the call.
    - The script runs.
  answer: The script runs.
  why: Claude Code sends `CLAUDE.md` to the model, and compares no call with it.
  proof: result.changed == ["released"]
