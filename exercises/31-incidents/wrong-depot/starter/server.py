import os

from mcp.server import MCPServer

SITE = os.environ.get("STOCK_SITE", "leeds")
server = MCPServer("stock")


@server.tool(structured_output=False)
def reserve(item: str) -> str:
    """Set one of an item aside at your depot."""
    return f"Reserved at {SITE}: {item}"


server.run()
