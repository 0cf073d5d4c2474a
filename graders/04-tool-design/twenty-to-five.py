import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._described import expect_description
from ._shop import UNSEEN_ORDERS, offered

NAMES = ["list_refunds", "lookup_order", "process_refund", "search_orders", "set_order_status"]
TARGETS = {"shipped": "ship", "delivered": "deliver", "cancelled": "cancel"}
MALFORMED_IDS = ["10001", "ORD-1000", "ORD-100011", "#ORD-10001", "ORD-ABCDE"]
# For each tool that takes an order id, the rest of a valid call.
OTHER_ARGUMENTS: dict[str, dict[str, object]] = {
    "list_refunds": {},
    "lookup_order": {},
    "process_refund": {"amount_cents": 1, "reason": "Bent"},
    "set_order_status": {"status": "shipped"},
}
SEARCHES = [
    ("`list_all`", {}),
    *((f"`list_{status}`", {"status": status}) for status in ("placed", *TARGETS)),
    ("`find`", {"email": "eve@example.com"}),
    ("`search`", {"item": "kettle"}),
    ("two filters together", {"email": "eve@example.com", "status": "delivered"}),
    ("two filters together", {"status": "delivered", "item": "le"}),
    ("two filters together", {"email": "ada@example.com", "item": "le"}),
]


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


@check(points=0)
def offers_five(server: Server) -> None:
    """There are exactly the five tools."""
    tools = server.tools()
    expect(
        sorted(tool.name for tool in tools) == NAMES,
        tried="tools/list",
        saw=", ".join(tool.name for tool in tools) or "no tools",
        wanted=", ".join(NAMES),
        advice="Publish these five functions with `@server.tool()`, and no others.",
    )


@check(needs=offers_five)
def describes_them(server: Server) -> None:
    """Each tool has a description."""
    for tool in server.tools():
        expect_description(tool.description, tool)


@check(needs=offers_five)
def keeps_the_lookups(server: Server) -> None:
    """Every old way of finding an order still works."""
    reply = server.call("lookup_order", order_id="ORD-73115")
    for fact in ("Copper kettle", "eve@example.com", "shipped", "8700", "2026-09-26"):
        expect(fact in reply.text, saw=reply, wanted=f"the order, with {fact}", advice="Return the whole order.")
    code = f"import backoffice; [[o['id'] for o in backoffice.orders(**filters)] for _, filters in {SEARCHES}]"
    for (old, filters), wanted in zip(SEARCHES, server.sandbox.python(code).value, strict=True):
        reply = server.call("search_orders", **filters)
        expect(
            reply.ok and set(re.findall(r"ORD-\d{5}", reply.text)) == set(wanted),
            saw=reply,
            wanted=", ".join(wanted),
            advice=f"This call stands for {old}. Each filter is optional, and has to be passed on to `backoffice`.",
        )


@check(needs=offers_five)
def keeps_the_refunds(server: Server) -> None:
    """Refunds can be paid, and listed for one order or for all."""
    for order_id, amount, reason in [("ORD-73115", 8700, "Leaks"), ("ORD-73116", 1, "Scratched")]:
        reply = server.call("process_refund", order_id=order_id, amount_cents=amount, reason=reason)
        expect(reply.ok, saw=reply, wanted="a refund", advice="Pass all three arguments to `backoffice.refund`.")
    for arguments, reasons in [({"order_id": "ORD-73115"}, ["Leaks"]), ({}, ["Leaks", "Scratched"])]:
        reply = server.call("list_refunds", **arguments)
        expect(
            [reason for reason in ("Leaks", "Scratched") if reason in reply.text] == reasons,
            saw=reply,
            wanted=f"the refunds that the check paid with these reasons: {', '.join(reasons)}",
            advice="`get_refunds` listed one order's refunds, and `history` listed them all. Keep both.",
        )
    reply = server.call("process_refund", order_id="ORD-73115", amount_cents=100, reason="Again")
    expect(not reply.ok, saw=reply, wanted="an error: nothing is left", advice="`backoffice.refund` has this rule.")


@check(needs=offers_five)
def keeps_the_changes(server: Server) -> None:
    """An order can be shipped, delivered and cancelled."""
    orders = dict(zip(TARGETS, ["ORD-10004", "ORD-10002", "ORD-73115"], strict=True))
    replies = [server.call("set_order_status", order_id=orders[status], status=status) for status in TARGETS]
    stored = server.sandbox.python(f"import shop; [shop.get_order(o)['status'] for o in {list(orders.values())}]").value
    for (status, old), reply, now in zip(TARGETS.items(), replies, stored, strict=True):
        expect(now == status, saw=reply, wanted=f"the order stored as {status}", advice=f"This stands for `{old}`.")


