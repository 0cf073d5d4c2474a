"""The error convention of lesson 05."""

from typing import Any

from archlab.grading import expect
from archlab.sandbox import Reply


def expect_error(reply: Reply, category: str, retryable: bool) -> dict[str, Any]:
    """The error's fields, which have to be in its text."""
    expect(
        reply.is_error,
        saw=reply,
        wanted="a result marked as an error",
        advice="A returned value counts as success, whatever is in it. How else can a function end?",
    )
    advice = "Make the message JSON: `ToolError(json.dumps({...}))`. `str()` of a dictionary is not JSON."
    if reply.structured:
        advice = "On an error, Claude Code drops `structuredContent`. The fields have to be in the text."
    elif "File " in reply.logged:
        advice = "This exception was not a `ToolError`, so its message was withheld. Catch it, and raise your own."
    fields = reply.data
    expect(fields, saw=reply, wanted="a JSON object in the error's text", advice=advice)
    expect(
        fields.get("errorCategory") == category,
        saw=reply,
        wanted=f'`"errorCategory": "{category}"`',
        advice="Choose the category by what the agent should do next. The lesson's table has the four.",
    )
    expect(
        fields.get("isRetryable") is retryable,
        saw=reply,
        wanted=f'`"isRetryable": {str(retryable).lower()}`, as a boolean',
        advice="Could the same call, unchanged, succeed in a moment?",
    )
    message = fields.get("message")
    expect(
        isinstance(message, str) and message.strip(),
        saw=reply,
        wanted="a `message`",
        advice="The category says what kind of failure it is. The message says what happened.",
    )
    return fields
