import json
import os
from functools import cache

import shop
from introspection import ISSUER, AskTheIssuer
from mcp.server import MCPServer
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ResourceNotFoundError, ToolError
from mcp.types import Completion, CompletionArgument

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"

auth = AuthSettings(
    issuer_url=ISSUER, resource_server_url=URL, required_scopes=["orders:own"], validate_token_resource=True
)
server = MCPServer("shop", log_level="WARNING", token_verifier=AskTheIssuer(), auth=auth)


@server.tool()
def find_orders(text: str = "") -> list[dict]:
    """List the orders whose item or status contains the text."""
    return shop.query("SELECT * FROM orders WHERE item LIKE ? OR status LIKE ?", f"%{text}%", f"%{text}%")


@server.tool()
def get_order(order_id: str) -> dict:
    """Get one order."""
    if not (order := shop.get_order(order_id)):
        raise ToolError(f"There is no order {order_id}.")
    return order


@server.tool()
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not been shipped."""
    if get_order(order_id)["status"] != "placed":
        raise ToolError(f"It is too late to cancel {order_id}.")
    shop.query("UPDATE orders SET status = 'cancelled' WHERE id = ?", order_id)
    return f"{order_id} is cancelled."


@server.resource("orders://{order_id}")
def order_record(order_id: str) -> str:
    if not (order := shop.get_order(order_id)):
        raise ResourceNotFoundError(f"There is no order {order_id}.")
    return json.dumps(order)


# Suggestions are asked for at every keystroke.
@cache
def order_ids() -> list[str]:
    return [order["id"] for order in shop.query("SELECT id FROM orders")]


@server.completion()
async def suggest_order_ids(reference: object, argument: CompletionArgument, context: object) -> Completion:
    return Completion(values=[order_id for order_id in order_ids() if order_id.startswith(argument.value)])


server.run("streamable-http", port=PORT)
