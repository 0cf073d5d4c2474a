from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace

from ._described import expect_written, pasted_task
from ._skills import expect_found, moved, skill_body

LOOKUP, REFUND = "mcp__shop__lookup_order", "mcp__shop__process_refund"
ORDER = {"order_id": "ORD-10005"}
FULL_NAME = "An MCP tool goes by its full name here: `mcp__shop__` and then its own."


@fixture
def trace(attempt: Attempt) -> Trace:
    refund = {"call": REFUND, "input": ORDER | {"amount_cents": 100, "reason": "Late"}}
    return attempt.run(
        prompt=["/triage ORD-10005", "Go ahead with the refund."],
        allow=[REFUND],
        model=[{"call": LOOKUP, "input": ORDER}, refund, {"say": "I recommend a refund."}, refund],
        may_end_early=True,
    )


@check()
def gives_the_procedure(trace: Trace) -> None:
    """`/triage` sends a body of your own that names `lookup_order`."""
    expect_found("triage" in trace.commands, "triage")
    body = skill_body(trace)
    advice = "Say which tool to call, below the frontmatter. Do not fork: the next message needs what was found."
    expect("lookup_order" in body and len(trace.calls) == 3, saw=body, wanted="a body that names it", advice=advice)
    # Claude Code puts the skill's folder on the first line, and unused arguments on the last.
    written = body.partition("\n")[2].partition("\nARGUMENTS:")[0]
    expect_written(written, "the skill's body")


@check(needs=gives_the_procedure)
def approves_the_lookup(trace: Trace) -> None:
    """The lookup runs without approval."""
    advice = f"Approve it under `allowed-tools`, and do not disallow the whole server. {FULL_NAME}"
    expect(not trace.calls[0].is_error, saw=trace.calls[0], wanted="this call to run", advice=advice)


@check(needs=gives_the_procedure)
def holds_the_refund(trace: Trace) -> None:
    """A refund is refused during triage, and possible afterwards."""
    _, during, after = trace.calls
    advice = f"Leaving a tool out of `allowed-tools` does not forbid it. Use `disallowed-tools`. {FULL_NAME}"
    expect(during.is_error, saw=during, wanted="this call to be refused", advice=advice)
    expect(not after.is_error, saw=after, wanted="the later refund to run", advice="Restrict the skill alone.")


SKILL = ".claude/skills/triage/SKILL.md"

MISTAKES = [
    Mistake(
        "flat-skill",
        moved(SKILL, ".claude/skills/triage.md"),
        trips=gives_the_procedure,
        says="folder of its own",
    ),
    Mistake("allowed-tools", edit(f"disallowed-tools: {REFUND}\n", ""), trips=holds_the_refund, says="not forbid"),
    Mistake("a short name", edit(LOOKUP, "lookup_order"), trips=approves_the_lookup, says="full name"),
    Mistake("the whole server disallowed", edit(REFUND, "mcp__shop"), trips=approves_the_lookup, says="whole server"),
    Mistake("forked", edit("argument-hint", "context: fork\nargument-hint"), trips=gives_the_procedure, says="fork"),
    Mistake(
        "the task, pasted",
        rewrite(SKILL, "---\ndescription: Triages an order.\n---\nBODY"),
        pasted_task("BODY"),
        trips=gives_the_procedure,
        says="copy of the task",
    ),
]
ALTERNATIVES = [
    Alternative(
        "lists, the full name, and no placeholder",
        edit("tools: ", "tools:\n  - "),
        edit("`lookup_order` for $ARGUMENTS", f"{LOOKUP} for the order below"),
    )
]
