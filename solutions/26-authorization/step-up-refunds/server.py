import os

import shop
import uvicorn
from introspection import ISSUER, AskTheIssuer
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware, RequestResponseEndpoint
from starlette.requests import Request
from starlette.responses import Response

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"
METADATA_URL = f"http://127.0.0.1:{PORT}/.well-known/oauth-protected-resource/mcp"
LARGE_ABOVE_CENTS = 5000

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


async def scopes_needed(request: Request) -> list[str]:
    try:
        message = await request.json()
    except ValueError:
        return []
    match message:
        case {"method": "tools/call", "params": {"name": "process_refund", "arguments": {"amount_cents": amount}}}:
            # The SDK turns "9000" into a number later, so what is not plainly small counts as large.
            is_small = isinstance(amount, int) and amount <= LARGE_ABOVE_CENTS
            return ["refunds:write"] if is_small else ["refunds:write", "refunds:large"]
    return []


async def require_scopes(request: Request, call_next: RequestResponseEndpoint) -> Response:
    token, needed = get_access_token(), await scopes_needed(request)
    # With no token, the SDK answers 401 further in.
    if token is None or set(needed) <= set(token.scopes):
        return await call_next(request)
    scope = " ".join(needed)
    challenge = f'Bearer error="insufficient_scope", scope="{scope}", resource_metadata="{METADATA_URL}"'
    return Response(status_code=403, headers={"WWW-Authenticate": challenge})


app = server.streamable_http_app()
app.user_middleware.append(Middleware(BaseHTTPMiddleware, dispatch=require_scopes))
uvicorn.run(app, port=PORT, log_level="warning")
