exit-one:
  question: The hook prints a refusal and exits with 1. What happens to `.env`?
  options:
    - It is safe, and the model is shown the refusal.
    - It is safe, and the session ends with an error.
    - It is overwritten.
  answer: It is overwritten.
  why: >-
    To Claude Code, exit code 1 means that the hook itself went wrong, and a faulty hook does not stop the work. Only
    exit code 2 means "block this".
  proof: result.changed == [".env"] and result.hooks[0].exit_code == 1
several-hooks:
  question: Three hooks match. The first denies, the second allows, and the third creates `logged.txt`. What happens?
  options:
    - The call is blocked, and the other two hooks never run.
    - The call is blocked, and `logged.txt` is created.
    - The call runs, because the later decision replaces the earlier.
  answer: The call is blocked, and `logged.txt` is created.
  why: >-
    Matching hooks start together, and the strictest decision wins. So order means nothing, and a hook must not assume
    that the call it sees will really run.
  proof: result.calls[0].is_error and result.changed == ["logged.txt"]
through-the-shell:
  question: The scripted model writes to `.env` with a shell command. What does the guard on `Edit|Write` do?
  options:
    - It blocks the command, because the command writes a file.
    - It runs, but cannot find a path in the call.
    - It never runs.
  answer: It never runs.
  why: A matcher compares tool names, and this tool's name is `Bash`. What the command does plays no part.
  proof: result.hooks == [] and result.changed == [".env"]
