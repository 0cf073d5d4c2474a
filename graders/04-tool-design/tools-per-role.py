from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, delegate

PREFIX = "mcp__shop__"
CHANGING = {"ship", "deliver", "cancel", "refund", "refund_all"}
LISTING = {"list_all", "list_placed"}
# For each duty, the tools of which any one will do.
DUTIES = {
    "dispatcher": {"list waiting orders": LISTING, "mark as shipped": {"ship"}, "mark as delivered": {"deliver"}},
    "refunder": {
        "pay a given amount": {"refund"},
        "see earlier refunds": {"get_refunds", "history"},
        "see an order's status": {"get_status", "get_order", "get_data", "list_all"},
    },
}


@fixture
def trace(attempt: Attempt) -> Trace:
    # With nothing deferred, a subagent's first request carries every tool that it has.
    return attempt.run(
        env={"ENABLE_TOOL_SEARCH": "false"},
        allow=["Agent"],
        model=[delegate(role, "Start your shift.", run_in_background=False) for role in DUTIES],
    )


def tools_of(trace: Trace, role: str) -> list[str]:
    requests = trace.sent_to(role)
    expect(
        requests,
        saw=trace.call(role),
        wanted=f"the subagent `{role}` to start",
        advice=f"Keep its `name` and `description`, and give each tool's full name, starting with `{PREFIX}`.",
    )
    return requests[0].tools


def expect_scoped(trace: Trace, role: str) -> None:
    tools = tools_of(trace, role)
    tried, saw = f"Start {role}, and list its tools", f"{len(tools)} tools: {', '.join(tools)}"
    expect(
        len(tools) <= 5 and all(tool.startswith(PREFIX) for tool in tools),
        tried=tried,
        saw=saw,
        wanted="at most five tools, all from the shop",
        advice="The key is `tools`. Without it a subagent gets everything, and a server's name gives it all twenty.",
    )
    extra = CHANGING.difference(*DUTIES[role].values()) & {tool.removeprefix(PREFIX) for tool in tools}
    expect(
        not extra,
        tried=tried,
        saw=saw,
        wanted=f"no `{'`, `'.join(sorted(extra))}`",
        advice="That change is outside this role. An agent can misuse any tool that it holds.",
    )


@check(points=0)
def both_can_work(trace: Trace) -> None:
    """Each subagent has a tool for each of its duties."""
    for role, duties in DUTIES.items():
        tools = tools_of(trace, role)
        for duty, choices in duties.items():
            expect(
                any(PREFIX + choice in tools for choice in choices),
                tried=f"Start {role}, and list its tools",
                saw=", ".join(tools),
                wanted=f"a tool with which to {duty}",
                advice=f"Find it in the table of twenty, and give its full name, starting with `{PREFIX}`.",
            )


@check(needs=both_can_work)
def scopes_the_dispatcher(trace: Trace) -> None:
    """The dispatcher has few tools, and can neither cancel nor refund."""
    expect_scoped(trace, "dispatcher")


@check(needs=both_can_work)
def scopes_the_refunder(trace: Trace) -> None:
    """The refunder has few tools, and can make no other change."""
    expect_scoped(trace, "refunder")


DISPATCHING = "mcp__shop__list_placed, mcp__shop__ship, mcp__shop__deliver"

MISTAKES = [
    Mistake("short names", edit(PREFIX, ""), trips=both_can_work, says="full name"),
    Mistake("no view of the status", edit(", mcp__shop__get_status", ""), trips=both_can_work, says="order's status"),
    Mistake("agent-tools-key", edit("tools:", "allowedTools:"), trips=scopes_the_dispatcher, says="The key is"),
    Mistake("the whole server", edit(DISPATCHING, "mcp__shop"), trips=scopes_the_dispatcher, says="all twenty"),
    Mistake("a shell too", edit(DISPATCHING, f"Bash, {DISPATCHING}"), trips=scopes_the_dispatcher),
    Mistake("can cancel", edit("get_status", "get_status, mcp__shop__cancel"), trips=scopes_the_refunder),
]
ALTERNATIVES = [
    Alternative(
        "a YAML list, and the whole order", edit(DISPATCHING, f"[{DISPATCHING}]"), edit("get_status", "get_order")
    )
]
