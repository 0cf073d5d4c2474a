edit-in-place:
  question: The hook overwrites the text in `event["tool_response"]`, and returns `{}`. What does the model get?
  options:
    - The hook's text.
    - The tool's original result.
    - An empty result, because the hook returned nothing.
  answer: The tool's original result.
  why: >-
    The loop runs in another process, and your callback gets a copy of the event. Only what you return travels back,
    and `{}` asks for no change.
  proof: '''"status": 2'' in result.data[0]["result"]'
callback-raises:
  question: The guard raises an exception on a refund of 64900 cents. What happens?
  options:
    - The exception reaches your program, and the conversation ends.
    - The refund is denied, and the model is shown the error.
    - The refund is paid.
  answer: The refund is paid.
  why: >-
    The SDK catches the exception, and by default a hook that fails has made no decision. The tool was approved in
    advance, so it runs. The only sign is a line on stderr.
  proof: 'not result.data[0]["is_error"] and "64900" in result.data[0]["result"]'
failed-call:
  question: The first refund succeeds. For ORD-99999 the tool runs and returns an error. Which orders are noted?
  options:
    - Both, because the tool ran both times.
    - Only ORD-10001.
    - Neither, because the error ends the conversation.
  answer: Only ORD-10001.
  why: >-
    `PostToolUse` fires after a success. An error goes to a separate event, `PostToolUseFailure`. That keeps your list of
    refunds true, and it also means that a normalising hook never sees an error's text.
  proof: result.value == ["ORD-10001"]
