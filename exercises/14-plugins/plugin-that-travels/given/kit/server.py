from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def process_refund(order_id: str, amount_cents: int) -> str:
    """Refund all or part of an order."""
    return f"Refunded {amount_cents} cents of {order_id}."


server.run()
