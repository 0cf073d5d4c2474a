import os
from urllib.parse import urlsplit

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecurityMiddleware, TransportSecuritySettings
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response

PORT = int(os.environ["PORT"])
server = MCPServer("shop", log_level="WARNING")


def listed_in(variable: str) -> list[str]:
    return os.environ.get(variable, "").replace(",", " ").split()


def host_for(url: str) -> str:
    address = urlsplit(url)
    # A client leaves its scheme's usual port out of Host.
    return address.netloc.removesuffix(":443" if address.scheme == "https" else ":80")


public_hosts = [host_for(url) for url in listed_in("PUBLIC_URLS")]
security = TransportSecuritySettings(
    allowed_hosts=[*public_hosts, f"127.0.0.1:{PORT}", f"localhost:{PORT}"],
    allowed_origins=listed_in("BROWSER_ORIGINS"),
)


@server.tool()
def lookup_order(order_id: str) -> dict:
    """Get an order's customer, item, status and total."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    return order


@server.custom_route("/orders.csv", methods=["GET"])
async def export_orders(request: Request) -> Response:
    if refusal := await TransportSecurityMiddleware(security).validate_request(request):
        return refusal
    rows = shop.query("SELECT id, email FROM orders")
    return PlainTextResponse("".join(f"{row['id']},{row['email']}\n" for row in rows))


@server.custom_route("/live", methods=["GET"])
async def live(request: Request) -> Response:
    return PlainTextResponse("live")


server.run("streamable-http", port=PORT, transport_security=security)
