import shop
from mcp import MCPError
from mcp.server import MCPServer
from mcp.types import INVALID_PARAMS

server = MCPServer("shop")

REQUEST = "Recommend a full refund, a part refund or none, and say why. Do not issue it."


# BEGIN SOLUTION: Publish the prompt refund_review.
@server.prompt()
def refund_review(order_id: str, reason: str = "not given") -> str:
    """Weigh a customer's request for a refund."""
    order = shop.get_order(order_id)
    if order is None:
        raise MCPError(INVALID_PARAMS, f"There is no order {order_id}.")
    return (
        f"{REQUEST}\n"
        f"Order {order_id}: {order['item']}, {order['total_cents']} cents.\n"
        f"Refunded so far: {shop.refunded_cents(order_id)} cents.\n"
        f"The customer's reason: {reason}"
    )


# END SOLUTION
server.run()
