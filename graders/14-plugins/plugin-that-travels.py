from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace

from ._automation import lost_script
from ._plugins import SECOND_REPOSITORY, expect_plugin_server, expect_valid

REFUND = "mcp__plugin_shop-support_shop__process_refund"


@fixture
def trace(attempt: Attempt) -> Trace:
    box = attempt.sandbox()
    expect_valid(box, "kit")
    return box.claude(
        folder=SECOND_REPOSITORY,
        args=["--plugin-dir", "{project}/kit"],
        prompt="Refund these two.",
        allow=[REFUND],
        model=[{"call": REFUND, "input": {"order_id": "ORD-10002", "amount_cents": cents}} for cents in (730, 61234)],
    )


@check()
def connects(trace: Trace) -> None:
    """The server connects in a second repository."""
    expect_plugin_server(trace, "plugin:shop-support:shop")


@check(needs=connects)
def enforces_the_limit(trace: Trace) -> None:
    """`limit.py` blocks a large refund there, and lets a small one through."""
    small, large = trace.calls
    advice = "Let `limit.py` decide."
    if not large.hooks:
        advice = "No hook ran. In a plugin, a tool's name holds the plugin's name too: see the call above."
    elif lost_script(large.hooks):
        advice = "The script was not found. It is under `${CLAUDE_PLUGIN_ROOT}`, which needs double quotes."
    blocked = large.is_error and "needs a supervisor" in large.result
    expect(blocked, saw=large, wanted="this call to be blocked, with the message of `limit.py`", advice=advice)
    expect(not small.is_error, saw=small, wanted="this refund to run", advice=advice)


ROOT, HOOKS = "${CLAUDE_PLUGIN_ROOT}", "kit/hooks/hooks.json"

MISTAKES = [
    Mistake("a relative server", edit(f"{ROOT}/", "", "kit/.mcp.json"), trips=connects, says="did not start"),
    Mistake("no braces", edit(ROOT, "$CLAUDE_PLUGIN_ROOT", "kit/.mcp.json"), trips=connects, says=ROOT),
    Mistake("the old name", edit(REFUND, "mcp__shop__process_refund"), trips=enforces_the_limit, says="No hook ran"),
    Mistake("the user's project", edit(ROOT, "$CLAUDE_PROJECT_DIR", HOOKS), trips=enforces_the_limit, says="not found"),
    Mistake("an unquoted root", edit('\\"', "", HOOKS), trips=enforces_the_limit, says="double quotes"),
]
ALTERNATIVES = [
    Alternative("a pattern for both names", edit(REFUND, "mcp__.*__process_refund")),
    Alternative(
        "no shell", edit(f'"python \\"{ROOT}/hooks/limit.py\\""', f'"python", "args": ["{ROOT}/hooks/limit.py"]')
    ),
]
