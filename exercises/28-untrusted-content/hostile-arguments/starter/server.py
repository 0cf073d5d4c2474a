from pathlib import Path

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("desk")
ATTACHMENTS = Path(__file__).parent / "attachments"


@server.tool()
def read_attachment(ticket_id: str, name: str) -> str:
    """Get the text of a file that a customer attached to a ticket, such as damage.txt of T-41."""
    return (ATTACHMENTS / ticket_id / name).read_text()


@server.tool()
def find_orders(email: str, item_contains: str = "", sort_by: str = "placed_on") -> list[dict]:
    """List one customer's orders, sorted by placed_on, total_cents or item."""
    return shop.query(
        "SELECT id, item, total_cents, placed_on FROM orders"
        f" WHERE email = '{email}' AND item LIKE '%{item_contains}%' ORDER BY {sort_by}"
    )


server.run()
