what-the-client-learns:
  question: What does the client learn about `count_orders`?
  options:
    - Its name, and nothing more until it is called.
    - Its name, its docstring and the types of its parameters.
    - Its name and its source code, with the SQL.
  answer: Its name, its docstring and the types of its parameters.
  why: >-
    The code stays in the server. The docstring became the tool's **description**, and a model reads it to decide
    whether and how to call. Write it for that reader.
  proof: >-
    result.description.startswith("Count") and result.parameters["status"]["type"] == "string"
    and "SELECT" not in str([result.description, result.input_schema])
out-of-range:
  question: The schema allows at most 5 parcels. What comes back for 40?
  options:
    - A quote for 40 parcels, because a hint is only advice.
    - A quote for 5 parcels, the nearest allowed value.
    - An error that names the limit, and the function never runs.
  answer: An error that names the limit, and the function never runs.
  why: >-
    The server checks the arguments first. The error is an ordinary result marked `isError`, so a model can read it and
    try again with a better value.
  proof: result.is_error and "less than or equal to 5" in result.text
approval:
  question: The server is configured, and the script calls its tool. Nobody is at the keyboard. What happens?
  options:
    - The server connects, and the call returns 3.
    - The server connects, but the call is refused.
    - The server is not started, so the tool is unknown.
  answer: The server connects, but the call is refused.
  why: >-
    Connecting a server does not approve its tools. At a terminal, Claude Code would stop and ask you. In a
    **headless** run like this one there is nobody to ask, so it refuses.
  proof: result.connected("shop") and result.calls[0].is_error and "permission" in result.calls[0].result
