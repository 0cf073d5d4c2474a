returned-dict:
  question: 'The tool returns a dictionary that holds `"isError": True`. What does the client get?'
  options:
    - A result marked as an error.
    - A successful result.
    - A protocol error, because the key is reserved.
  answer: A successful result.
  why: >-
    A returned dictionary becomes the result's content. The real `isError` flag sits beside the content, and here it
    is false: open **As JSON** to see both. Every retry loop and dashboard that reads the flag counts this as a success.
  proof: result.ok and result.data["isError"] is True
plain-exception:
  question: The tool raises an ordinary `TimeoutError` with a helpful message. What does the client get?
  options:
    - An error, with that message.
    - An error, without that message.
    - Nothing, because the server has crashed.
  answer: An error, without that message.
  why: >-
    An unexpected exception might hold a password or a path, so the SDK writes it to the server's stderr and tells the
    caller only that the tool failed. You can read the cause above. The model cannot.
  proof: result.is_error and "timed out" not in result.text and "timed out" in result.logged
structured-content:
  question: This error has a sentence in `content` and the fields in `structuredContent`. What does Claude Code send to the model?
  options:
    - The sentence and the fields.
    - The fields, in place of the sentence.
    - The sentence, without the fields.
  answer: The sentence, without the fields.
  why: For an error result, Claude Code passes on the text content alone. The model never learns that it could retry.
  proof: result.model_saw("The refund failed.") and not result.model_saw("isRetryable")
