"""Two of the shop's tools, in the form that the Messages API takes. The shop's data is invented."""

from typing import Any

import shop

TOOLS = [
    {
        "name": "lookup_order",
        "description": "Get one order's item, status and total in cents, by an id such as ORD-10001.",
        "input_schema": {"type": "object", "properties": {"order_id": {"type": "string"}}, "required": ["order_id"]},
    },
    {
        "name": "process_refund",
        "description": "Refund part or all of an order, and get the stored refund. This cannot be undone.",
        "input_schema": {
            "type": "object",
            "properties": {"order_id": {"type": "string"}, "amount_cents": {"type": "integer"}},
            "required": ["order_id", "amount_cents"],
        },
    },
]

# Every call so far, as [name, arguments], so that you can see what really ran.
CALLS: list[list[Any]] = []


def run_tool(name: str, arguments: dict[str, Any]) -> dict[str, Any]:
    """Run a tool. An unknown tool, an unknown order or a missing argument raises an exception."""
    CALLS.append([name, arguments])
    if name not in [tool["name"] for tool in TOOLS]:
        raise ValueError(f"There is no tool called {name}.")
    order = shop.get_order(arguments["order_id"])
    if order is None:
        raise LookupError(f"There is no order {arguments['order_id']}.")
    if name == "process_refund":
        return shop.record_refund(order["id"], arguments["amount_cents"], "support agent")
    return order
