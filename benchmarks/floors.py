"""The baselines: the bare Claude Code, and a cold connection with the MCP SDK's own client."""

import asyncio
import os
import subprocess
import sys
import threading
from typing import Any

import msgspec
from mcp import Client, StdioServerParameters
from mcp.client.stdio import stdio_client
from timing import seconds

from archlab.catalog import course
from archlab.sandbox.cleanup import remove_folder
from archlab.sandbox.environment import sandbox_variables
from archlab.sandbox.runner import conversation
from archlab.sandbox.runner.endpoint import Endpoint
from archlab.sandbox.runner.folder import Folder, write_files
from archlab.sandbox.runner.player import Player
from archlab.sandbox.scenario import Scenario


def bare_program(keys: dict[str, Any]) -> float:
    """Only the program's own life is timed: its folder and its endpoint are ready beforehand."""
    scenario, folder = msgspec.convert(keys, Scenario), Folder()
    with Endpoint() as endpoint:
        endpoint.player = Player(scenario)
        folder.furnish(endpoint.url)
        write_files(folder.project, scenario.files)
        threading.Thread(target=endpoint.serve_forever, args=(0.01,), daemon=True).start()
        taken = seconds(
            lambda: subprocess.run(
                [*folder.claude_command(), *conversation.flags(scenario)],
                input=conversation.prompt_line(scenario.prompts[0]) + b"\n",
                cwd=folder.project,
                env=sandbox_variables(folder.root, endpoint.url, {}),
                capture_output=True,
                check=True,
            )
        )
        endpoint.shutdown()
    remove_folder(folder.root)
    assert len(endpoint.player.requests) == len(scenario.model) + 1
    return taken


def cold_connection() -> float:
    """From starting a server to its first result. The client's imports and the shutdown are not counted."""
    folder, task = Folder(), course().exercise("first-tool")
    write_files(folder.root, {**task.given, **task.solution})
    parameters = StdioServerParameters(command=sys.executable, args=["server.py"], cwd=folder.root)

    async def first_result() -> float:
        clock = asyncio.get_running_loop().time
        start = clock()
        with open(os.devnull, "w") as log:  # noqa: PTH123
            async with Client(stdio_client(parameters, errlog=log)) as client:
                await client.call_tool("lookup_order", {"order_id": "ORD-10001"})
                return clock() - start

    try:
        return asyncio.run(first_result())
    finally:
        remove_folder(folder.root)
