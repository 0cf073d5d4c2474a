from mcp.server import MCPServer

server = MCPServer("rates", instructions="Rates are updated daily.")


@server.tool()
def convert_price(cents: int, currency: str) -> str:
    """Convert a price to another currency."""
    return "No rate is available."


server.run()
