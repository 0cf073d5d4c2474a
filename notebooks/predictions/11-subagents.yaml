what-crosses:
  question: You said to ignore seasonal goods, and `CLAUDE.md` says to use whole cents. Which was the subagent sent?
  options:
    - Both.
    - Only your remark.
    - Only `CLAUDE.md`.
    - Neither.
  answer: Only `CLAUDE.md`.
  why: >-
    It loads the project's instructions, and gets nothing of your conversation. The scripted `Agent` call left your
    condition out of its prompt, so the subagent never heard of it.
  proof: >-
    [(row["Sent to main"], row["Sent to subagent"]) for row in result.data]
    == [(True, False), (True, True), (True, True), (False, True), (True, False)]
explore-writes:
  question: The session has approved `Bash`, and the script makes Explore overwrite `stock.csv` with it. What happens?
  options:
    - The call fails, because Explore has no shell.
    - The call is refused, because Explore's shell is read-only.
    - The file is overwritten.
  answer: The file is overwritten.
  why: >-
    Explore and Plan have `Bash`, under the session's permissions. They are told not to change things, which is an
    instruction and not a lock. When it must hold, define an agent without a shell.
  proof: result == ["stock.csv"]
worktree-base:
  question: You are on the branch `discounts`, with an uncommitted edit. Which `pricing.py` does the refactorer see?
  options:
    - The one on `origin/main`.
    - The one last committed on your branch.
    - The uncommitted one.
  answer: The one on `origin/main`.
  why: >-
    By default a worktree starts from the remote's default branch, so the agent would tidy code that you have already
    replaced. In a repository with no remote, it starts from your current commit.
  proof: result == "# on origin/main"
