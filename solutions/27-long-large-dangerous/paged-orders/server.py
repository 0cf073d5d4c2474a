import base64
import json

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")

# BEGIN SOLUTION: Write list_orders.
# Leaves room for the cursor and the brackets.
PAGE_CHARACTERS = 19_000
AFTER = "SELECT * FROM orders WHERE status = ? AND (placed_on, id) < (?, ?) ORDER BY placed_on DESC, id DESC"


def cursor_after(order: dict) -> str:
    return base64.urlsafe_b64encode(json.dumps([order["status"], order["placed_on"], order["id"]]).encode()).decode()


def position(cursor: str, status: str) -> tuple[str, str]:
    try:
        listed, placed_on, order_id = json.loads(base64.urlsafe_b64decode(cursor))
    except (ValueError, TypeError):
        raise ToolError("That is not a cursor. Pass next_cursor unchanged, or leave it out to start again.") from None
    if listed != status:
        raise ToolError(f"That cursor continues the {listed} orders. Leave it out to list the {status} ones.")
    return str(placed_on), str(order_id)


@server.tool()
def list_orders(status: str, cursor: str | None = None) -> dict:
    """List orders with a status, newest first, one page at a time. Pass next_cursor back until it is null."""
    start = position(cursor, status) if cursor else ("9999", "")
    page, size = [], 0
    for order in shop.query(AFTER, status, *start):
        size += len(json.dumps(order, ensure_ascii=False))
        if page and size > PAGE_CHARACTERS:
            return {"orders": page, "next_cursor": cursor_after(page[-1])}
        page.append(order)
    return {"orders": page, "next_cursor": None}


# END SOLUTION
server.run()
