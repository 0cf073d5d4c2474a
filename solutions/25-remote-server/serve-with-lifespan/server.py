import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import shop
import warehouse
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

# A route has no Context, so the connection is kept where routes and tools can both find it.
connection: warehouse.Connection


@asynccontextmanager
async def lifespan(server: MCPServer) -> AsyncIterator[None]:
    global connection
    connection = warehouse.connect()
    try:
        yield
    finally:
        connection.close()


server = MCPServer("shop", lifespan=lifespan, log_level="WARNING")


@server.tool()
def stock_for_order(order_id: str) -> dict:
    """Get an order's item, and how many units of it the warehouse has now."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    try:
        return {"item": order["item"], "units": connection.units(order["item"])}
    except warehouse.WarehouseDown:
        raise ToolError("The warehouse is not answering. Try again in a minute.") from None


@server.custom_route("/live", methods=["GET"])
async def live(request: Request) -> Response:
    return PlainTextResponse("live")


@server.custom_route("/ready", methods=["GET"])
async def ready(request: Request) -> Response:
    try:
        connection.ping()
    except warehouse.WarehouseDown:
        return PlainTextResponse("not ready", 503)
    return PlainTextResponse("ready")


server.run("streamable-http", port=int(os.environ["PORT"]))
