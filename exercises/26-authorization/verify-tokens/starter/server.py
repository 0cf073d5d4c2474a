import os

from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token

PORT = int(os.environ["PORT"])
URL = f"http://127.0.0.1:{PORT}/mcp"
ISSUER = f"http://127.0.0.1:{os.environ['ISSUER_PORT']}"

server = MCPServer("shop", log_level="WARNING")


@server.tool()
def whoami() -> str:
    """Say which customer is signed in."""
    token = get_access_token()
    return f"You are {token.subject}." if token else "Nobody is signed in."


server.run("streamable-http", port=PORT)
