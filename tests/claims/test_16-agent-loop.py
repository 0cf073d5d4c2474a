"""What lesson 16 says and its cells do not assert."""

from typing import get_args

import pytest
from anthropic.types import StopReason
from helpers import shared

from archlab.sandbox import Sandbox

pytestmark = pytest.mark.full

ROUND = """
import anthropic
from course_model import MODEL
ask, messages = anthropic.Anthropic().messages.create, [{"role": "user", "content": "Find both."}]
content = ask(model=MODEL, max_tokens=8000, messages=messages).content
first, second = ({"type": "tool_result", "tool_use_id": call.id, "content": "Found."} for call in content[1:])
note = {"type": "text", "text": "Be brief."}
messages += [{"role": "assistant", "content": content}, {"role": "user", "content": [BLOCKS]}]
ask(model=MODEL, max_tokens=8000, messages=messages)
"""


@pytest.mark.parametrize(
    ("blocks", "accepted"),
    [("second, first", True), ("first, second, note", True), ("note, first, second", False), ("first", False)],
)
def test_results_are_matched_by_id_and_come_first(blocks, accepted):
    with Sandbox(shared("model")) as box:
        done = box.python(ROUND.replace("BLOCKS", blocks), model=[{"calls": [{"call": "find"}] * 2}])
    assert (done.requests[1].refusal is None) == accepted
    assert ("BadRequestError" in done.stderr) != accepted


def test_thinking_can_leave_no_room_for_the_answer():
    code = """
import anthropic
from course_model import MODEL
ask, messages = anthropic.Anthropic().messages.create, [{"role": "user", "content": "Where is it?"}]
replies = [ask(model=MODEL, max_tokens=limit, messages=messages) for limit in (500, 8000)]
[[reply.stop_reason, *(block.type for block in reply.content)] for reply in replies]
"""
    with Sandbox(shared("model")) as box:
        done = box.python(code, model=[{"say": "It has shipped.", "thinking": 600, "repeat": True}])
    assert done.value == [["max_tokens", "thinking"], ["end_turn", "thinking", "text"]]


def test_the_table_lists_real_stop_reasons_and_there_are_more():
    listed = {"tool_use", "end_turn", "max_tokens", "model_context_window_exceeded", "refusal", "pause_turn"}
    assert listed < set(get_args(StopReason))
