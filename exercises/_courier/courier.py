"""An invented courier's service: MCP at /mcp for holders of a token, and a console at /tokens.

A real provider's console has a login. This one listens on loopback only, and its tokens are worth nothing.
It advertises OAuth so that a client's first step can be seen, but has no sign-in behind that.
"""

import os
import secrets

import uvicorn
from mcp.server import MCPServer
from starlette.requests import Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.types import Receive, Scope, Send

server = MCPServer("courier")
valid_tokens: set[str] = set()


@server.tool(structured_output=False)
def book_pickup(order_id: str) -> str:
    """Ask the courier to collect an order's parcel."""
    return f"Pickup booked for {order_id}."


@server.custom_route("/tokens", methods=["POST"])
async def issue(request: Request) -> Response:
    token = f"made-up-{secrets.token_hex(4)}"
    valid_tokens.add(token)
    return PlainTextResponse(token)


@server.custom_route("/tokens/{token:path}", methods=["GET", "DELETE"])
async def check_or_revoke(request: Request) -> Response:
    token = request.path_params["token"]
    if request.method == "DELETE" and token in valid_tokens:
        valid_tokens.remove(token)
        return PlainTextResponse("revoked")
    return PlainTextResponse("valid" if token in valid_tokens else "not valid")


@server.custom_route("/.well-known/oauth-protected-resource/mcp", methods=["GET"])
async def who_issues_tokens(request: Request) -> Response:
    base = str(request.base_url).rstrip("/")
    return JSONResponse({"resource": f"{base}/mcp", "authorization_servers": [base]})


@server.custom_route("/.well-known/oauth-authorization-server", methods=["GET"])
async def where_to_sign_in(request: Request) -> Response:
    base = str(request.base_url).rstrip("/")
    endpoints = {f"{name}_endpoint": f"{base}/{name}" for name in ("authorization", "token", "registration")}
    supported = {"response_types_supported": ["code"], "code_challenge_methods_supported": ["S256"]}
    return JSONResponse({"issuer": base, **endpoints, **supported})


routes = server.streamable_http_app()


async def require_token(scope: Scope, receive: Receive, send: Send) -> None:
    if scope["type"] == "http" and scope["path"].startswith("/mcp"):
        scheme, _, token = Request(scope).headers.get("authorization", "").partition(" ")
        if scheme.lower() != "bearer" or token not in valid_tokens:
            refusal = PlainTextResponse("No valid token.", 401, {"WWW-Authenticate": "Bearer"})
            await refusal(scope, receive, send)
            return
    await routes(scope, receive, send)


uvicorn.run(require_token, port=int(os.environ["COURIER_PORT"]), log_level="warning")
