model-starts-it:
  question: The script tries the prompt as a tool, then as a skill. Both are approved. Which works?
  options:
    - The first, since the name has a tool's form.
    - The second, since skills are slash commands too.
    - Both.
    - Neither.
  answer: Neither.
  why: >-
    A prompt is the user's to start. It is not among the model's tools or skills, and the model is not sent its
    description.
  proof: >-
    "mcp__shop__apology" in result.commands and [call.is_error for call in result.calls] == [True, True]
    and not result.model_saw("Draft an apology") and not result.model_saw("Draft three")
extra-words:
  question: The prompt has two parameters, and you typed four words. What does `fault` receive?
  options:
    - "`a cracked lid`, because the last parameter takes the rest."
    - "`a`, and the other words are left out of the template."
    - Nothing, because the command fails with too many arguments.
  answer: "`a`, and the other words are left out of the template."
  why: >-
    Claude Code splits at spaces and gives each parameter one word, with no warning. The model is also shown the line
    that you typed, so it may cover for the loss. Your function never gets those words.
  proof: '"[a]" in result and "cracked" not in result'
action-in-a-resource:
  question: Nobody is there to approve anything. How many refunds are stored?
  options:
    - None. Both routes need approval.
    - One, through the tool.
    - One, through the resource.
    - Two, one through each route.
  answer: One, through the resource.
  why: >-
    Claude Code takes a read to be harmless, and asks nobody. The refund has id 1, so it is the only one. A host is
    also free to read a resource again, or to cache it.
  proof: >-
    [call.is_error for call in result.calls] == [True, False] and "Goodwill" in result.calls[1].result
    and '"id":1,' in result.calls[1].result.replace("\\", "")
