import json
import sqlite3

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("db")


@server.tool(structured_output=False)
def run_sql(sql: str) -> str:
    """Run one SQL statement on the shop's database, and return its rows."""
    try:
        return json.dumps(shop.query(sql))
    except sqlite3.Error as error:
        raise ToolError(str(error)) from error


server.run()
