"""A stdio server for shipping labels, which reads COURIER_TOKEN and LABEL_SIZE from its environment."""

import os

from mcp.server import MCPServer

server = MCPServer("labels")


@server.tool(structured_output=False)
def received(name: str) -> str:
    """Show one of this server's variables. For the lesson only: a real server must never offer this."""
    return os.environ.get(name, "(not set)") or "(empty)"


server.run()
