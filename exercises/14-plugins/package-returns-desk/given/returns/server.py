from mcp.server import MCPServer

server = MCPServer("orders")
returning: set[str] = set()


@server.tool()
def lookup_order(order_id: str) -> str:
    """Say whether a return is open for an order, such as ORD-10001."""
    return f"{order_id} has {'an' if order_id in returning else 'no'} open return."


@server.tool()
def open_return(order_id: str) -> str:
    """Open a return for an order, such as ORD-10001."""
    returning.add(order_id)
    return f"Opened a return for {order_id}."


server.run()
