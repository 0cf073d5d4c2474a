"""A server with too many tools, too vaguely described. Lesson 04 improves on it."""

import backoffice
from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def get_order(order_id: str) -> dict:
    """Gets an order."""
    return backoffice.order(order_id)


@server.tool()
def get_data(order_id: str) -> dict:
    """Gets order data."""
    return backoffice.order(order_id)


@server.tool()
def get_status(order_id: str) -> str:
    """Gets the status."""
    return backoffice.order(order_id)["status"]


@server.tool()
def get_item(order_id: str) -> str:
    """Gets the item."""
    return backoffice.order(order_id)["item"]


@server.tool()
def get_total(order_id: str) -> int:
    """Gets the total."""
    return backoffice.order(order_id)["total_cents"]


@server.tool()
def get_date(order_id: str) -> str:
    """Gets the date."""
    return backoffice.order(order_id)["placed_on"]


@server.tool()
def list_all() -> list[dict]:
    """Lists everything."""
    return backoffice.orders()


@server.tool()
def list_placed() -> list[dict]:
    """Lists orders."""
    return backoffice.orders(status="placed")


@server.tool()
def list_shipped() -> list[dict]:
    """Lists orders."""
    return backoffice.orders(status="shipped")


@server.tool()
def list_delivered() -> list[dict]:
    """Lists finished orders."""
    return backoffice.orders(status="delivered")


@server.tool()
def list_cancelled() -> list[dict]:
    """Lists closed orders."""
    return backoffice.orders(status="cancelled")


@server.tool()
def find(text: str) -> list[dict]:
    """Finds orders."""
    return backoffice.orders(email=text)


@server.tool()
def search(text: str) -> list[dict]:
    """Searches orders."""
    return backoffice.orders(item=text)


@server.tool()
def get_refunds(order_id: str) -> list[dict]:
    """Gets refund data."""
    return backoffice.refunds(order_id)


@server.tool()
def history() -> list[dict]:
    """Gets the history."""
    return backoffice.refunds()


@server.tool()
def refund(order_id: str, amount: int, reason: str) -> dict:
    """Handles a refund."""
    return backoffice.refund(order_id, amount, reason)


@server.tool()
def refund_all(order_id: str, reason: str) -> dict:
    """Processes a refund."""
    return backoffice.refund(order_id, get_total(order_id), reason)


@server.tool()
def ship(order_id: str) -> dict:
    """Updates an order."""
    return backoffice.set_status(order_id, "shipped")


@server.tool()
def deliver(order_id: str) -> dict:
    """Completes an order."""
    return backoffice.set_status(order_id, "delivered")


@server.tool()
def cancel(order_id: str) -> dict:
    """Closes an order."""
    return backoffice.set_status(order_id, "cancelled")


server.run()
