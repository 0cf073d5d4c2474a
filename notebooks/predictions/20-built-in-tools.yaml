wrapped-callers:
  question: "`web/returns.py` and `jobs/nightly.py` both cause `issue_refund` to run. How many of the two does Grep list?"
  options: [Both., One., Neither.]
  answer: Neither.
  why: Grep matches text and follows no imports. Both files reach the function under another name.
  proof: sorted(result[1:]) == ["payments/__init__.py", "payments/core.py", "payments/legacy.py"]
two-matches:
  question: "`days <= 30` occurs twice. What does Edit change?"
  options: [The first occurrence., Both occurrences., Nothing.]
  answer: Nothing.
  why: Edit does not guess. It returns an error with the number of matches, and the file stays as it was.
  proof: result.changed == [] and "2 matches" in result.calls[1].result
plan-and-allow:
  question: The session is in plan mode, and Edit is on the allow list. What happens to the two calls?
  options:
    - Both run, because plan mode is only an instruction to the model.
    - The read runs, and the edit is refused.
    - Neither runs, because plan mode uses no tools.
  answer: The read runs, and the edit is refused.
  why: Plan mode is a permission mode. Claude Code enforces it, and an allow rule for Edit does not lift it.
  proof: "[call.is_error for call in result.calls] == [False, True] and 'plan mode' in result.calls[1].result"
