import re
from pathlib import Path
from typing import Literal

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("desk")
ATTACHMENTS = Path(__file__).parent.resolve() / "attachments"
Column = Literal["placed_on", "total_cents", "item"]


def folder_of(ticket_id: str) -> Path:
    if not re.fullmatch(r"T-[0-9]+", ticket_id):
        raise ToolError("A ticket's id is T- and digits, such as T-41.")
    return ATTACHMENTS / ticket_id


@server.tool()
def read_attachment(ticket_id: str, name: str) -> str:
    """Get the text of a file that a customer attached to a ticket, such as damage.txt of T-41."""
    folder = folder_of(ticket_id)
    path = (folder / name).resolve()
    # One message for both cases, so that a caller cannot learn which files exist elsewhere.
    if not path.is_relative_to(folder) or not path.is_file():
        raise ToolError(f"Ticket {ticket_id} has no such attachment.")
    return path.read_text()


@server.tool()
def find_orders(email: str, item_contains: str = "", sort_by: Column = "placed_on") -> list[dict]:
    """List one customer's orders, sorted by placed_on, total_cents or item."""
    # The SDK has refused any sort_by that is not a Column.
    return shop.query(
        "SELECT id, item, total_cents, placed_on FROM orders"
        f" WHERE email = ? AND instr(lower(item), lower(?)) ORDER BY {sort_by}",
        email,
        item_contains,
    )


server.run()
