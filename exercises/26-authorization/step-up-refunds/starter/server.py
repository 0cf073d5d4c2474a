import os

import shop
import uvicorn
from introspection import ISSUER, AskTheIssuer
from mcp.server import MCPServer
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"
METADATA_URL = f"http://127.0.0.1:{PORT}/.well-known/oauth-protected-resource/mcp"

auth = AuthSettings(
    issuer_url=ISSUER, resource_server_url=URL, required_scopes=["orders:read"], validate_token_resource=True
)
server = MCPServer("shop", log_level="WARNING", token_verifier=AskTheIssuer(), auth=auth)


@server.tool()
def get_order(order_id: str) -> dict:
    """Get one order."""
    if not (order := shop.get_order(order_id)):
        raise ToolError(f"There is no order {order_id}.")
    return order


@server.tool()
def process_refund(order_id: str, amount_cents: int, reason: str) -> dict:
    """Refund part or all of an order."""
    if not 0 < amount_cents <= get_order(order_id)["total_cents"] - shop.refunded_cents(order_id):
        raise ToolError("The amount must be positive, and no more than is left to refund.")
    return shop.record_refund(order_id, amount_cents, reason)


app = server.streamable_http_app()
uvicorn.run(app, port=PORT, log_level="warning")
