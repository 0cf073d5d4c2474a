from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")

POLICIES = Path(__file__).parent / "policies"


@server.tool()
def analyze_document(path: str, mode: str, text: str = "") -> str | bool:
    """Analyzes a document."""
    content = (POLICIES / path).read_text()
    if mode == "chk":
        return text.lower() in content.lower()
    return content


server.run()
