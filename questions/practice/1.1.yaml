- id: 1.1-complaint-form
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: A reply can stop without being finished
  exercise: loop-awkward-endings
  stem: >-
    A support bot's requests include a list of strings at which generation should halt, one of them being "Customer:". A
    reply that begins to quote a complaint form ends abruptly at the place where that label would come. It is 140 tokens
    long against a limit of 2,000, and holds only text. The loop has no branch for what it receives. Which `stop_reason`
    did the response carry?
  options:
    - text: "`end_turn`"
      why: That is reported when Claude finishes of its own accord. This reply was interrupted.
    - text: "`tool_use`"
      why: That is reported when the reply asks for a tool. This one holds only text.
    - text: "`max_tokens`"
      why: That is reported when the reply reaches the output limit. This one used a small part of it.
    - text: "`stop_sequence`"
      correct: true
      why: >-
        Generation reached one of the request's own halting strings. A loop needs a branch for reasons other than the
        usual two.
- id: 1.1-two-deletions
  task: "1.1"
  scenario: productivity
  lesson: 16-agent-loop
  section: The model asks, and your code acts
  exercise: loop-on-stop-reason
  stem: >-
    A clean-up agent returns a complete, well-formed response with `stop_reason: "tool_use"`. It asks to drop two
    unrelated databases that it believes to be unused. Its reasoning looks sound, but it cannot see which teams rely on
    them, there are no backups, and company policy makes the owner answerable for any irreversible step. What should
    your loop do next?
  options:
    - text: Run the calls concurrently and return the results together
      why: That suits independent calls that are safe to make, such as two reads.
    - text: Run the calls in order and return the results together
      why: That suits safe calls where one affects the other, such as a write and then a test.
    - text: Hold the calls until a person has approved them
      correct: true
      why: >-
        `tool_use` is a request, and your code decides when to carry it out. The loop can wait, then send back the
        outcome or the refusal.
    - text: Discard the calls and request the reply again
      why: That suits a response cut off in the middle of a call. This one is intact, and asking again settles nothing.
- id: 1.1-same-search-again
  task: "1.1"
  scenario: research
  lesson: 16-agent-loop
  section: A tool's result goes back in a new request
  exercise: loop-on-stop-reason
  stem: >-
    A research agent issues the same well-chosen search on every iteration until a safety cap ends the run. The log
    shows the search running correctly each time and returning ten good hits, and each response has `stop_reason:
    "tool_use"`. It also shows `input_tokens: 812` for the first API call, and exactly 812 for every later one. Where do
    you look for the bug?
  options:
    - text: In the code that decides whether to go round again
      why: Look there when the loop stops or continues against the stop reason. Continuing on `tool_use` is correct.
    - text: In the code that builds the next request's messages
      correct: true
      why: >-
        The input should grow as calls and results are appended. A constant size means that Claude is seeing the opening
        question afresh each time.
    - text: In the code that maps a tool's name to a function
      why: Look there when the wrong function runs, or none does. The right one ran.
    - text: In the descriptions that tell Claude what each tool does
      why: >-
        Look there when Claude picks an unsuitable tool. Its choice is good, and descriptions would not keep the input
        from growing.
- id: 1.1-opening-step
  task: "1.1"
  scenario: support
  lesson: 16-agent-loop
  section: A loop lets the model choose the next step
  exercise: who-picks-the-step
  stem: >-
    A helpdesk application uses a chat library that keeps the message history and resends it. Your own module sits on
    top. For the opening request it sets `tool_choice` to one named client-side function, looked up from the page that
    the customer came from. Later requests use `auto`, and the loop runs until `end_turn`. In that opening step, which
    jobs fall to your module, as opposed to Claude or the library?
  options:
    - text: Choosing which tool to call next
      correct: true
      why: Naming a tool in `tool_choice` makes this a pre-configured decision. It becomes Claude's only under `auto`.
    - text: Executing the tool that was chosen
      correct: true
      why: Claude only emits a request. Client-side tools are run by your code, whoever picked them.
    - text: Storing the conversation between requests
      why: That would be yours with a bare client, as the API keeps no state. Here the library does it.
    - text: Filling in the arguments of a call
      why: That would be yours if you called the function directly. With a forced tool, Claude still writes the input.
    - text: Judging that the question has been answered
      why: That would be yours in a workflow with a fixed last step. Here Claude signals it with `end_turn`.
