one-bad-request:
  question: One of three requests has an empty message, which the API refuses. What happens to the batch?
  options:
    - "`create` raises an error, and nothing runs."
    - The batch ends with two successes and one error.
    - The batch ends with two results, and the bad request is left out.
  answer: The batch ends with two successes and one error.
  why: >-
    Each request's parameters are checked as the batch runs, and each gets its own result. So a batch that was accepted,
    and has ended, may still be full of errors. Try one request directly before you send thousands.
  proof: 'result.value == {"kiln": "succeeded", "blank": "errored", "loom": "succeeded"}'
tool-in-a-batch:
  question: The script calls your tool `count_stock`, and has its answer ready for the next turn. What is the result?
  options:
    - It is `errored`, because a batch takes no tools.
    - It is `succeeded`, and holds the tool call.
    - It is `succeeded`, and holds the final answer.
  answer: It is `succeeded`, and holds the tool call.
  why: >-
    A batch cannot pause for your code to run a tool. That is fine when the call is the answer, as in extraction. In an
    agent's loop, every turn would need another batch.
  proof: 'result.value == {"type": "succeeded", "stop_reason": "tool_use"} and len(result.requests) == 1'
hidden-segment:
  question: With 97% right overall, how low could the accuracy on the photographs be?
  options: [About 92%., About 80%., About 40%.]
  answer: About 40%.
  why: Three per cent of 2,000 is 60 errors, and all 60 could be among the 100 fields from photographs.
  proof: '[row["Accuracy"] for row in result.data] == ["97%", "100%", "40%"]'
