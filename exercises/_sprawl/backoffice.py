"""The shop's business rules, apart from any tool's interface. Each refusal is a ToolError."""

import shop
from mcp.server.mcpserver.exceptions import ToolError


def order(order_id: str) -> dict:
    found = shop.get_order(order_id)
    if found is None:
        raise ToolError(f"There is no order {order_id}.")
    return found


def orders(status: str | None = None, email: str | None = None, item: str | None = None) -> list[dict]:
    """The orders that fit every filter given. `item` may be part of a name."""
    return [
        row
        for row in shop.query("SELECT * FROM orders")
        if status in (None, row["status"])
        and email in (None, row["email"])
        and (item or "").lower() in row["item"].lower()
    ]


def refunds(order_id: str | None = None) -> list[dict]:
    """One order's refunds, or all of them."""
    return [row for row in shop.query("SELECT * FROM refunds") if order_id in (None, row["order_id"])]


def refund(order_id: str, amount_cents: int, reason: str) -> dict:
    remaining = order(order_id)["total_cents"] - shop.refunded_cents(order_id)
    if amount_cents > remaining:
        raise ToolError(f"Only {remaining} cents of {order_id} are left to refund.")
    return shop.record_refund(order_id, amount_cents, reason)


def set_status(order_id: str, status: str) -> dict:
    shop.query("UPDATE orders SET status = ? WHERE id = ?", status, order_id)
    return order(order_id)
