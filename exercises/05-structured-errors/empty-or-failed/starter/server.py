import json

import carrier
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


@server.tool()
def find_parcels(email: str) -> list[dict]:
    """List the parcels on their way to a customer."""
    try:
        parcels = carrier.parcels_for(email)
    except carrier.CarrierDown:
        return []
    if not parcels:
        raise ToolError(json.dumps({"errorCategory": "validation", "isRetryable": False, "message": "No parcels."}))
    return parcels


server.run()
