import os

import clock
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("returns", log_level="WARNING")
current_return: list[dict] = []


@server.tool()
def start_return() -> dict:
    """Start an empty return."""
    current_return.clear()
    return show_return()


@server.tool()
def add_order(order_id: str) -> dict:
    """Add an order to the return, and get the whole return."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    current_return.append(order)
    return show_return()


@server.tool()
def show_return() -> dict:
    """Get the return's orders and their total."""
    total_cents = sum(order["total_cents"] for order in current_return)
    return {"order_ids": [order["id"] for order in current_return], "total_cents": total_cents}


server.run("streamable-http", port=int(os.environ["PORT"]), stateless_http=True)
