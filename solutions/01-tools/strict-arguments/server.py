from typing import Annotated, Literal

import shop
from mcp.server import MCPServer
from pydantic import Field

server = MCPServer("shop")


@server.tool()
def list_orders(
    status: Literal["placed", "shipped", "delivered", "cancelled"],
    limit: Annotated[int, Field(ge=1, le=20)] = 5,
) -> list[dict]:
    """List the newest orders that have the given status."""
    return shop.query("SELECT * FROM orders WHERE status = ? ORDER BY placed_on DESC LIMIT ?", status, limit)


server.run()
