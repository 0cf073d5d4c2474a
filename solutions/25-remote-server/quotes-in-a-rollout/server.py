import hmac
import os
import sys

import clock
import shop
import tariff
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

QUOTE_SECONDS = 900
KEYS = os.environ.get("QUOTE_KEYS", "").replace(",", " ").split()
if not KEYS:
    sys.exit("Set QUOTE_KEYS to one or more secrets, with the one that signs first.")

server = MCPServer("quotes", log_level="WARNING")


def signature(terms: str, key: str) -> str:
    return hmac.new(key.encode(), terms.encode(), "sha256").hexdigest()


def is_genuine(terms: str, claimed: str) -> bool:
    # As bytes, because compare_digest raises on text that is not ASCII.
    return any(hmac.compare_digest(claimed.encode(), signature(terms, key).encode()) for key in KEYS)


@server.tool()
def quote_express(order_id: str) -> dict:
    """Get a price for delivering an order by express, and a quote_id that holds it for 15 minutes."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    price_cents = tariff.express_cents(order)
    terms = f"{order_id}.{price_cents}.{clock.now() + QUOTE_SECONDS}"
    return {"quote_id": f"{terms}.{signature(terms, KEYS[0])}", "price_cents": price_cents}


@server.tool()
def redeem_quote(quote_id: str) -> dict:
    """Get the order_id and price_cents to charge, for a quote_id from quote_express."""
    terms, _, claimed = quote_id.rpartition(".")
    if not is_genuine(terms, claimed):
        raise ToolError("That is not a valid quote_id. Copy it exactly, or call quote_express for a new one.")
    order_id, price_cents, expires_at = terms.split(".")
    if clock.now() >= int(expires_at):
        raise ToolError("That quote has expired. Call quote_express for a new one.")
    return {"order_id": order_id, "price_cents": int(price_cents)}


server.run("streamable-http", port=int(os.environ["PORT"]), stateless_http=True)
