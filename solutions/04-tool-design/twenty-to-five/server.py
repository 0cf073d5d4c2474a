from typing import Annotated, Literal

import backoffice
from mcp.server import MCPServer
from pydantic import Field

server = MCPServer("shop")

OrderId = Annotated[str, Field(pattern=r"^ORD-[0-9]{5}$")]


@server.tool()
def lookup_order(order_id: OrderId) -> dict:
    """Get one order's item, email, status, total in cents and date, by an id such as ORD-10001.
    If you have no id, use search_orders."""
    return backoffice.order(order_id)


@server.tool()
def search_orders(
    status: Literal["placed", "shipped", "delivered", "cancelled"] | None = None,
    email: str | None = None,
    item: str | None = None,
) -> list[dict]:
    """Find the orders that fit every filter given: a status, a customer's exact email, or part of an item's name.
    With no filter, returns all orders. An empty result means that none fit."""
    return backoffice.orders(status, email, item)


@server.tool()
def list_refunds(order_id: OrderId | None = None) -> list[dict]:
    """List refunds already paid, with amounts and reasons, for one order or for the whole shop."""
    return backoffice.refunds(order_id)


@server.tool()
def process_refund(order_id: OrderId, amount_cents: Annotated[int, Field(ge=1)], reason: str) -> dict:
    """Pay money back to a customer. This cannot be undone, and is refused above what is left of the order's total.
    For a full refund, get the total from lookup_order."""
    return backoffice.refund(order_id, amount_cents, reason)


@server.tool()
def set_order_status(order_id: OrderId, status: Literal["shipped", "delivered", "cancelled"]) -> dict:
    """Ship, deliver or cancel an order, and return it. Cancelling pays nothing back: use process_refund for that."""
    return backoffice.set_status(order_id, status)


server.run()
