import shop
from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def track_shipment(order_id: str) -> list[dict]:
    # BEGIN SOLUTION: Replace these two lines with a docstring.
    """Say where the parcel or package for one order is, given an id such as ORD-10001.
    Returns its delivery status, or nothing for an unknown id. Without an id, start with purchase_history."""
    # END SOLUTION
    return shop.query("SELECT status FROM orders WHERE id = ?", order_id)


@server.tool()
def process_refund(order_id: str, amount_cents: int, reason: str) -> dict:
    # BEGIN SOLUTION: Replace these two lines with a docstring.
    """Reimburse a customer for all or part of an order, such as ORD-10001, in cents. Returns the stored refund.
    This moves money and cannot be undone. If the order is only late, try track_shipment first."""
    # END SOLUTION
    return shop.record_refund(order_id, amount_cents, reason)


@server.tool()
def purchase_history(customer: str) -> list[dict]:
    # BEGIN SOLUTION: Replace these two lines with a docstring.
    """List what one customer has bought, given an exact email address such as ada@example.com.
    Returns each order's id and item. For the progress of one order, use track_shipment."""
    # END SOLUTION
    return shop.query("SELECT id, item FROM orders WHERE email = ?", customer)


server.run()
