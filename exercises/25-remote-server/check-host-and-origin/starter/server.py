import os

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

PORT = int(os.environ["PORT"])
server = MCPServer("shop", log_level="WARNING")


@server.tool()
def lookup_order(order_id: str) -> dict:
    """Get an order's customer, item, status and total."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    return order


@server.custom_route("/orders.csv", methods=["GET"])
async def export_orders(request: Request) -> Response:
    rows = shop.query("SELECT id, email FROM orders")
    return PlainTextResponse("".join(f"{row['id']},{row['email']}\n" for row in rows))


@server.custom_route("/live", methods=["GET"])
async def live(request: Request) -> Response:
    return PlainTextResponse("live")


server.run("streamable-http", port=PORT)
