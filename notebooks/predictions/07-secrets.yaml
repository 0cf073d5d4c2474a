dotenv:
  question: The entry refers to `SHOP_COURIER_TOKEN`, which is in `.env` and nowhere else. What does the server get?
  options:
    - The token from `.env`.
    - An empty string.
    - The reference itself, as text.
    - Nothing, because Claude Code does not start it.
  answer: The reference itself, as text.
  why: >-
    Claude Code does not load `.env`, so the variable is unset. It leaves a reference that it cannot fill in as it is,
    and starts the server all the same.
  proof: result.connected("labels") and result.calls[0].result == "${SHOP_COURIER_TOKEN}"
inherited:
  question: No configuration mentions `PAYMENT_KEY`. What does the server find under that name?
  options:
    - Nothing, because it is not in the entry's `env`.
    - Nothing, because names that look like secrets are removed.
    - The payment key.
  answer: The payment key.
  why: An entry's `env` adds to the environment that the server inherits from Claude Code. It is not a filter.
  proof: result.calls[0].result == "made-up-77c0ffee"
history:
  question: The contractor searches their fresh clone, and tries whatever they find. What do they have?
  options:
    - No token, because the clone was made after the clean-up.
    - The token, which stopped working when the entry was removed.
    - The token, and it works.
  answer: The token, and it works.
  why: >-
    A clone has every earlier commit. And the courier knows nothing of your files: `claude mcp remove` deleted an entry,
    and told the service nothing.
  proof: 'result.stdout.startswith("made-up-") and result.stdout.endswith(": valid\n")'
