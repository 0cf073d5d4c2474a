"""Running an answer that calls the Messages API, so that a refusal reaches the report with advice."""

import textwrap
from typing import Any

from archlab.grading import Attempt, Stopped, expect
from archlab.sandbox import Command, Sandbox

# An uncaught refusal would end the run before its requests could be read. `except*` sees into task groups too.
GUARDED = """
import anthropic
try:
{code}
except* anthropic.BadRequestError as refused:
    outcome = f"(it raised {{refused.exceptions[0]!r}})"
outcome
"""
ADVICE_BY_RULE = {
    "result-without-call": (
        "The API remembers nothing. Append the whole `reply.content` as an assistant message before the results."
    ),
    "call-without-result": (
        "A reply can hold several calls. Answer every one with a `tool_result`, in the user message that follows it."
    ),
    "result-not-text": "A result's `content` is text, such as `json.dumps(...)`.",
    "result-not-first": "Put the results first in their message, and any text after them.",
    "result-repeated": "Give each result the `id` of its own call, and send it once.",
    "wrong-role": "The model's reply goes in an `assistant` message, and results go in a `user` message.",
    "empty-error": "Say what went wrong in the result's `content`. The model has nothing else to go on.",
    "empty-content": "Leave out a message or a text block that has nothing in it.",
    "unknown-key": "The API ignores no key. Remove this one, or move it to where it belongs.",
    "prefix-changed": (
        "A thinking block is valid only after the `system`, `tools` and messages that it was written for. "
        "Within one history, keep those as they were, and only add at the end."
    ),
    "thinking-edited": "Send `reply.content` back as it came, with its thinking block untouched.",
    "thinking-setting": "The course's model always decides for itself how much to think. Leave `thinking` out.",
    "sampling": "The course's model takes no sampling parameters. Leave them out.",
    "prefill": "A last turn from the assistant is a prefill, which this model refuses. End with the user's turn.",
    "forced-tool": (
        "`MODEL` refuses a forced `tool_choice`. Leave it at `auto`, or, where the task asks you to force a tool, "
        "use `FORCING_MODEL` from `course_model`."
    ),
    "forced-tool-absent": "A request can force only a tool that is in its own `tools`.",
    "strict-schema": (
        "Strict mode takes only part of JSON Schema. Use `anyOf` for `oneOf`, close every object with "
        "`additionalProperties`, and check ranges and lengths in your own code."
    ),
}
GENERAL_ADVICE = "The real API would refuse this request too. The message names the part to correct."
THINKING_ADVICE = "A reply may start with a thinking block. Pick blocks by their `type`, never by their position."


def use_api(place: Attempt | Sandbox, code: str, *, tried: str, **options: Any) -> Command:
    """Run code whose last line is an expression. A request that the API refuses fails the check."""
    *lines, last = code.strip().splitlines()
    guarded = GUARDED.format(code=textwrap.indent("\n".join([*lines, f"outcome = {last}"]), "    "))
    try:
        done = place.python(guarded, tried=tried, **options)
    except Stopped as crash:
        misread = "ThinkingBlock" in crash.detail
        expect(not misread, tried=tried, saw=str(crash), wanted="code that reads past thinking", advice=THINKING_ADVICE)
        raise
    for number, request in enumerate(done.requests, 1):
        expect(
            not request.refusal,
            tried=tried,
            saw=f"HTTP 400 for request {number}: {request.refusal}",
            wanted="requests that the API accepts",
            advice=ADVICE_BY_RULE.get(request.broken_rule, GENERAL_ADVICE),
        )
    return done
