first-request:
  question: The server is connected. What is the model sent about its resource?
  options:
    - The address, the description and the content.
    - The address and the description.
    - The address alone.
    - None of the three.
  answer: None of the three.
  why: >-
    A tool is at least announced by name. A resource is not announced at all, so it costs nothing until it is read, and
    helps nobody until then either.
  proof: '[row["Sent to the model"] for row in result.data] == [False, False, False]'
missing-item:
  question: The shop has no wok, so the function returns `None`. What does the client get?
  options:
    - An error that says the resource was not found.
    - A success whose content is the text `null`.
    - A success with an empty list of contents.
  answer: A success whose content is the text `null`.
  why: >-
    The address fits the template, and whatever the function returns is turned into JSON. The reader cannot tell a
    mistyped address from a record with nothing in it.
  proof: result.ok and result.text == "null"
second-argument:
  question: What does version 2 do with the sentence in second place?
  options:
    - It refuses to start, with a `TypeError`.
    - It starts, and sends the sentence as its instructions.
    - It starts, and has no instructions.
  answer: It starts, and has no instructions.
  why: >-
    The second parameter is now `title`, a name for display. The server looks healthy, and its advice is no longer
    where a host looks for it.
  proof: result["name"] == "shop" and result["instructions"] is None
listing-a-template:
  question: The server has only the template `stock://{item}`. What does the model's listing show?
  options:
    - Nothing from this server.
    - The template, with its description.
    - The addresses of the apron and the skillet.
  answer: Nothing from this server.
  why: >-
    MCP lists templates through a separate request, and this tool shows only fixed resources. Nor can the SDK know
    which values your function accepts. The addresses work, but the model has to learn of them elsewhere.
  proof: result.connected("shop") and not result.calls[0].is_error and "stock" not in result.calls[0].result
