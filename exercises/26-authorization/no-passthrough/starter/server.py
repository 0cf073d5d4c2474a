import os

import httpx2
from introspection import ISSUER, AskTheIssuer
from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.auth.settings import AuthSettings
from mcp.server.mcpserver.exceptions import ToolError

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"
PARCELS = f"http://127.0.0.1:{os.environ['PARCELS_PORT']}"

auth = AuthSettings(
    issuer_url=ISSUER, resource_server_url=URL, required_scopes=["orders:read"], validate_token_resource=True
)
server = MCPServer("shop", log_level="WARNING", token_verifier=AskTheIssuer(), auth=auth)
http = httpx2.AsyncClient(timeout=60)


@server.tool()
async def track_parcel(order_id: str) -> str:
    """Say where an order's parcel is."""
    headers = {"Authorization": f"Bearer {get_access_token().token}"}
    response = await http.get(f"{PARCELS}/parcels/{order_id}", headers=headers)
    if response.status_code != 200:
        raise ToolError(response.text)
    return response.json()["whereabouts"]


server.run("streamable-http", port=PORT)
