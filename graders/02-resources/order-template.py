from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._primitives import expect_not_found, parsed
from ._shop import UNSEEN_ORDERS

Orders = dict[str, dict[str, object]]


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


@fixture
def orders(server: Server) -> Orders:
    code = "import shop; {each: shop.get_order(each) for each in ('ORD-73115', 'ORD-73116')}"
    return server.sandbox.python(code).value


@check()
def serves_any_order(server: Server, orders: Orders) -> None:
    """A template serves any order as a JSON object."""
    templates = [template["uriTemplate"] for template in server.templates()]
    expect(
        any(template.startswith("orders://") for template in templates),
        tried="resources/templates/list",
        saw=", ".join(templates) or "no templates",
        wanted="a template such as `orders://{order_id}`",
        advice="Braces in the URI that you give to `@server.resource` make it a template.",
    )
    for order_id in ("ORD-73115", "ORD-73116"):
        reply = server.read(f"orders://{order_id}")
        order = parsed(reply)
        expect(
            isinstance(order, dict) and order.items() >= orders[order_id].items(),
            saw=reply,
            wanted=f"a JSON object with all the fields of {orders[order_id]}",
            advice="Return the whole dictionary, with its values unchanged. `str()` of a dictionary is not JSON.",
        )


@check(needs=serves_any_order)
def declares_json(server: Server) -> None:
    """The content is labelled `application/json`."""
    reply = server.read("orders://ORD-73115")
    types = [content.get("mimeType") for content in reply.result.get("contents", [])]
    expect(
        types == ["application/json"],
        tried=reply.asked,
        saw=types,
        wanted="`application/json`",
        advice="The SDK does not infer the type from the content. Pass `mime_type` to the decorator.",
    )


@check(needs=serves_any_order)
def includes_refunds(server: Server, orders: Orders) -> None:
    """`refunded_cents` says how much has been refunded."""
    server.sandbox.python("import shop; [shop.record_refund('ORD-73116', cents, 'Scratched') for cents in (1000, 250)]")
    for order_id, refunded in [("ORD-73116", 1250), ("ORD-73115", 0)]:
        reply = server.read(f"orders://{order_id}")
        expect(
            reply.data.items() >= (orders[order_id] | {"refunded_cents": refunded}).items(),
            saw=reply,
            wanted=f"a `refunded_cents` of {refunded}, and the other fields unchanged",
            advice="Add `shop.refunded_cents(order_id)` to the order's fields, under that name.",
        )


@check(needs=serves_any_order)
def reports_a_missing_order(server: Server) -> None:
    """An unknown order is reported as not found."""
    expect_not_found(server.read("orders://ORD-99999"))


RAISE = "raise ResourceNotFoundError("

MISTAKES = [
    Mistake("names that differ", edit("orders://{order_id}", "orders://{id}"), trips=serves_any_order, says="Mismatch"),
    Mistake("a Python repr", edit("return order |", "return str(order) #"), trips=serves_any_order, says="not JSON"),
    Mistake("no MIME type", edit(', mime_type="application/json"', ""), trips=declares_json),
    Mistake("no refunds", edit("return order |", "return order #"), trips=includes_refunds),
    Mistake("returns the error", edit(RAISE, "return ("), trips=reports_a_missing_order, says="becomes the content"),
    Mistake("a plain exception", edit(RAISE, "raise KeyError("), trips=reports_a_missing_order, says="mean a failure"),
    Mistake("a field dropped", edit("return order |", 'del order["email"]; return order |'), trips=serves_any_order),
    Mistake(
        "refunds taken off the total",
        edit("return order |", 'order["total_cents"] -= shop.refunded_cents(order_id); return order |'),
        trips=includes_refunds,
        says="unchanged",
    ),
]
ALTERNATIVES = [
    Alternative(
        "the prefix in the template",
        edit("orders://{order_id}", "orders://ORD-{order_id}"),
        edit("    order = ", '    order_id = f"ORD-{order_id}"\n    order = '),
    ),
    Alternative("another variable name", edit("order_id", "number")),
    Alternative("the protocol's own error", edit(RAISE, "from mcp import MCPError; raise MCPError(-32602, ")),
]
