import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


@server.tool()
def lookup_order(order_id: str) -> dict:
    """The item, status, total and date of an order, such as ORD-10001."""
    if order := shop.get_order(order_id):
        return order
    raise ToolError(f"There is no order {order_id}.")


@server.tool()
def process_refund(order_id: str, amount_cents: int, reason: str) -> dict:
    """Refund all or part of an order. This moves money and cannot be undone."""
    remaining = lookup_order(order_id)["total_cents"] - shop.refunded_cents(order_id)
    if not 0 < amount_cents <= remaining:
        raise ToolError(f"The amount has to be positive, and at most {remaining} cents.")
    return shop.record_refund(order_id, amount_cents, reason)


server.run()
