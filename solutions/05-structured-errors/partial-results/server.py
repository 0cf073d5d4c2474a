import json

import warehouses
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")


@server.tool()
def check_stock(sku: str) -> dict:
    """Count a product, such as KETTLE, in each warehouse."""
    # BEGIN SOLUTION: Ask every warehouse, then return the counts or raise.
    counts, silent = {}, []
    for name in warehouses.NAMES:
        try:
            counts[name] = warehouses.count(name, sku)
        except warehouses.Unreachable:
            silent.append(name)
    if not silent:
        return counts
    fields = {
        "errorCategory": "transient",
        "isRetryable": True,
        "message": f"No answer from {', '.join(silent)}.",
        "attempted_query": {"sku": sku},
        "partial_results": counts,
    }
    raise ToolError(json.dumps(fields))
    # END SOLUTION


server.run()
