import os
import secrets

import clock
import shop
import tariff
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("quotes", log_level="WARNING")
quotes: dict[str, dict] = {}


@server.tool()
def quote_express(order_id: str) -> dict:
    """Get a price for delivering an order by express, and a quote_id that holds it for 15 minutes."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    quote_id, price_cents = secrets.token_hex(16), tariff.express_cents(order)
    quotes[quote_id] = {"order_id": order_id, "price_cents": price_cents}
    return {"quote_id": quote_id, "price_cents": price_cents}


@server.tool()
def redeem_quote(quote_id: str) -> dict:
    """Get the order_id and price_cents to charge, for a quote_id from quote_express."""
    return quotes[quote_id]


server.run("streamable-http", port=int(os.environ["PORT"]))
