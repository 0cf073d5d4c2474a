import json

import payments
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


def failure(category: str, message: str) -> ToolError:
    fields = {"errorCategory": category, "isRetryable": category == "transient", "message": message}
    return ToolError(json.dumps(fields))


@server.tool()
def process_refund(order_id: str, amount_cents: int) -> dict:
    """Refund all or part of an order, such as ORD-10001."""
    try:
        return payments.refund(order_id, amount_cents)
    except payments.GatewayTimeout as error:
        raise failure("transient", str(error)) from error
    except payments.UnknownOrder as error:
        raise failure("validation", str(error)) from error
    except payments.NotRefundable as error:
        raise failure("business", str(error)) from error
    except payments.NeedsSupervisor as error:
        raise failure("permission", str(error)) from error


server.run()
