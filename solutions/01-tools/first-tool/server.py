import shop
from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def count_orders(status: str) -> int:
    """Count the shop's orders that have the given status."""
    return len(shop.query("SELECT id FROM orders WHERE status = ?", status))


# BEGIN SOLUTION: Add lookup_order here.
@server.tool()
def lookup_order(order_id: str) -> dict | None:
    """Fetch one order's item, status, total and date by its id, such as ORD-10001."""
    return shop.get_order(order_id)


# END SOLUTION
server.run()
