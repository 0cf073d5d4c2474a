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
shop.query("CREATE TABLE IF NOT EXISTS claims (key TEXT PRIMARY KEY, order_id TEXT, cents INTEGER, refund_id INTEGER)")
UNKNOWN = "This refund may or may not have been paid. Do not use a new key: have a person check with the gateway."


@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def list_refunds(order_id: str) -> dict:
    """List the refunds that have been paid on an order."""
    return {"refunds": shop.query("SELECT * FROM refunds WHERE order_id = ?", order_id)}


@server.tool(annotations=ToolAnnotations(destructive_hint=False))
def add_note(order_id: str, text: str) -> str:
    """Add a note to an order's history."""
    shop.query("INSERT INTO notes VALUES (?, ?)", order_id, text)
    return "Noted."


class Decision(BaseModel):
    confirm: bool


def earlier_refund(order_id: str, amount_cents: int, key: str) -> int | None:
    """The id of the refund that was paid under this key, or None if the key is new."""
    claims = shop.query("SELECT * FROM claims WHERE key = ?", key)
    if not claims:
        return None
    if (claims[0]["order_id"], claims[0]["cents"]) != (order_id, amount_cents):
        raise ToolError("That key belongs to a different refund. A new refund needs a new key.")
    if claims[0]["refund_id"] is None:
        raise ToolError(UNKNOWN)
    return claims[0]["refund_id"]


def ask(order_id: str, amount_cents: int, key: str) -> Decision | Elicit[Decision]:
    if earlier_refund(order_id, amount_cents, key):
        return Decision(confirm=True)
    if not (order := shop.get_order(order_id)):
        raise ToolError(f"There is no order {order_id}.")
    left = order["total_cents"] - shop.refunded_cents(order_id)
    if not 0 < amount_cents <= left:
        raise ToolError(f"The amount must be positive, and {order_id} has {left} cents left to refund.")
    return Elicit(f"Refund {amount_cents / 100:.2f} on {order_id} ({order['item']})? This cannot be undone.", Decision)


@server.tool(annotations=ToolAnnotations(destructive_hint=True, idempotent_hint=True))
def refund_order(order_id: str, amount_cents: int, key: str, decision: Annotated[Decision, Resolve(ask)]) -> dict:
    """Refund an order, once a person agrees. Make up a key for each refund, and send the same one with any retry."""
    if not decision.confirm:
        raise ToolError("The person said no, and nothing was paid. Do not ask again unless they tell you to.")
    if shop.query("INSERT OR IGNORE INTO claims VALUES (?, ?, ?, NULL) RETURNING key", key, order_id, amount_cents):
        try:
            refund_id = gateway.pay(order_id, amount_cents)
        except gateway.Timeout:
            raise ToolError(UNKNOWN) from None
        shop.query("UPDATE claims SET refund_id = ? WHERE key = ?", refund_id, key)
    return {"refund_id": earlier_refund(order_id, amount_cents, key)}


server.run()
