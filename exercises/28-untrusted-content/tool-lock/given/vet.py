"""Usage: python vet.py approve|check COMMAND..., such as python vet.py check python rates.py"""

import sys
from pathlib import Path

import anyio
import lock
from mcp import Client, StdioServerParameters

LOCK_FILE = Path(__file__).with_name("tools.lock")


async def vet(action: str, command: str, *args: str) -> list[str]:
    async with Client(StdioServerParameters(command=command, args=list(args))) as client:
        if action == "approve":
            await lock.approve(client, LOCK_FILE)
        return await lock.changes(client, LOCK_FILE)


if changed := anyio.run(vet, *sys.argv[1:]):
    sys.exit(f"Changed since it was approved: {', '.join(changed)}")
