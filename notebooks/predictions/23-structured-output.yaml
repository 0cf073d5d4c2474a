wrong-type:
  question: The schema says `integer`, and the scripted model sends the string `"12,50"`. What does your code get?
  options:
    - A validation error from the client.
    - The number 1250.
    - The string, unchanged.
  answer: The string, unchanged.
  why: >-
    The client sends your schema and does not check the reply against it. Unless the tool is strict, the schema is
    guidance, which a model usually follows.
  proof: 'result.exit_code == 0 and result.value == {"total_cents": "12,50"}'
lost-minimum:
  question: The class says that a quantity is at least 1. What becomes of that rule in the schema?
  options:
    - It becomes a `minimum`, which is enforced.
    - It becomes words in the description.
    - It makes `transform_schema` raise an error.
  answer: It becomes words in the description.
  why: >-
    Strict mode supports only part of JSON Schema. The rest is passed on as advice, so check ranges in your own code, for
    example by validating the input with the same class.
  proof: '"minimum" not in result.value["quantity"] and "minimum: 1" in result.value["quantity"]["description"]'
plain-feedback:
  question: The code appends the model's tool call, then the feedback as a user's text. What happens to the second request?
  options:
    - It is answered with another call.
    - It is answered in text, because the tool has been used.
    - It is refused with status 400.
  answer: It is refused with status 400.
  why: >-
    Every `tool_use` needs a `tool_result` in the next turn, even for a tool that exists only to carry a schema. The
    sandbox applies this rule as the API does.
  proof: result.stdout.startswith("400") and "tool_result" in result.stdout
