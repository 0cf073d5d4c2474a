import json

import carrier
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


@server.tool()
def find_parcels(email: str) -> list[dict]:
    """List the parcels on their way to a customer."""
    try:
        return carrier.parcels_for(email)
    except carrier.CarrierDown as error:
        fields = {"errorCategory": "transient", "isRetryable": True, "message": str(error)}
        raise ToolError(json.dumps(fields)) from error


server.run()
