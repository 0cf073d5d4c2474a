import os

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from parcel_api import CourierError, get

KEY = os.environ["COURIER_KEY"]
server = MCPServer("parcels")


def ask(path: str, parcel: str) -> str:
    reply = get(path, {"parcel": parcel}, headers={"X-Key": KEY})
    return f"{reply['answer']} (from {reply['url']})"


@server.tool(structured_output=False)
def track(parcel: str) -> str:
    """Say where a parcel is."""
    try:
        return ask("tracking", parcel)
    except CourierError as error:
        raise ToolError(f"Could not track {parcel}: {error}") from error


@server.tool(structured_output=False)
def receipt(parcel: str) -> str:
    """Say who signed for a parcel."""
    try:
        return ask("receipts", parcel)
    except CourierError as error:
        raise ToolError(f"No receipt for {parcel}: {error}") from error


server.run()
