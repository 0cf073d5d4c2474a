import shop
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ResourceNotFoundError, ToolError

server = MCPServer("shop", instructions="Read policy://returns before you promise a refund.")


@server.resource("policy://returns")
def returns_policy() -> str:
    """When a customer may send an item back."""
    return "Unused items may be returned within 30 days of delivery."


@server.resource("refunds://{order_id}", mime_type="application/json")
def refunds(order_id: str) -> list[dict]:
    """The refunds of one order."""
    if shop.get_order(order_id) is None:
        raise ResourceNotFoundError(f"There is no order {order_id}.")
    return shop.query("SELECT * FROM refunds WHERE order_id = ?", order_id)


@server.tool()
async def return_facts(order_id: str, context: Context) -> dict:
    """Fetch an order together with the returns policy."""
    order = shop.get_order(order_id)
    if order is None:
        raise ToolError(f"There is no order {order_id}.")
    [policy] = await context.read_resource("policy://returns")
    return {"order": order, "policy": policy.content}


server.run()
