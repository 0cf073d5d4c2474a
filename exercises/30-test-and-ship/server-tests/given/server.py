import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("refunds")


@server.tool()
def refund(order_id: str, amount_cents: int, reason: str) -> dict[str, int]:
    """Refund part or all of a delivered order, and say how much of it remains."""
    order = shop.get_order(order_id)
    if order is None or order["status"] != "delivered":
        raise ToolError(f"{order_id} is not a delivered order.")
    if amount_cents < 1:
        raise ToolError("A refund is at least one cent.")
    remaining = order["total_cents"] - shop.refunded_cents(order_id)
    if amount_cents > remaining:
        raise ToolError(f"Only {remaining} cents of this order remain.")
    shop.record_refund(order_id, amount_cents, reason)
    return {"remaining_cents": remaining - amount_cents}


if __name__ == "__main__":
    server.run()
