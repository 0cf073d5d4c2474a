import shop
from mcp.server import MCPServer

server = MCPServer("shop")


@server.tool()
def list_orders(status: str, limit: int = 5) -> list[dict]:
    """List the newest orders that have the given status."""
    return shop.query("SELECT * FROM orders WHERE status = ? ORDER BY placed_on DESC LIMIT ?", status, limit)


server.run()
