import anyio
import carrier
import shop
from mcp.server import MCPServer
from mcp.server.mcpserver import Context

server = MCPServer("shop")


# BEGIN SOLUTION: Write dispatch_orders.
def ship(order_id: str) -> bool:
    """Book and record in one step, so that a cancellation cannot come between them."""
    try:
        carrier.book(order_id)
    except carrier.Refused:
        return False
    shop.query("UPDATE orders SET status = 'shipped' WHERE id = ?", order_id)
    return True


@server.tool()
async def dispatch_orders(ctx: Context) -> dict:
    """Ship every placed order. Slow. If it is stopped, call it again to ship the rest."""
    waiting = [row["id"] for row in shop.query("SELECT id FROM orders WHERE status = 'placed'")]
    outcome = {"shipped": [], "refused": []}
    carrier.open_manifest()
    try:
        for done, order_id in enumerate(waiting, start=1):
            taken = await anyio.to_thread.run_sync(ship, order_id)
            outcome["shipped" if taken else "refused"].append(order_id)
            await ctx.report_progress(done, len(waiting), order_id)
    finally:
        carrier.close_manifest()
    return outcome


# END SOLUTION
server.run()
