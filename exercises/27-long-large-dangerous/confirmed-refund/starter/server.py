from typing import Annotated

import gateway
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver import Elicit, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import BaseModel

server = MCPServer("shop")
shop.query("CREATE TABLE IF NOT EXISTS notes (order_id TEXT, text TEXT)")


@server.tool()
def list_refunds(order_id: str) -> dict:
    """List the refunds that have been paid on an order."""
    return {"refunds": shop.query("SELECT * FROM refunds WHERE order_id = ?", order_id)}


@server.tool()
def add_note(order_id: str, text: str) -> str:
    """Add a note to an order's history."""
    shop.query("INSERT INTO notes VALUES (?, ?)", order_id, text)
    return "Noted."


# TODO: Write refund_order, and annotate all three tools.

server.run()
