from pathlib import Path
from urllib.parse import urljoin, urlsplit

import httpx2
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("desk")
HERE = Path(__file__).parent
ALLOWED = (HERE / "allowed.txt").read_text().split()
MOST_REDIRECTS = 3
web = httpx2.Client()


def origin_of(url: str) -> str:
    parts = urlsplit(url)
    port = f":{parts.port}" if parts.port else ""
    return f"{parts.scheme}://{parts.hostname or ''}{port}"


def require_allowed(url: str) -> None:
    origin = origin_of(url)
    if origin not in ALLOWED:
        with (HERE / "refused.log").open("a") as log:
            log.write(f"{origin}\n")
        raise ToolError(f"That site is not a partner's. Pages can come from {', '.join(ALLOWED)}.")


@server.tool()
def fetch_page(url: str) -> str:
    """Get the text of a page on a partner's site."""
    for _ in range(MOST_REDIRECTS + 1):
        require_allowed(url)
        response = web.get(url, follow_redirects=False)
        if not response.is_redirect:
            return response.text
        url = urljoin(url, response.headers["location"])
    raise ToolError(f"The page redirects more than {MOST_REDIRECTS} times.")


server.run()
