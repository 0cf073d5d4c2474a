import shop
from mcp.server import MCPServer

server = MCPServer("shop")

LAYOUT = "SELECT sql FROM sqlite_master WHERE name = 'orders'"


# BEGIN SOLUTION: Publish schema://orders.
@server.resource("schema://orders", mime_type="application/sql")
def orders_schema() -> str:
    """The columns of the orders table. Read this before writing a query."""
    return shop.query(LAYOUT)[0]["sql"]


# END SOLUTION
server.run()
