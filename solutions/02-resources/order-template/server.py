import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceNotFoundError

server = MCPServer("shop")


# BEGIN SOLUTION: Publish the template for orders.
@server.resource("orders://{order_id}", mime_type="application/json")
def order_record(order_id: str) -> dict:
    """One order, with how much of it has been refunded."""
    order = shop.get_order(order_id)
    if order is None:
        raise ResourceNotFoundError(f"There is no order {order_id}.")
    return order | {"refunded_cents": shop.refunded_cents(order_id)}


# END SOLUTION
server.run()
