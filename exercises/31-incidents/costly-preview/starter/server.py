import json
from pathlib import Path
from typing import Literal

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

PRICES = Path(__file__).with_name("prices.json")
server = MCPServer("catalogue")


@server.tool(structured_output=False)
def set_price(sku: str, cents: int, price_list: Literal["retail", "trade"] = "retail", preview: bool = False) -> str:
    """Change a product's price. With `preview`, say what would change and save nothing."""
    lists = json.loads(PRICES.read_text())
    prices = lists[price_list]
    if sku not in prices:
        raise ToolError(f"There is no product {sku}.")
    change = f"{sku}: {prices[sku]} -> {cents} cents"
    if not preview:
        prices[sku] = cents
        PRICES.write_text(json.dumps(lists))
    return change


server.run()
