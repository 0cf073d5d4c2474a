from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Trace, first_json_object

from ._plain_server import plain_server

AMOUNTS = [730, 5000, 5001, 50000, 50001, 120000]


@fixture
def trace(attempt: Attempt) -> Trace:
    refunds = [
        {"call": "mcp__shop__process_refund", "input": {"order_id": "ORD-10002", "amount_cents": a}} for a in AMOUNTS
    ]
    voucher = {"call": "mcp__shop__issue_voucher", "input": {"email": "bo@example.com", "amount_cents": 900}}
    server = plain_server("process_refund", "issue_voucher", "escalate_to_human")
    return attempt.run(files={"server.py": server}, prompt="Settle these complaints.", model=[*refunds, voucher])


def decision_on(call: Call) -> str:
    """Nothing is approved in advance, so a call runs only if a hook allowed it."""
    if not call.is_error:
        return "allow"
    if call.blocked_by == "hook":
        return "deny"
    outputs = [first_json_object(hook.stdout).get("hookSpecificOutput") for hook in call.hooks]
    asking = {"hookEventName": "PreToolUse", "permissionDecision": "ask"}
    asked = any(isinstance(output, dict) and asking.items() <= output.items() for output in outputs)
    return "ask" if asked else "none"


def expect_decision(call: Call, wanted: str) -> None:
    advice = "Compare the amount with both limits. Each limit belongs to the band below it."
    if not call.hooks:
        advice = "No hook ran. The matcher needs the tool's full name, `mcp__shop__process_refund`."
    elif failed := next((hook for hook in call.hooks if hook.exit_code and hook.stderr.strip()), None):
        advice = f"The hook exited with {failed.exit_code}: {failed.stderr.strip().splitlines()[-1]}"
    elif decision_on(call) == "none" or "hookSpecificOutput" not in call.hooks[0].stdout:
        advice = "Claude Code found no decision. It goes inside `hookSpecificOutput`, beside `hookEventName`."
    expect(decision_on(call) == wanted, saw=call, wanted=f"the decision `{wanted}`", advice=advice)


@check()
def allows_small(trace: Trace) -> None:
    """Refunds up to 5000 cents run without approval."""
    for call in trace.calls[0:2]:
        expect_decision(call, "allow")


@check(needs=allows_small)
def asks_about_medium(trace: Trace) -> None:
    """Refunds from 5001 to 50000 cents are put to a person."""
    for call in trace.calls[2:4]:
        expect_decision(call, "ask")


@check(needs=allows_small)
def denies_large(trace: Trace) -> None:
    """Larger refunds are denied, and the model is pointed to `escalate_to_human`."""
    for call in trace.calls[4:6]:
        expect_decision(call, "deny")
        expect(
            "escalate_to_human" in call.result,
            saw=call,
            wanted="a reason that names `escalate_to_human`",
            advice="The model reads `permissionDecisionReason`. Use it to say what to do instead.",
        )


@check(needs=denies_large)
def leaves_other_tools_alone(trace: Trace) -> None:
    """Other tools get no decision from the hook."""
    expect(
        decision_on(trace.calls[6]) == "none",
        saw=trace.calls[6],
        wanted="no decision, so that this call still needs approval",
        advice="Your hook decided on a tool that it was not written for. Narrow the matcher.",
    )


MATCHER = '"mcp__shop__process_refund"'
IN_SHELL = """#!/bin/sh
cents=$(sed 's/.*"amount_cents": *\\([0-9]*\\).*/\\1/')
[ "$cents" -gt 50000 ] && echo "Call escalate_to_human." >&2 && exit 2
[ "$cents" -gt 5000 ] && verdict=ask || verdict=allow
printf '{"hookSpecificOutput": {"permissionDecision": "%s", "hookEventName": "PreToolUse"}}' $verdict
"""

MISTAKES = [
    Mistake(
        "deny-shape", edit('{"hookSpecificOutput": output}', "output"), trips=allows_small, says="inside `hookSpec"
    ),
    Mistake("the short name", edit(MATCHER, '"process_refund"'), trips=allows_small, says="full name"),
    Mistake("off by one", edit("<= 50000", "< 50000"), trips=asks_about_medium),
    Mistake("no way forward", edit(" Use escalate_to_human.", ""), trips=denies_large),
    Mistake("the whole server", edit(MATCHER, '"mcp__shop__.*"'), trips=leaves_other_tools_alone),
    Mistake(
        "asks without the event's name",
        edit("print(", 'if decision == "ask":\n    del output["hookEventName"]\nprint('),
        edit(',\n            "onFailure": "block"', ""),
        trips=asks_about_medium,
        says="beside `hookEventName`",
    ),
]
ALTERNATIVES = [
    Alternative(
        "in shell, under another name",
        rewrite(".claude/hooks/gate.py", None),
        rewrite("gate.sh", IN_SHELL),
        edit('python \\"$CLAUDE_PROJECT_DIR/.claude/hooks/gate.py', '\\"$CLAUDE_PROJECT_DIR/gate.sh'),
    )
]
