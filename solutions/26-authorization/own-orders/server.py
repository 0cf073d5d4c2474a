import json
import os

import shop
from introspection import ISSUER, AskTheIssuer
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ResourceNotFoundError, ToolError
from mcp.types import Completion, CompletionArgument

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"

auth = AuthSettings(
    issuer_url=ISSUER, resource_server_url=URL, required_scopes=["orders:own"], validate_token_resource=True
)
server = MCPServer("shop", log_level="WARNING", token_verifier=AskTheIssuer(), auth=auth)


def visible_orders(condition: str = "TRUE", *values: str) -> list[dict]:
    """The only way in which this server reads orders."""
    caller = get_access_token()
    is_staff = "orders:read-all" in caller.scopes
    sql = f"SELECT * FROM orders WHERE (? OR email = ?) AND ({condition})"
    return shop.query(sql, is_staff, caller.subject, *values)


def visible_order(order_id: str) -> dict | None:
    return next(iter(visible_orders("id = ?", order_id)), None)


@server.tool()
def find_orders(text: str = "") -> list[dict]:
    """List the orders whose item or status contains the text."""
    return visible_orders("item LIKE ? OR status LIKE ?", f"%{text}%", f"%{text}%")


@server.tool()
def get_order(order_id: str) -> dict:
    """Get one order."""
    if not (order := visible_order(order_id)):
        raise ToolError(f"There is no order {order_id}.")
    return order


@server.tool()
def cancel_order(order_id: str) -> str:
    """Cancel an order that has not been shipped."""
    order = get_order(order_id)
    if order["email"] != get_access_token().subject:
        raise ToolError("Only the customer can cancel an order.")
    if order["status"] != "placed":
        raise ToolError(f"It is too late to cancel {order_id}.")
    shop.query("UPDATE orders SET status = 'cancelled' WHERE id = ?", order_id)
    return f"{order_id} is cancelled."


@server.resource("orders://{order_id}")
def order_record(order_id: str) -> str:
    if not (record := visible_order(order_id)):
        raise ResourceNotFoundError(f"There is no order {order_id}.")
    return json.dumps(record)


def order_ids() -> list[str]:
    return [order["id"] for order in visible_orders()]


@server.completion()
async def suggest_order_ids(reference: object, argument: CompletionArgument, context: object) -> Completion:
    return Completion(values=[order_id for order_id in order_ids() if order_id.startswith(argument.value)])


server.run("streamable-http", port=PORT)
