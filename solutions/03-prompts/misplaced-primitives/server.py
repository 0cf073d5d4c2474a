import shop
from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not shipped."""
    done = shop.query("UPDATE orders SET status = 'cancelled' WHERE id = ? AND status = 'placed' RETURNING *", order_id)
    return f"Cancelled {len(done)} order(s)."


@server.tool()
def order_status(order_id: str) -> list[str]:
    """The order's status, or nothing if there is no such order."""
    return [row["status"] for row in shop.query("SELECT status FROM orders WHERE id = ?", order_id)]


@server.prompt()
def handover_note(order_id: str) -> str:
    """Have a note written for the next shift."""
    return f"Write a note on {order_id} for the next shift: what was asked, what we promised and what is still open."


@server.resource("policy://returns")
def returns_policy() -> str:
    """When a customer may send an item back."""
    return "Unused items may be returned within 30 days of delivery."


server.run()
