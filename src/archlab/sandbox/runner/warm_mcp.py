"""Importing this does the MCP SDK's first-use work once, so that no forked process repeats it."""

import contextlib
import importlib
import logging

import anyio
from mcp import Client
from mcp.server import MCPServer

import archlab.sandbox.runner.mcp_client  # noqa: F401


async def _exercise_the_sdk() -> None:
    from mcp.client._memory import InMemoryTransport

    server = MCPServer("warm-up")

    @server.tool()
    async def echo(text: str) -> dict[str, str]:
        return {"text": text}

    async with Client(InMemoryTransport(server), validate_tool_results=False) as client:
        await client.list_tools()
        await client.call_tool("echo", {"text": ""})
        await client.list_resources()
        await client.list_prompts()


for _name in ("sqlite3", "concurrent.futures.thread", "mcp.server.stdio", "rich.traceback"):
    with contextlib.suppress(ImportError):
        importlib.import_module(_name)
anyio.run(_exercise_the_sdk)
# MCPServer sets up logging only where nobody has, and a forked server must get its own.
logging.getLogger().handlers.clear()
logging.getLogger().setLevel(logging.WARNING)
