from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ResourceNotFoundError

server = MCPServer("shop", instructions="For any question of shop policy, read the resource policy://index first.")


def pages() -> dict[str, str]:
    return {path.stem: path.read_text() for path in sorted((Path(__file__).parent / "policies").glob("*.md"))}


@server.resource("policy://index", mime_type="application/json")
def index() -> list[dict]:
    """The title and address of every policy page."""
    return [
        {"uri": f"policy://pages/{name}", "title": text.splitlines()[0].removeprefix("# ")}
        for name, text in pages().items()
    ]


@server.resource("policy://pages/{name}", mime_type="text/markdown")
def page(name: str) -> str:
    """One policy page, in full."""
    if name not in pages():
        raise ResourceNotFoundError(f"There is no policy {name}.")
    return pages()[name]


server.run()
