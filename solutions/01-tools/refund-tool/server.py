from typing import Annotated

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import Field

server = MCPServer("shop")


@server.tool()
def process_refund(order_id: str, amount_cents: Annotated[int, Field(gt=0)], reason: str) -> dict:
    """Refund all or part of an order, such as ORD-10001. This moves money and cannot be undone."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    remaining = order["total_cents"] - shop.refunded_cents(order_id)
    if amount_cents > remaining:
        raise ToolError(f"Only {remaining} cents of {order_id} are left to refund.")
    return shop.record_refund(order_id, amount_cents, reason)


server.run()
