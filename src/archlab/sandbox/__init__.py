"""Real MCP servers and the real Claude Code, in a folder of their own, against a scripted model."""

from archlab.sandbox.box import Sandbox, connect, run
from archlab.sandbox.records import Call, Command, Hook, Request, Trace
from archlab.sandbox.server import Reply, Server, Tool

__all__ = [
    "Call",
    "Command",
    "Hook",
    "Reply",
    "Request",
    "Sandbox",
    "Server",
    "Tool",
    "Trace",
    "connect",
    "run",
]
