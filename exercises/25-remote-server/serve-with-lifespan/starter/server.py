import shop
import warehouse
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop", log_level="WARNING")


@server.tool()
def stock_for_order(order_id: str) -> dict:
    """Get an order's item, and how many units of it the warehouse has now."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    return {"item": order["item"], "units": warehouse.connect().units(order["item"])}


# TODO: Serve it.
