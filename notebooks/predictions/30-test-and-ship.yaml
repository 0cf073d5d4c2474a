deleted-guard:
  question: The hook is still in the settings, with `onFailure` set to `block`, and its script is gone. What does the test say?
  options:
    - It fails, because the lock file is changed.
    - It fails, because the hook cannot run.
    - It passes.
  answer: It passes.
  why: >-
    The hook fails closed, so it now blocks every edit of every file. The scenario asks only that one call be blocked,
    and it was. Nobody can work in this project, and its test is green.
  proof: result.exit_code == 0 and "1 passed" in result.stdout
crash:
  question: The tool now crashes on an unknown item. What happens to the two tests of that?
  options:
    - They pass.
    - They fail, because `call_tool` raises the `KeyError`.
    - They fail, because `is_error` is false.
  answer: They pass.
  why: >-
    The SDK turns a crash in a tool into a result that is marked as an error, as it does a refusal. The flag alone
    cannot tell the two apart.
  proof: result.value == 0 and "3 passed" in result.stdout
dead-run:
  question: The run ends in an error, with no reply to the customer. What is its score?
  options:
    - Zero, because the run ended in an error.
    - Full marks.
    - It gets no score.
  answer: Full marks.
  why: >-
    A run that is out of turns is still graded, and this one used no skill and mentioned no ribbon. The command even
    exits with 0. An error from the API is treated differently: that run scores 0 without being graded. Every case
    needs a grader that requires something.
  proof: result.exit_code == 0 and "only-a-present  1.00" in result.stdout and "number of turns" in result.stdout
