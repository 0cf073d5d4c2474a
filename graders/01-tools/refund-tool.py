from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Server

from ._shop import UNSEEN_ORDERS, offered


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


def stored(server: Server) -> list[list[object]]:
    code = "import shop; [list(row.values())[1:] for row in shop.query('SELECT * FROM refunds')]"
    return server.sandbox.python(code).value


def expect_refusal(server: Server, order_id: str, amount_cents: float, advice: str) -> None:
    before = stored(server)
    reply = server.call("process_refund", order_id=order_id, amount_cents=amount_cents, reason="test")
    if "error" in reply.text.lower() and reply.ok:
        advice = "A returned value counts as success, whatever it says. Raise `ToolError`."
    expect(not reply.ok, saw=reply, wanted="a result marked as an error", advice=advice)
    expect(
        stored(server) == before,
        tried=reply.asked,
        saw="an error, but the refund is in the database",
        wanted="nothing stored",
        advice="Make every check before you call `shop.record_refund`.",
    )


@check()
def stores_a_refund(server: Server) -> None:
    """A valid refund is stored and returned."""
    offered(server, "process_refund", "order_id", "amount_cents", "reason")
    reply = server.call("process_refund", order_id="ORD-73116", amount_cents=2300, reason="Warped")
    expect(
        reply.ok and all(fact in reply.text for fact in ("ORD-73116", "2300", "Warped")),
        saw=reply,
        wanted="the refund, with its order, amount and reason",
        advice="Return what `record_refund` returns.",
    )
    expect(
        (rows := stored(server)) == [["ORD-73116", 2300, "Warped"]],
        tried=reply.asked,
        saw=f"the refunds table holds {rows}",
        wanted="one row, for this refund",
        advice="Call `shop.record_refund` once, with the three arguments in order.",
    )


@check(needs=stores_a_refund)
def refuses_nonsense(server: Server) -> None:
    """An unknown order is refused, and so is an amount that is not a whole number above zero."""
    expect_refusal(server, "ORD-99999", 100, "`shop.get_order` returns `None` for an unknown order.")
    for amount in (0, -500, 12.5):
        expect_refusal(server, "ORD-73115", amount, "`Annotated[int, Field(gt=0)]` puts this rule in the schema.")


@check(needs=stores_a_refund)
def keeps_within_the_total(server: Server) -> None:
    """Refunds can add up to the order's total and no further, and there is no other tool."""
    expect_refusal(
        server, "ORD-73116", 3701, "This order cost 6000, and 2300 is already refunded. Count earlier refunds."
    )
    advice = "Allow any amount from 1 cent up to exactly what is left."
    for amount in (3699, 1):
        reply = server.call("process_refund", order_id="ORD-73116", amount_cents=amount, reason="The rest")
        expect(reply.ok, saw=reply, wanted="a refund, since it stays within the total", advice=advice)
    names = [tool.name for tool in server.tools()]
    advice = "Another tool can go round these limits. Take `@server.tool()` off your helpers."
    expect(len(names) == 1, tried="tools/list", saw=", ".join(names), wanted="`process_refund` alone", advice=advice)


@check(needs=stores_a_refund)
def works_in_claude_code(attempt: Attempt) -> None:
    """Claude Code starts the server as `shop` and gets a refund through it."""
    refund = {"order_id": "ORD-10003", "amount_cents": 2800, "reason": "Torn"}
    trace = attempt.run(
        prompt="Refund the torn apron.",
        allow=["mcp__shop"],
        model=[{"call": "mcp__shop__process_refund", "input": refund}],
    )
    expect(
        trace.connected("shop"),
        saw=", ".join(f"{server.name}: {server.status}" for server in trace.servers) or "no servers",
        wanted="a connected server called `shop`",
        advice="In `.mcp.json`, `shop` goes inside `mcpServers`. `command` is the program alone, and `args` is a list.",
    )
    call = trace.calls[0]
    expect(not call.is_error, saw=call, wanted="the refund", advice="Does `.mcp.json` start your `server.py`?")


MISTAKES = [
    Mistake("never runs", edit("server.run()", ""), trips=stores_a_refund, says="run()"),
    Mistake("returns its errors", edit("raise ToolError(", "return dict(error="), trips=refuses_nonsense, says="Raise"),
    Mistake("negative amounts", edit("Annotated[int, Field(gt=0)]", "int"), trips=refuses_nonsense),
    Mistake("forgets earlier refunds", edit(" - shop.refunded_cents(order_id)", ""), trips=keeps_within_the_total),
    Mistake("off by one", edit("> remaining", ">= remaining"), trips=keeps_within_the_total),
    Mistake("no mcpServers", edit('"mcpServers"', '"servers"'), trips=works_in_claude_code),
    Mistake(
        "a trailing comma", edit('["server.py"]}', '["server.py"]},'), trips=works_in_claude_code, says="not valid JSON"
    ),
    Mistake("refuses one cent", edit("gt=0", "gt=1"), trips=keeps_within_the_total, says="from 1 cent"),
    Mistake(
        "an unchecked tool too",
        edit("server.run()", "server.tool()(shop.record_refund)\nserver.run()"),
        trips=keeps_within_the_total,
        says="go round",
    ),
    Mistake(
        "returns the amount alone",
        edit(
            "shop.record_refund(order_id, amount_cents, reason)",
            'shop.record_refund(order_id, amount_cents, reason)["amount_cents"]',
        ),
        edit("-> dict", "-> int"),
        trips=stores_a_refund,
    ),
]
ALTERNATIVES = [
    Alternative(
        "checks in the body, and python3",
        edit("Annotated[int, Field(gt=0)]", "int"),
        edit("if amount_cents > remaining", "if not 0 < amount_cents <= remaining"),
        rewrite(".mcp.json", '{"mcpServers":{"shop":{"args":["./server.py"],"type":"stdio","command":"python3"}}}\r\n'),
    )
]
