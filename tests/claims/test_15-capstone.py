"""What lesson 15 says and its cells do not assert."""

import json

import pytest
from helpers import exercise

from archlab.sandbox import delegate, run

pytestmark = pytest.mark.full

DESK = exercise("support-desk")
TOKEN = {"SHOP_PAYMENTS_TOKEN": "made-up-demo-token"}
DELEGATE = delegate("order-investigator")


def lookup(order_id):
    return {"call": "mcp__shop__lookup_order", "input": {"order_id": order_id}}


def refund(cents):
    return {"call": "mcp__shop__process_refund", "input": {"order_id": "ORD-10001", "amount_cents": cents}}


@pytest.mark.parametrize("earlier", ["support-server", "support-workspace"])
def test_the_given_parts_are_the_earlier_solutions(earlier):
    solution = exercise(earlier).solution
    assert {path: DESK.given.get(path) for path in solution} == solution


@pytest.mark.parametrize("with_hooks", [True, False])
def test_the_hook_blocks_the_first_refund_and_the_server_the_last(with_hooks):
    trace = run(
        files=DESK.given | (DESK.solution if with_hooks else {}),
        env=TOKEN,
        allow=["mcp__shop", "Agent"],
        model=[refund(500), DELEGATE, refund(500), refund(4500)],
        agents={"*": [lookup("ORD-10001")]},
    )
    first, second, third = (call for call in trace.calls if call.tool.endswith("process_refund"))
    assert first.is_error == with_hooks
    assert not second.is_error
    assert third.is_error and "business" in third.result


def test_a_subagent_shares_the_session_id_and_clear_changes_it():
    note = "import json, sys; print(json.load(sys.stdin)['session_id'], file=open('seen.txt', 'a'))"
    group = {"matcher": "mcp__shop__.*", "hooks": [{"type": "command", "command": "python note.py"}]}
    trace = run(
        files=DESK.given | {"note.py": note, ".claude/settings.json": json.dumps({"hooks": {"PostToolUse": [group]}})},
        prompt=["One.", "/clear", "Two."],
        allow=["mcp__shop", "Agent"],
        model=[lookup("ORD-10001"), DELEGATE, {"say": "Done."}, lookup("ORD-10004")],
        agents={"*": [lookup("ORD-10003")]},
    )
    main, subagent, cleared = trace.files["seen.txt"].split()
    assert main == subagent != cleared


def test_a_tool_error_goes_to_the_failure_event():
    group = [{"hooks": [{"type": "command", "command": "true"}]}]
    settings = json.dumps({"hooks": {"PostToolUse": group, "PostToolUseFailure": group}})
    trace = run(
        files=DESK.given | {".claude/settings.json": settings},
        allow=["mcp__shop"],
        model=[lookup("ORD-10001"), lookup("ORD-99999")],
    )
    assert [hook.event for hook in trace.hooks] == ["PostToolUse", "PostToolUseFailure"]
