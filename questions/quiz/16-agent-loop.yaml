- id: 16-promised-refund
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-stops-early
  stem: >-
    Some customers are told "I'll put that through now" and get no refund. In each such case the log's final reply has
    two blocks, that sentence and a complete `process_refund` call, and used 90 of 1,024 tokens. It is the second reply
    of the conversation, and the tool was never entered. What do you change in the loop?
  options:
    - text: The test by which it decides that the turn is over
      correct: true
      why: It ended on a reply that was waiting for a tool, so it is going by the text. It should go by `stop_reason`.
    - text: The number of tokens that it allows for each reply
      why: That is the repair when replies stop with `max_tokens`. These were complete, with room to spare.
    - text: The way in which it reports a tool's exceptions
      why: That matters when a tool starts and then fails. This one was never entered.
    - text: The part of the history that it sends each time
      why: That is the repair when the model forgets or repeats itself. Here the model asked for the right thing.
- id: 16-second-request-refused
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: One reply can hold several calls
  exercise: loop-stops-early
  stem: >-
    A new loop works when a customer asks about one order. When a customer names two, its second request often gets HTTP
    400. That request holds the question, the model's whole reply, and a user message whose only block is a
    `tool_result`, with a string as its content and an id taken from that reply. What repairs it?
  options:
    - text: Serialise the tool's output before sending it.
      why: That is the repair when the content is a dictionary. It is a string already.
    - text: Add the model's reply ahead of the result.
      why: That is the repair when the assistant message was left out of the history. It is there, whole.
    - text: Move the result ahead of any text in its message.
      why: That is the repair when a message starts with text. This one has no other block.
    - text: Send a result for each call that the model made.
      correct: true
      why: >-
        The reply asked for both orders at once, and the loop answered one. The next message has to answer every
        `tool_use`.
  proof:
    scenario:
      files:
        probe.py: |
          import anthropic
          question = {"role": "user", "content": "Where are they?"}
          calls = {"role": "assistant", "content": [{"type": "tool_use", "id": i, "name": "find", "input": {}} for i in "ab"]}
          for answered in "a", "ab":
              results = [{"type": "tool_result", "tool_use_id": i, "content": "Shipped."} for i in answered]
              messages = [question, calls, {"role": "user", "content": results}]
              try:
                  anthropic.Anthropic(api_key="made-up").messages.create(model="scripted", max_tokens=9, messages=messages)
              except anthropic.BadRequestError:
                  pass
      allow: [Bash]
      model: [{call: Bash, input: {command: python probe.py}}]
    holds: "[bool(r.refusal) for r in trace.requests if r.kind == 'api'] == [True, False]"
- id: 16-half-a-file
  task: "1.1"
  scenario: productivity
  lesson: 16-agent-loop
  section: A reply can stop without being finished
  exercise: loop-awkward-endings
  stem: >-
    An agent that writes test files receives a `write_file` call with a path and no content. The reply's `stop_reason`
    is `max_tokens`, the loop allows 512, and a typical file takes 1,500. The conversation fills a tenth of the context
    window. What should the loop do?
  options:
    - text: Discard the reply, and ask again with a higher limit.
      correct: true
      why: The call was cut off, and no file of this size can fit until the limit is raised.
    - text: Answer the call with an error that names the gap.
      why: That suits a complete reply with a bad argument. The next try would be cut off at the same place.
    - text: Summarise the earlier rounds, and then ask again.
      why: That suits a conversation that has filled the window. This limit is on the reply alone.
    - text: Send the reply back as it is, for the model to go on.
      why: That is how to continue after `pause_turn`. A call that is sent back needs a result.
  proof:
    scenario:
      files:
        probe.py: |
          import anthropic
          ask, messages = anthropic.Anthropic(api_key="made-up").messages.create, [{"role": "user", "content": "Write the tests."}]
          reply = ask(model="scripted", max_tokens=512, messages=messages)
          for added in [{"role": "assistant", "content": reply.content}], []:
              try:
                  ask(model="scripted", max_tokens=2048, messages=messages + added)
              except anthropic.BadRequestError:
                  pass
      allow: [Bash]
      model:
        - {call: Bash, input: {command: python probe.py}}
        - {call: write_file, input: {path: test_cart.py}, stop_reason: max_tokens}
    holds: "[bool(r.refusal) for r in trace.requests if r.kind == 'api'] == [False, True, False]"
