result-alone:
  question: The second request holds the question and the result, with the right id. What comes back?
  options:
    - An HTTP 400 error.
    - The answer, because the id links the result to the earlier call.
    - The same call again, because the model ignores the result.
  answer: An HTTP 400 error.
  why: >-
    An id points to a call in the same request, not to anything stored on a server. The reply that held the call was
    never added to `messages`, so this result answers nothing.
  proof: '"400" in result.stdout and result.requests[1].broken_rule == "result-without-call"'
text-beside-a-call:
  question: The first reply says "I am refunding that now." and calls `process_refund`. What happens?
  options:
    - The refund is made, and the customer reads "The refund is on its way."
    - The refund is made, and the customer reads "I am refunding that now."
    - No refund is made, and the customer reads "I am refunding that now."
  answer: No refund is made, and the customer reads "I am refunding that now."
  why: >-
    The reply holds both text and a call. The loop takes the text for the answer and drops the call, with no error
    anywhere. The reply's `stop_reason` was `tool_use`.
  proof: 'result.value == {"the customer reads": "I am refunding that now.", "ran": []}'
cut-off:
  question: What does `client.messages.create` do with a reply that was cut off inside a call?
  options:
    - It raises an exception, because a required argument is missing.
    - It returns normally, with the incomplete call in `content`.
    - It asks for the rest, and returns the complete call.
  answer: It returns normally, with the incomplete call in `content`.
  why: >-
    The request succeeded, and the client does not compare a call with its schema. `stop_reason` is the only sign that
    this call should not be run.
  proof: >-
    result.exit_code == 0 and len(result.requests) == 1
    and result.value["content"][-1]["input"] == {"order_id": "ORD-10001"}
