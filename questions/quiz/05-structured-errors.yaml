- id: 05-dashboard-shows-no-errors
  task: "2.2"
  scenario: support
  lesson: 05-structured-errors
  section: Not every way of reporting a failure works
  exercise: structured-errors
  stem: >-
    During a payment outage, your dashboard of failed MCP calls stayed at zero and the client's retry logic never ran.
    The Python tool's handler ends with `except GatewayTimeout: return {"isError": True, "isRetryable": True}`. What
    should that handler do?
  options:
    - text: Return the same dictionary with an `errorCategory` added to it.
      why: A category helps once the result is marked as an error. A returned dictionary stays a success.
    - text: Raise a `ToolError` with the dictionary, as JSON, for its message.
      correct: true
      why: Raising sets the protocol's own flag, and a `ToolError` keeps its message, so the fields arrive too.
    - text: Re-raise the `GatewayTimeout` with the dictionary attached to it.
      why: That sets the flag, and suits a failure whose details must stay private. The SDK withholds what it holds.
    - text: Log the dictionary to stderr and return an empty one instead.
      why: Logging serves an operator who is debugging. The caller would see a success with nothing in it.
- id: 05-policy-retried
  task: "2.2"
  scenario: support
  lesson: 05-structured-errors
  section: The agent needs to know what kind of failure it was
  exercise: structured-errors
  stem: >-
    A customer asks to return a blender after 90 days. The shop's limit is 30, and nobody on the staff can waive it. The
    id and the amount are correct. How should `process_refund` classify its refusal?
  options:
    - text: As `validation`, naming the argument to correct
      why: That fits a malformed id or amount. Here it would send the agent looking for a mistake that is not there.
    - text: As `permission`, naming the role that could approve
      why: That fits a refund which a supervisor could issue. This one would be escalated for nothing.
    - text: As `business`, giving the rule in plain words
      correct: true
      why: The request is well formed and the answer is no. The agent's job now is to explain, so give it the words.
    - text: As `transient`, giving a time to wait
      why: That fits a timeout or a rate limit. Waiting only makes this order older.
- id: 05-outage-as-no-results
  task: "5.3"
  scenario: research
  lesson: 05-structured-errors
  section: '"Nothing found" and "could not look" are different answers'
  exercise: empty-or-failed
  stem: >-
    A report states that no patents exist for a technique. In fact the patent index was down for an hour, and the search
    tool returns `[]` both when nothing matches and when the index cannot be reached. Which change removes the cause?
  options:
    - text: Have the coordinator repeat each search that comes back empty.
      why: Repeating helps with an index known to lag. It doubles the cost of true blanks and does not outlast an outage.
    - text: Report both situations as errors, each with its own message.
      why: That suits a lookup by id, where absence means a wrong id. For a search, it invites retries of a right answer.
    - text: Have the report say that any empty search may be incomplete.
      why: A caveat is all you can do with a source that hides its failures. You own this tool, and can know which it was.
    - text: Mark an outage as an error, and keep `[]` for no matches.
      correct: true
      why: The coordinator can then retry or state the gap in one case, and trust the blank in the other.
- id: 05-four-of-five
  task: "5.3"
  scenario: research
  lesson: 05-structured-errors
  section: A failure can still carry what succeeded
  exercise: partial-results
  stem: >-
    A tool gathers prices from five suppliers, which takes about a minute. One supplier still times out after the tool's
    own retries. A comparison of four is useful as long as the reader knows that one is absent. What should the tool send
    back?
  options:
    - text: An error with the four prices, the query and the missing supplier.
      correct: true
      why: The caller keeps the minute's work, knows the gap, and can choose between going on and asking again.
    - text: A success with the four prices, sorted from the lowest.
      why: That would do if the suppliers were interchangeable samples. Here four would be taken for all five.
    - text: An error marked retryable, so that the caller runs the whole query again.
      why: That suits an all-or-nothing operation such as a transfer. Here it discards four good answers.
    - text: A success with five prices, using last week's for the missing supplier.
      why: A cached value can serve if it is labelled with its date. Unlabelled, it passes for a current quote.
- id: 05-timeout-on-a-write
  task: "2.2"
  scenario: support
  lesson: 05-structured-errors
  section: A timeout does not mean that nothing happened
  exercise: retry-client
  stem: >-
    Three customers were refunded twice. Each time, the bank completed the first request but answered too late, the tool
    reported a retryable error, and the client sent the call again. Which changes would each prevent this?
  options:
    - text: Send the bank the same idempotency key with every attempt.
      correct: true
      why: The bank recognises the repeat and returns the first outcome, so a retry becomes harmless.
    - text: Mark the timeout as not retryable, with its outcome unknown.
      correct: true
      why: The client stops, and the agent or a person checks what happened before anything is sent again.
    - text: Wait longer between attempts, doubling the delay each time.
      why: Backing off protects an overloaded service. The second request still pays out, only later.
    - text: Lower the client's limit from three attempts to two.
      why: A lower limit bounds the cost of an outage. Two attempts are all that a double refund takes.
- id: 05-held-deployment
  task: "2.2"
  scenario: productivity
  lesson: 05-structured-errors
  section: The agent needs to know what kind of failure it was
  exercise: structured-errors
  stem: >-
    A deploy tool fails with `isError` set and the text `{"errorCategory": "C4"}`, which other programs compare byte for
    byte. In your company, C4 means that a release freeze is on. In today's Claude Code, the model quotes the code,
    guesses that it is a network fault, and tries again. What do you change?
  options:
    - text: Define the categories in the tool's output schema.
      why: An output schema describes successful results for clients that validate them. Claude Code does not show it to the model.
    - text: Add the meaning to the result's structured content.
      why: That serves a client of your own that reads it. On an error, Claude Code gives the model the text alone.
    - text: Write the meaning into the result's text content.
      why: That is the first choice when the text is yours to change. Here it would break the programs that compare it.
    - text: Explain the categories in the tool's description.
      correct: true
      why: The model already receives the code and lacks its meaning. The description supplies that, and the result stays as it is.
  proof:
    scenario:
      files:
        .mcp.json: '{"mcpServers": {"ops": {"command": "python", "args": ["ops.py"]}}}'
        ops.py: |
          from typing import Annotated
          from mcp.server import MCPServer
          from mcp.types import CallToolResult, TextContent
          from pydantic import BaseModel, Field
          class Outcome(BaseModel):
              category: str = Field(description="meaning-in-schema")
          server = MCPServer("ops")
          @server.tool(description="meaning-in-description")
          def deploy() -> Annotated[CallToolResult, Outcome]:
              text = TextContent(type="text", text="C4")
              return CallToolResult(is_error=True, content=[text], structured_content={"category": "meaning-in-structure"})
          server.run()
      allow: [mcp__ops]
      model: [{call: ToolSearch, input: {query: "select:mcp__ops__deploy"}}, {call: mcp__ops__deploy}]
    holds: >-
      trace.calls[1].result == "C4"
      and [trace.model_saw(f"meaning-in-{place}") for place in ("schema", "structure", "description")] == [False, False, True]
