import json
from pathlib import Path

from mcp import Client


async def approve(client: Client, path: Path) -> None:
    """Record what the server offers now."""


async def changes(client: Client, path: Path) -> list[str]:
    """Name what differs from the record."""
    return []
