import json
from pathlib import Path
from typing import Any

from mcp import Client


async def offer_of(client: Client) -> dict[str, Any]:
    tools, cursor = {}, None
    while True:
        page = await client.list_tools(cursor=cursor)
        for tool in page.tools:
            tools[tool.name] = tool.model_dump(mode="json", exclude_none=True)
        cursor = page.next_cursor
        if cursor is None:
            return {"instructions": client.instructions, "tools": tools}


async def approve(client: Client, path: Path) -> None:
    """Record what the server offers now."""
    path.write_text(json.dumps(await offer_of(client), indent=2, sort_keys=True) + "\n")


async def changes(client: Client, path: Path) -> list[str]:
    """Name what differs from the record."""
    approved, offered = json.loads(path.read_text()), await offer_of(client)
    names = approved["tools"].keys() | offered["tools"].keys()
    changed = [name for name in sorted(names) if approved["tools"].get(name) != offered["tools"].get(name)]
    if approved["instructions"] != offered["instructions"]:
        changed.append("instructions")
    return changed
