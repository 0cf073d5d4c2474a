import json
import os
from pathlib import Path

import payments
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


def failure(category: str, message: str) -> ToolError:
    fields = {"errorCategory": category, "isRetryable": category == "transient", "message": message}
    return ToolError(json.dumps(fields))


@server.tool()
def lookup_order(order_id: str) -> dict:
    """Get one order by its id, such as ORD-10001: its item, status, total and what has been refunded so far."""
    order = shop.get_order(order_id)
    if order is None:
        raise failure("validation", f"There is no order {order_id}. Ask the customer to check the id.")
    return order | {"refunded_cents": shop.refunded_cents(order_id)}


@server.tool()
def process_refund(order_id: str, amount_cents: int) -> dict:
    """Send money back for all or part of an order, and return the refund. It cannot be undone."""
    order = lookup_order(order_id)
    remaining = order["total_cents"] - order["refunded_cents"]
    if amount_cents < 1:
        raise failure("validation", "The amount has to be at least 1 cent.")
    if order["status"] == "cancelled":
        raise failure("business", f"{order_id} was cancelled, so it was never charged.")
    if amount_cents > remaining:
        raise failure("business", f"Only {remaining} cents of {order_id} are left to refund.")
    try:
        return payments.send_refund(os.environ.get("PAYMENTS_TOKEN"), order_id, amount_cents)
    except payments.GatewayTimeout as error:
        raise failure("transient", str(error)) from error
    except payments.TokenRejected as error:
        raise failure("permission", str(error)) from error


@server.resource("policy://refunds", mime_type="text/markdown")
def refund_policy() -> str:
    """Which orders can be refunded, and by how much."""
    return (Path(__file__).parent / "docs/refund-policy.md").read_text()


server.run()
