from pathlib import Path

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("shop")

POLICIES = Path(__file__).parent / "policies"


def policy_text(name: str) -> str:
    pages = {path.stem: path for path in POLICIES.glob("*.md")}
    if name not in pages:
        raise ToolError(f"There is no such policy. Choose from: {', '.join(sorted(pages))}.")
    return pages[name].read_text()


@server.tool()
def load_policy(name: str) -> str:
    """Return the full text of one shop policy, such as returns. To check a single sentence, use verify_quote."""
    return policy_text(name)


@server.tool()
def verify_quote(name: str, quote: str) -> dict[str, bool]:
    """Say whether a policy, such as returns, holds these exact words in any case. A paraphrase is not found."""
    return {"found": quote.lower() in policy_text(name).lower()}


server.run()
