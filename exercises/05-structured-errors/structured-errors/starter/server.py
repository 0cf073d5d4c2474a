import json

import payments
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


def failure(category: str, message: str) -> ToolError:
    # TODO: Return a ToolError whose message is a JSON object with the three fields.
    ...


@server.tool()
def process_refund(order_id: str, amount_cents: int) -> dict:
    """Refund all or part of an order, such as ORD-10001."""
    # TODO: Catch each of the four exceptions, and raise the right failure.
    return payments.refund(order_id, amount_cents)


server.run()
