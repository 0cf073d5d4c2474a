from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx2
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("desk")
HERE = Path(__file__).parent
ALLOWED = (HERE / "allowed.txt").read_text().split()
web = httpx2.Client()


@server.tool()
def fetch_page(url: str) -> str:
    """Get the text of a page on a partner's site."""
    return web.get(url, follow_redirects=True).text


server.run()
