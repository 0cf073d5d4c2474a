"""Real MCP servers and the real Claude Code, in a folder of their own, against a scripted model."""

from archlab.sandbox.box import Sandbox, connect, run
from archlab.sandbox.context import parts_of
from archlab.sandbox.records import Call, Command, Hook, Request, Trace, content_text, signature, strings_in
from archlab.sandbox.server import Reply, Server, Tool, first_json_object
from archlab.sandbox.steps import Step, bash, call, delegate, read, replace, use_skill, write
from archlab.sandbox.tracebacks import own_lines

__all__ = [
    "Call",
    "Command",
    "Hook",
    "Reply",
    "Request",
    "Sandbox",
    "Server",
    "Step",
    "Tool",
    "Trace",
    "bash",
    "call",
    "connect",
    "content_text",
    "delegate",
    "first_json_object",
    "own_lines",
    "parts_of",
    "read",
    "replace",
    "run",
    "signature",
    "strings_in",
    "use_skill",
    "write",
]
