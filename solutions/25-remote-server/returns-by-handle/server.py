import os
import secrets

import clock
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

IDLE_SECONDS = 1800
server = MCPServer("returns", log_level="WARNING")

shop.query("CREATE TABLE IF NOT EXISTS returns (id TEXT PRIMARY KEY, changed_at INTEGER)")
shop.query("CREATE TABLE IF NOT EXISTS returned (return_id TEXT, order_id TEXT, UNIQUE (return_id, order_id))")


def require_open(return_id: str) -> None:
    if not shop.query("SELECT 1 FROM returns WHERE id = ? AND changed_at > ?", return_id, clock.now() - IDLE_SECONDS):
        raise ToolError("That return is unknown or has expired. Call start_return, and add its orders again.")


def contents(return_id: str) -> dict:
    orders = shop.query("SELECT * FROM returned JOIN orders ON id = order_id WHERE return_id = ?", return_id)
    total_cents = sum(order["total_cents"] for order in orders)
    return {"order_ids": [order["id"] for order in orders], "total_cents": total_cents}


@server.tool()
def start_return() -> dict:
    """Start an empty return, and get its return_id. It expires after 30 minutes in which nothing is added."""
    return_id = f"ret_{secrets.token_hex(16)}"
    shop.query("INSERT INTO returns VALUES (?, ?)", return_id, clock.now())
    return {"return_id": return_id}


@server.tool()
def add_order(return_id: str, order_id: str) -> dict:
    """Add an order to a return from start_return, and get the whole return."""
    require_open(return_id)
    if shop.get_order(order_id) is None:
        raise ToolError(f"There is no order {order_id}.")
    shop.query("INSERT OR IGNORE INTO returned VALUES (?, ?)", return_id, order_id)
    shop.query("UPDATE returns SET changed_at = ? WHERE id = ?", clock.now(), return_id)
    return contents(return_id)


@server.tool()
def show_return(return_id: str) -> dict:
    """Get the orders and the total of a return from start_return."""
    require_open(return_id)
    return contents(return_id)


server.run("streamable-http", port=int(os.environ["PORT"]), stateless_http=True)
