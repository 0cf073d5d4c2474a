import json
from datetime import date, timedelta
from pathlib import Path

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

POLICY = Path(__file__).with_name("returns.json")
server = MCPServer("returns")


@server.tool()
def return_deadline(order_id: str) -> str:
    """Give the last day on which an order (such as ORD-10001) can be returned, as YYYY-MM-DD.

    Use this instead of searching files: it joins the live order to the item's own return window.
    """
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    policy = json.loads(POLICY.read_text())
    days = policy["days_by_item"].get(order["item"], policy["default_days"])
    return str(date.fromisoformat(order["placed_on"]) + timedelta(days=days))


@server.resource("policy://returns")
def return_windows() -> str:
    """The usual return window in days, and every item that has its own."""
    return POLICY.read_text()


server.run()
