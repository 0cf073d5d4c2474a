unset-token:
  question: "`TOKEN` is not set. Where does the colleague first meet an error?"
  options:
    - At the start, because the server is not launched.
    - At the lookup, which is the server's first call.
    - At the refund, when the bank sees the token.
  answer: At the refund, when the bank sees the token.
  why: >-
    An unset variable is passed on as literal text, so the server starts and lookups work. The `permission` category is
    what tells the agent not to try again.
  proof: result.connected("shop") and [c.is_error for c in result.calls] == [False, True] and "permission" in result.calls[1].result
whose-calls:
  question: >-
    The main agent looks up ORD-10001 and ORD-99999, which does not exist. A subagent looks up ORD-10003. Which does the
    `PostToolUse` hook note?
  options:
    - ORD-10001 alone.
    - ORD-10001 and ORD-99999.
    - ORD-10001 and ORD-10003.
    - All three.
  answer: ORD-10001 and ORD-10003.
  why: >-
    A project's hooks apply inside subagents too. And `PostToolUse` follows only a call that succeeded: a tool error
    goes to another event, `PostToolUseFailure`.
  proof: result == ["ORD-10001", "ORD-10003"]