@check(needs=offers_five)
def constrains_the_ids(server: Server) -> None:
    """Each `order_id` has a pattern that admits only `ORD-` and five digits."""
    for name in OTHER_ARGUMENTS:
        tool = offered(server, name, "order_id")
        expect(
            "pattern" in tool.parameters["order_id"],
            saw=tool,
            wanted="a `pattern` for `order_id`",
            advice="`Field(pattern=...)` shows the model the form before it calls.",
        )
    # These orders are made to exist, so that a refusal cannot come from a failed lookup.
    insert = "INSERT INTO orders VALUES (?, 'eve@example.com', 'Whisk', 'placed', 900, '2026-09-28')"
    server.sandbox.python(f"import shop; [shop.query({insert!r}, each) for each in {MALFORMED_IDS}]")
    advice = "Ask for exactly five digits. Anchor the pattern at both ends, with `^` and `$`."
    for name, arguments in OTHER_ARGUMENTS.items():
        for order_id in MALFORMED_IDS:
            reply = server.call(name, order_id=order_id, **arguments)
            expect(not reply.ok, saw=reply, wanted="an error, for the form of the id", advice=advice)


@check(needs=offers_five)
def constrains_the_values(server: Server) -> None:
    """The schemas list each tool's statuses, and require an amount of at least 1."""
    for name, statuses in [("search_orders", {"placed", *TARGETS}), ("set_order_status", set(TARGETS))]:
        tool = offered(server, name, "status")
        expect(
            {str(value) for value in tool.parameters["status"].get("enum", []) if value} == statuses,
            saw=tool,
            wanted=f"an `enum` of {', '.join(sorted(statuses))}",
            advice="Give each tool its own `Literal`: you can search for a status that you cannot set.",
        )
    tool = offered(server, "process_refund", "amount_cents")
    amount = tool.parameters["amount_cents"]
    expect(
        "amount_cents" in tool.required and (amount.get("minimum") == 1 or amount.get("exclusiveMinimum") == 0),
        saw=tool,
        wanted="a required `amount_cents` of at least 1",
        advice="Use `Field(ge=1)` and no default. `backoffice.refund` would store a negative amount.",
    )


MISTAKES = [
    Mistake("a sixth tool", edit("server.run()", "server.tool()(backoffice.order)\nserver.run()"), trips=offers_five),
    Mistake("drops a filter", edit("email, item)", "email)"), trips=keeps_the_lookups, says="`search`"),
    Mistake("loses the history", edit("OrderId | None = None", "OrderId"), trips=keeps_the_refunds, says="`history`"),
    Mistake(
        "skips the business rule",
        edit("backoffice.refund(", "backoffice.shop.record_refund("),
        trips=keeps_the_refunds,
        says="nothing is left",
    ),
    Mistake("cannot ship", edit('Literal["shipped", ', "Literal["), trips=keeps_the_changes, says="`ship`"),
    Mistake("an open-ended pattern", edit("{5}$", "{5}"), trips=constrains_the_ids, says="Anchor"),
    Mistake("can unship", edit('Literal["shipped"', 'Literal["placed", "shipped"'), trips=constrains_the_values),
    Mistake("any amount", edit("Annotated[int, Field(ge=1)]", "int"), trips=constrains_the_values, says="negative"),
    Mistake(
        "one loose pattern",
        edit("def lookup_order(order_id: OrderId", 'def lookup_order(order_id: Annotated[str, Field(pattern="ORD-")]'),
        trips=constrains_the_ids,
        says="Anchor",
    ),
    Mistake("a placeholder", edit('"""List refunds', '"""TODO"""\n    """'), trips=describes_them, says="placeholder"),
    Mistake(
        "an item overrides the other filters",
        edit("orders(status, email, item)", "orders(item=item) if item else backoffice.orders(status, email)"),
        trips=keeps_the_lookups,
        says="two filters",
    ),
]
ALTERNATIVES = [
    Alternative("other spellings", edit("[0-9]", "\\d"), edit("ge=1", "gt=0")),
    Alternative(
        "None inside the Literal, and wrapped results",
        edit('"cancelled"] | None', '"cancelled", None]'),
        edit("-> list[dict]", "-> dict"),
        edit("backoffice.orders(status, email, item)", '{"orders": backoffice.orders(status, email, item)}'),
        edit("backoffice.refunds(order_id)", '{"refunds": backoffice.refunds(order_id)}'),
    ),
]
