"""Small MCP servers, as source text."""

MODERN = """
import sys
from typing import Annotated

import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, ElicitationResult, Resolve
from mcp.types import Completion
from pydantic import BaseModel

server = MCPServer("modern")

class Party(BaseModel):
    seats: int = 2

def ask():
    return Elicit("How many?", Party)

@server.tool()
def book(party: Annotated[ElicitationResult[Party], Resolve(ask)]) -> str:
    return f"accept, {party.data.seats} seats" if party.action == "accept" else party.action

@server.tool()
async def stall(ctx: Context, seconds: float = 999) -> str:
    await ctx.report_progress(1, 4, "warming up")
    try:
        await anyio.sleep(seconds)
    finally:
        print("let go", file=sys.stderr)
    return "done"

@server.prompt()
def visit(city: str, country: str = "") -> str:
    return city

@server.resource("city://{name}")
def city(name: str) -> str:
    return name

@server.completion()
async def complete(ref, argument, context):
    country = (context.arguments or {}).get("country") if context else None
    cities = {"Paris": "France", "Porto": "Portugal", "Lyon": "France"}
    found = [name for name in cities if name.startswith(argument.value) and country in (None, cities[name])]
    return Completion(values=found if ref.type == "ref/prompt" else [name.lower() for name in found])

server.run()
"""

RAW = """
import json, sys

def send(**message):
    print(json.dumps({"jsonrpc": "2.0", **message}), flush=True)

kinds = {key.partition("/")[0]: {} for key in REPLIES}
info = {"name": "raw", "version": "1"}
REPLIES["initialize"] = {"protocolVersion": "2025-11-25", "capabilities": kinds, "serverInfo": info}
for line in sys.stdin:
    if "id" in (request := json.loads(line)):
        cursor = request.get("params", {}).get("cursor")
        reply = REPLIES.get(request["method"] if cursor is None else f"{request['method']}@{cursor}")
        if isinstance(reply, dict) and "message" in reply:
            send(id="question", method="elicitation/create", params=reply)
            reply = {"content": [{"type": "text", "text": json.dumps(json.loads(input())["result"])}]}
        if isinstance(reply, dict):
            send(id=request["id"], result=reply)
        else:
            send(id=request["id"], error={"code": -32603 if reply else -32601, "message": reply or "Unknown"})
"""


def raw_server(replies):
    """A server from before 2026. `METHOD` or `METHOD@CURSOR` maps to a result, an error's text or a question."""
    return f"REPLIES = {replies!r}\n{RAW}"
