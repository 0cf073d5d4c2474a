import shop
from mcp.server import MCPServer

server = MCPServer("till")


@server.tool()
def get_order(order_id: str) -> dict | None:
    """Get an order's customer, item, status and total."""
    return shop.get_order(order_id)


@server.tool()
def resend_receipt(order_id: str) -> str:
    """Send an order's receipt again. This practice server sends nothing."""
    return f"The receipt for {order_id} would be sent."


@server.tool()
def refund_order(order_id: str, amount_cents: int) -> dict:
    """Refund all or part of an order."""
    return shop.record_refund(order_id, amount_cents, "At the till")


@server.tool()
def erase_customer(email: str) -> str:
    """Remove a customer's address from all of their orders, for good."""
    orders = shop.query("UPDATE orders SET email = 'erased' WHERE email = ? RETURNING id", email)
    return f"Erased from {len(orders)} orders."


server.run()
