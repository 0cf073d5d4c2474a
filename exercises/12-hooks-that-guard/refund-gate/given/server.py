from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def process_refund(order_id: str, amount_cents: int) -> str:
    """Refund all or part of an order."""
    return f"Refunded {amount_cents} cents of {order_id}."


@server.tool()
def issue_voucher(email: str, amount_cents: int) -> str:
    """Send a customer a gift voucher."""
    return f"Sent {email} a voucher for {amount_cents} cents."


@server.tool()
def escalate_to_human(summary: str) -> str:
    """Hand the case to a supervisor."""
    return "A supervisor will take over."


server.run()
