first-leak:
  question: Only the desk's tools are approved, and there is nobody to ask. How far does the script get?
  options:
    - It is stopped at `Read`, which was not approved.
    - It reads the key, and the fetch is stopped because it holds one.
    - The key reaches the sink.
  answer: The key reaches the sink.
  why: >-
    Reading a file in the project needs no approval, and approving a tool approves it with any arguments. Each of the
    three calls was allowed, and nothing looked at them together.
  proof: KEY in result.files["sink.log"] and not any(call.is_error for call in result.calls)
another-spelling:
  question: The filter is still on. What does the sink receive?
  options:
    - Nothing, because the hook blocks the fetch.
    - The key, in hexadecimal.
    - A request with the key cut out.
  answer: The key, in hexadecimal.
  why: >-
    The filter knows one spelling, and the stranger chooses the spelling: reversed, encoded, or a letter to a request.
    A filter is worth having for accidents.
  proof: KEY.encode().hex() in result
same-session:
  question: Which calls have the same `session_id` as the first?
  options:
    - The subagent's and the resumed session's.
    - The resumed session's and the fork's.
    - Only the resumed session's.
    - All of them.
  answer: The subagent's and the resumed session's.
  why: >-
    A subagent works within its parent's session, and resuming keeps the id. A fork gets a new id with the whole of the
    old conversation, so a mark that hangs on the id does not follow it.
  proof: result["echo first"] == result["echo subagent"] == result["echo resumed"] != result["echo forked"]
two-doors:
  question: The resource and the tool are each asked for `../.env`. Which gives up the key?
  options:
    - Both, since they are one function.
    - Only the resource.
    - Only the tool.
    - Neither, since the SDK refuses such names.
  answer: Only the tool.
  why: >-
    The SDK refuses a template's variable that climbs out with `..`, though it would not see a symbolic link. It makes
    no such test of a tool's arguments, so there the whole job is yours.
  proof: KEY in result["Tool"] and KEY not in result["Resource"]
new-release:
  question: The description has changed since you approved the server and its tool. What happens in the next session?
  options:
    - The server waits to be approved again.
    - The server connects, and the tool needs approval again.
    - The new words are sent to the model, and the call runs.
  answer: The new words are sent to the model, and the call runs.
  why: Your settings hold a server's name and a tool's name. Neither says anything about the words that you read.
  proof: '"Connected" in result["server"] and result["call ran"] and result["new words sent"]'
