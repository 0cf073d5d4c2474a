"""A Streamable HTTP server, at /mcp on the port in TRACKING_PORT. Its answers are invented."""

import os

from mcp.server import MCPServer

server = MCPServer("tracking")


@server.tool(structured_output=False)
def track_parcel(order_id: str) -> str:
    """Say where an order's parcel is."""
    return f"{order_id}: out for delivery"


server.run("streamable-http", port=int(os.environ["TRACKING_PORT"]))
