import shop
from mcp import McpError
from mcp.server.fastmcp import FastMCP
from mcp.types import INVALID_PARAMS, ErrorData

server = FastMCP("shop", "Read policy://returns before you promise a refund.", port=8050)


@server.resource("policy://returns")
def returns_policy() -> str:
    """When a customer may send an item back."""
    return "Unused items may be returned within 30 days of delivery."


@server.resource("refunds://{order_id}", mime_type="application/json")
def refunds(order_id: str) -> list[dict]:
    """The refunds of one order."""
    if shop.get_order(order_id) is None:
        raise McpError(ErrorData(code=INVALID_PARAMS, message=f"There is no order {order_id}."))
    return shop.query("SELECT * FROM refunds WHERE order_id = ?", order_id)


@server.tool()
async def return_facts(order_id: str) -> dict:
    """Fetch an order together with the returns policy."""
    order = shop.get_order(order_id)
    if order is None:
        raise ValueError(f"There is no order {order_id}.")
    context = server.get_context()
    [policy] = await context.read_resource("policy://returns")
    return {"order": order, "policy": policy.content}


server.run()
