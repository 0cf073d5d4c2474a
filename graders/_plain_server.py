"""For a check that needs only a server's tool names. Importing the SDK would cost each submission a second."""

SOURCE = """\
import json, sys

TOOLS = [{"name": name, "inputSchema": {"type": "object"}} for name in NAMES]
RESULTS = {
    "initialize": {
        "protocolVersion": "2025-11-25",
        "capabilities": {"tools": {}},
        "serverInfo": {"name": "plain", "version": "1"},
    },
    "tools/list": {"tools": TOOLS},
    "tools/call": {"content": [{"type": "text", "text": "Done."}]},
}
for request in map(json.loads, sys.stdin):
    if "id" in request:
        result = RESULTS.get(request["method"])
        reply = {"result": result} if result else {"error": {"code": -32601, "message": "Method not found"}}
        print(json.dumps({"jsonrpc": "2.0", "id": request["id"], **reply}), flush=True)
"""


def plain_server(*tools: str) -> str:
    return SOURCE.replace("NAMES", repr(tools))
