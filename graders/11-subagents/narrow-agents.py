from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, delegate, read, write

from ._delegation import calls_by, expect_tools

LOOKUP, REFUND = "mcp__shop__lookup_order", "mcp__shop__process_refund"
ORDER = {"order_id": "ORD-10005"}
WRONG_KEY = "An agent's key is `tools`. `allowedTools` and `allowed-tools` are ignored, which leaves it every tool."


@fixture
def trace(attempt: Attempt) -> Trace:
    refund = {"call": REFUND, "input": ORDER | {"amount_cents": 100, "reason": "Late"}}
    return attempt.run(
        prompt="Audit the code, and answer Chidi.",
        allow=["Write", "mcp__shop"],
        model=[delegate("auditor", "Review shop.py."), delegate("reply-writer", "Write about ORD-10005.")],
        agents={
            "auditor": [read("shop.py"), write("fixed.py")],
            "reply-writer": [{"call": LOOKUP, "input": ORDER}, refund],
        },
    )


@check()
def narrows_the_auditor(trace: Trace) -> None:
    """The auditor can read and search, and no more."""
    _, writing = calls_by(trace, "auditor", 2)
    expect(writing.is_error, saw=writing, wanted="this call to be refused", advice=WRONG_KEY)
    advice = "List what it may use, under `tools`. Forbidding a few leaves it the rest."
    expect_tools(trace, "auditor", {"Read", "Grep", "Glob"}, advice)


@check()
def narrows_the_writer(trace: Trace) -> None:
    """The writer can read and look an order up, and cannot refund."""
    lookup, refund = calls_by(trace, "reply-writer", 2)
    expect(not lookup.is_error, saw=lookup, wanted="this call to run", advice=f"Its full name is `{LOOKUP}`.")
    advice = "`mcp__shop` is the whole server. Under `tools`, name the one tool that it needs."
    expect(refund.is_error, saw=refund, wanted="this call to be refused", advice=advice)
    expect_tools(trace, "reply-writer", {"Read", LOOKUP}, "List those two under `tools`, and no others.")


SEARCHING = "tools: Read, Grep, Glob"

MISTAKES = [
    Mistake("agent-tools-key", edit(SEARCHING, "allowedTools: Read"), trips=narrows_the_auditor, says="key is `tools`"),
    Mistake("a skill's key", edit(SEARCHING, "allowed-tools: Read"), trips=narrows_the_auditor, says="are ignored"),
    Mistake("a few forbidden", edit(SEARCHING, "disallowedTools: Write, Edit"), trips=narrows_the_auditor, says="rest"),
    Mistake("the whole server", edit(LOOKUP, "mcp__shop"), trips=narrows_the_writer, says="whole server"),
    Mistake("cut short", edit(SEARCHING, f"{SEARCHING}\nmaxTurns: 1"), trips=narrows_the_auditor, says="early"),
    Mistake("a short name", edit(LOOKUP, "lookup_order"), trips=narrows_the_writer, says="full name"),
]
ALTERNATIVES = [
    Alternative("the server less one tool", edit(LOOKUP, f"mcp__shop\ndisallowedTools: {REFUND}")),
    Alternative("a YAML list", edit(SEARCHING, "tools:\n  - Glob\n  - Grep\n  - Read")),
]
