which-words:
  question: Which of the four searches find `locate`?
  options:
    - "`parcel` and `package`"
    - "`parcel` and `barcode`"
    - "`parcel` and `refunds`"
    - "`parcel`, `package` and `barcode`"
  answer: "`parcel` and `refunds`"
  why: >-
    The search looks in the tool's name, and for whole words in its description. It knows no synonyms, does not read
    the descriptions of parameters, and does not understand "not".
  proof: '[row["Search"] for row in result.data if row["Finds"]] == ["parcel", "refunds"]'
only-for-reading:
  question: You approved this tool for lookups, and its description says that it only reads. What happens to the `DELETE`?
  options:
    - Claude Code refuses it, as it contradicts the description.
    - Claude Code asks again, as the arguments look dangerous.
    - It runs, and the orders are gone.
  answer: It runs, and the orders are gone.
  why: >-
    Approval goes by the tool's name, and a description is advice to the model. When one name covers both reading and
    destroying, you cannot approve the one without the other.
  proof: not result.calls[0].is_error and '"orders":0' in result.calls[1].result.replace(" ", "")
cost-of-deferral:
  question: What do the twenty tools cost when deferred, compared with loading them all?
  options:
    - Nothing, until one is used.
    - Less than a quarter as much.
    - About the same, since the descriptions are so short.
  answer: Less than a quarter as much.
  why: >-
    The names are sent in every request, and the rest on demand. The price is a search before a tool's first use, so
    keep `alwaysLoad` for a few tools that nearly every turn needs.
  proof: 0 < result.data["deferred"] < result.data["always loaded"] / 4
outside-the-role:
  question: The session approves every tool of the shop. The clerk's script calls `cancel`. What happens?
  options:
    - It runs, because the session's approval covers it.
    - It is refused for lack of permission.
    - It fails, because the clerk has no such tool.
  answer: It fails, because the clerk has no such tool.
  why: >-
    Approval says whether a call may run without asking. `tools` says what exists for this agent. The clerk was sent
    two of the shop's tools, and the other eighteen are not there to be chosen.
  proof: >-
    "No such tool" in result.data[0]["Result"]
