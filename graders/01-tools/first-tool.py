import json
import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._described import expect_description
from ._shop import UNSEEN_ORDERS, offered


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


@check()
def offers_the_tool(server: Server) -> None:
    """The server offers `lookup_order`, which takes a string called `order_id`."""
    tool = offered(server, "lookup_order", "order_id")
    expect(
        tool.parameters["order_id"].get("type") == "string",
        saw=tool,
        wanted='`"type": "string"` for `order_id`',
        advice="The schema comes from the type hint. An id such as ORD-10001 is a `str`.",
    )
    advice = "The id is all that the tool needs. Remove the other parameters."
    expect(len(tool.parameters) == 1, saw=tool, wanted="`order_id` as the only parameter", advice=advice)


@check(needs=offers_the_tool)
def returns_the_order(server: Server) -> None:
    """It returns the order that was asked for."""
    facts_by_id = {
        "ORD-73115": ["Copper kettle", "shipped", "8700"],
        "ORD-10003": ["Linen apron", "delivered", "2800", "bo@example.com", "2026-08-11"],
    }
    for order_id, facts in facts_by_id.items():
        reply = server.call("lookup_order", order_id=order_id)
        expect(
            reply.ok and all(fact in reply.text for fact in facts),
            saw=reply,
            wanted=f"that whole order, including {', '.join(facts)}",
            advice="Pass the function's own `order_id` to `shop.get_order`, and `return` what it gives you.",
        )


@check(needs=offers_the_tool)
def shows_the_format(server: Server) -> None:
    """Its description shows what an id looks like."""
    tool = offered(server, "lookup_order")
    expect(
        tool.description.strip() and re.search(r"ORD-\d+", tool.description + json.dumps(tool.parameters)),
        saw=tool,
        wanted="a description with an example id, such as ORD-10001",
        advice="The description is the docstring: a string on the function's first line. A `#` comment is not sent.",
    )
    expect_description(tool.description, tool)


DOCSTRING = '''"""Fetch one order's item, status, total and date by its id, such as ORD-10001."""'''

MISTAKES = [
    Mistake("no decorator", edit("@server.tool()\ndef lookup", "def lookup"), trips=offers_the_tool),
    Mistake("a number for the id", edit("order_id: str", "order_id: int"), trips=offers_the_tool, says="type hint"),
    Mistake(
        "prints", edit("return shop.get_order(order_id)", "print(shop.get_order(order_id))"), trips=returns_the_order
    ),
    Mistake("the sample", edit("get_order(order_id)", 'get_order("ORD-10001")'), trips=returns_the_order),
    Mistake("a comment", edit(DOCSTRING, "# Such as ORD-10001."), trips=shows_the_format),
    Mistake(
        "some fields only",
        edit("shop.get_order(order_id)", '{k: shop.get_order(order_id)[k] for k in ("item", "status", "total_cents")}'),
        trips=returns_the_order,
    ),
    Mistake(
        "the example alone", edit(DOCSTRING, '"""ORD-10001"""'), trips=shows_the_format, says="three words or more"
    ),
    Mistake("a second parameter", edit("order_id: str", 'order_id: str, status: str = ""'), trips=offers_the_tool),
]
ALTERNATIVES = [
    Alternative(
        "async, named and described in the decorator",
        edit(
            "@server.tool()\ndef lookup_order",
            '@server.tool("lookup_order", description="By id: ORD-12345")\nasync def find',
        ),
        edit(DOCSTRING, ""),
    ),
    Alternative(
        "returns text",
        edit("-> dict | None", "-> str"),
        edit("shop.get_order(order_id)", "str(shop.get_order(order_id))"),
    ),
]