- id: 16-same-four-steps
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: A loop lets the model choose the next step
  exercise: who-picks-the-step
  stem: >-
    Every warranty claim takes the same treatment: read the customer's free-text account, fetch the order that it names,
    fetch that product's terms, and draft a reply. No kind of claim needs anything different, and an audit requires all
    four steps every time. Which design fits?
  options:
    - text: A loop in which the model picks from the tools
      why: That suits cases whose next step depends on findings. It cannot promise that all four steps happen.
    - text: A classifier that sends each case down a branch
      why: That suits a few known kinds with different handling. Here there is one kind.
    - text: A pipeline in which code calls the model in turn
      correct: true
      why: The steps are known and compulsory, and two of them need a model.
    - text: A single request that carries the data up front
      why: That suits data that you can fetch beforehand. Which order to fetch is known only once the text is read.
- id: 16-one-of-three-fails
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: A failed call still needs a result
  exercise: loop-awkward-endings
  stem: >-
    One reply asks for three orders. Two lookups succeed. The third raises "no order ORD-1004", because the model left
    out a digit that is there in the customer's message. What should the loop do next?
  options:
    - text: Wait briefly, and run the third call a second time.
      why: That suits a timeout. The same wrong id will fail in the same way.
    - text: Stop, and pass the case to a person with the findings.
      why: That suits a case in which the agent can make no progress. It has not yet had a chance to correct this.
    - text: Send three results, with one marked as an error.
      correct: true
      why: Every call gets its answer, and the model learns what to correct.
    - text: Drop the reply, and send the earlier request again.
      why: That suits a reply that was cut off. Here it wastes two results and tells the model nothing.
  proof:
    scenario:
      files:
        probe.py: |
          import anthropic
          ask, messages = anthropic.Anthropic(api_key="made-up").messages.create, [{"role": "user", "content": "Find them."}]
          content = ask(model="scripted", max_tokens=8000, messages=messages).content
          calls = [block for block in content if block.type == "tool_use"]
          results = [{"type": "tool_result", "tool_use_id": c.id, "content": "-", "is_error": c is calls[2]} for c in calls]
          messages += [{"role": "assistant", "content": content}, {"role": "user", "content": results}]
          ask(model="scripted", max_tokens=8000, messages=messages)
      allow: [Bash]
      model:
        - {call: Bash, input: {command: python probe.py}}
        - calls: [{call: find}, {call: find}, {call: find}]
    holds: "[r.refusal for r in trace.requests if r.kind == 'api'] == [None, None]"
- id: 16-six-rounds
  task: "1.1"
  scenario: productivity
  lesson: 16-agent-loop
  section: A loop needs a reliable sign that the work is done
  exercise: loop-awkward-endings
  stem: >-
    A migration agent leaves its loop on `end_turn` or after six rounds, and either way hands its caller the last text
    as a success. Healthy jobs need four to fifteen rounds, with every call distinct and every reply complete. Many jobs
    come back half done and marked as successful. Which two changes address this?
  options:
    - text: Raise the number of tokens allowed for a reply.
      why: That helps when replies are cut off. These are complete.
    - text: Raise the number of requests allowed for a job.
      correct: true
      why: The limit is inside the ordinary range, so it is acting as the way to stop. It belongs far above fifteen.
    - text: Return the cause of the ending with the output.
      correct: true
      why: A job that reaches any limit is unfinished, and its caller has to be able to tell.
    - text: Return a stored result when a call is repeated.
      why: That saves work when a model asks for the same thing twice. These calls are all distinct.
