import os

import httpx2
import shop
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


class ParcelsApi:
    """Calls the API as the shop. It is never given a caller's token."""

    def __init__(self) -> None:
        self.token = ""

    async def renew(self) -> None:
        form = {
            "grant_type": "client_credentials",
            "client_id": "shop",
            "client_secret": os.environ["SHOP_CLIENT_SECRET"],
            "resource": PARCELS,
            "scope": "parcels:read",
        }
        response = await http.post(f"{ISSUER}/token", data=form)
        self.token = response.raise_for_status().json()["access_token"]

    async def send(self, path: str) -> httpx2.Response:
        return await http.get(f"{PARCELS}{path}", headers={"Authorization": f"Bearer {self.token}"})

    async def get(self, path: str) -> httpx2.Response:
        if not self.token:
            await self.renew()
        response = await self.send(path)
        if response.status_code == 401:
            await self.renew()
            response = await self.send(path)
        return response


parcels = ParcelsApi()


@server.tool()
async def track_parcel(order_id: str) -> str:
    """Say where an order's parcel is."""
    order = shop.get_order(order_id)
    # The shop's token opens every parcel, so the API cannot make this decision.
    if not order or order["email"] != get_access_token().subject:
        raise ToolError(f"There is no order {order_id}.")
    response = await parcels.get(f"/parcels/{order_id}")
    if response.status_code == 404:
        raise ToolError(f"No parcel has been sent for {order_id}.")
    if response.status_code != 200:
        raise ToolError("Tracking is unavailable. Signing in again will not help.")
    return response.json()["whereabouts"]


server.run("streamable-http", port=PORT)
