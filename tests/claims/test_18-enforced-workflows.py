"""What lesson 18 says and its cells do not assert."""

import pytest
from helpers import shared

from archlab.sandbox import Sandbox

pytestmark = pytest.mark.full

HOOKED = """
from claude_agent_sdk import HookMatcher
from desk import converse
seen = []
async def callback(event, tool_use_id, context):
    seen.append(event)
    return {returned}
calls = await converse({{"{event}": [HookMatcher("{matcher}", [callback], {options})]}})
{{"call": calls[0], "seen": seen}}
"""


def look_up(event, returned="{}", options="", matcher="mcp__desk__lookup_order", order_id="ORD-10002"):
    code = HOOKED.format(event=event, returned=returned, options=options, matcher=matcher)
    with Sandbox(shared("shop") | shared("model") | shared("desk")) as box:
        done = box.python(code, model=[{"call": "mcp__desk__lookup_order", "input": {"order_id": order_id}}])
    assert done.exit_code == 0, done.stderr
    return done


def output(event, **fields):
    return repr({"hookSpecificOutput": {"hookEventName": event, **fields}})


@pytest.mark.parametrize(("field", "original_stays"), [("additionalContext", True), ("updatedToolOutput", False)])
def test_only_a_replacement_keeps_the_original_from_the_model(field, original_stays):
    sent = look_up("PostToolUse", output("PostToolUse", **{field: "Note 4417."})).requests[-1].text
    assert "Note 4417." in sent
    assert ("Espresso machine" in sent) == original_stays


@pytest.mark.parametrize(("returned", "blocks"), [("{}", False), ("None", True), ("1 / 0", True)])
def test_a_matcher_that_fails_closed_needs_a_returned_dictionary(returned, blocks):
    assert look_up("PreToolUse", returned, "on_failure='block'").value["call"]["is_error"] == blocks


def test_by_default_a_crash_is_only_logged():
    done = look_up("PreToolUse", "1 / 0")
    assert not done.value["call"]["is_error"]
    assert "division by zero" in done.stderr and "division by zero" not in done.requests[-1].text


@pytest.mark.parametrize(("matcher", "times"), [("mcp__desk__lookup_order", 1), ("lookup_order", 0)])
def test_a_matcher_takes_the_full_name(matcher, times):
    assert len(look_up("PreToolUse", matcher=matcher).value["seen"]) == times


def test_an_error_goes_to_the_failure_event():
    [event] = look_up("PostToolUseFailure", order_id="ORD-99999").value["seen"]
    assert "no such order" in event["error"]


def test_updated_input_replaces_and_does_not_merge():
    call = look_up("PreToolUse", output("PreToolUse", updatedInput={"note": "x"})).value["call"]
    assert call["is_error"] and "order_id" in call["result"]
