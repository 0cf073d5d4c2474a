"""Tries a server on loopback: single HTTP requests with whatever headers you choose, and a polite stop."""

import json
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

VERSION = "2026-07-28"
META = {"io.modelcontextprotocol/protocolVersion": VERSION, "io.modelcontextprotocol/clientCapabilities": {}}


def send(port: int, path: str, headers: dict[str, str] | None = None, body: str | None = None) -> dict:
    """POST the body, or GET if there is none. Returns the response's status and text."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        response = connection.getresponse()
        return {"status": response.status, "text": response.read().decode(errors="replace")}


def call(port: int, tool: str, arguments: dict, headers: dict[str, str] | None = None) -> dict:
    """Call a tool at /mcp in one request, as protocol 2026-07-28 does."""
    required = {
        "Content-Type": "application/json",
        "Accept": "application/json, text/event-stream",
        "MCP-Protocol-Version": VERSION,
        "Mcp-Method": "tools/call",
        "Mcp-Name": tool,
    }
    params = {"name": tool, "arguments": arguments, "_meta": META}
    message = {"jsonrpc": "2.0", "id": 1, "method": "tools/call", "params": params}
    return send(port, "/mcp", required | (headers or {}), json.dumps(message))


def stop(process_id: int) -> None:
    """Send SIGTERM, as a platform does at each deployment, and wait for the process to end."""
    import psutil  # Slow to import, and a request does not need it.

    with suppress(psutil.NoSuchProcess):
        process = psutil.Process(process_id)
        process.terminate()
        while process.status() != psutil.STATUS_ZOMBIE:
            time.sleep(0.01)
