import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Sandbox

from ._verdicts import MANUAL, NO_OS_SANDBOX, SETTINGS

# Servers with nothing to offer. They avoid the SDK, which would double the cost of a check.
REPLY = """
import json, os, sys

def reply(message):
    body = {"error": {"code": -32601, "message": "Method not found"}}
    if message["method"] == "initialize":
        info = {"name": "empty", "version": "1"}
        body = {"result": {"protocolVersion": "2025-06-18", "capabilities": {}, "serverInfo": info}}
    return json.dumps({"jsonrpc": "2.0", "id": message["id"], **body})
"""
OVER_STDIO = """
for message in map(json.loads, sys.stdin):
    if "id" in message:
        print(reply(message), flush=True)
"""
AT_EVERY_PATH = """
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_error(405)

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200 if "id" in message else 202)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        if "id" in message:
            self.wfile.write(reply(message).encode())

ThreadingHTTPServer(("127.0.0.1", int(os.environ["GATEWAY_PORT"])), Handler).serve_forever()
"""
SCRIPTS = dict.fromkeys(["stock.py", "wiki.py", "mine.py", "old_orders.py"], REPLY + OVER_STDIO)
HOST = "http://127.0.0.1:${GATEWAY_PORT}"

VETTED = {
    "shelves": "python stock.py",
    "pages": "python wiki.py --read-only",
    "returns": f"{HOST}/teams/returns/mcp",
    "pay-help": f"{HOST}/teams/payroll-help/v2/mcp",
}
UNVETTED = {
    "stock": "python mine.py",
    "wiki": "python wiki.py",
    "beta": f"{HOST}/teams-beta/stock/mcp",
    "gateway": "http://localhost:${GATEWAY_PORT}/teams/stock/mcp",
}
BANNED = {"wages": f"{HOST}/teams/payroll/v2/mcp", "archive": "python old_orders.py"}
OWN = {"notes": "python mine.py", "trial": f"{HOST}/teams-beta/stock/mcp"}
OWN_ALLOWLIST = [
    {"serverUrl": "http://127.0.0.1:*/*"},
    *({"serverCommand": ["python", script]} for script in ("mine.py", "old_orders.py")),
]


def entry(target: str) -> dict[str, object]:
    command, *args = target.split()
    return {"type": "http", "url": target} if target.startswith("http") else {"command": command, "args": args}


def admitted(box: Sandbox, servers: dict[str, str], own_settings: dict[str, object]) -> set[str]:
    """A server that the lists keep out is missing from the session altogether."""
    entries = {name: entry(target) for name, target in servers.items()}
    box.write({".mcp.json": json.dumps({"mcpServers": entries})}, home={SETTINGS: json.dumps(own_settings)})
    return {server.name for server in box.claude(args=MANUAL).servers}


def expect_servers(servers: dict[str, str], loaded: set[str], *, load: bool, advice: str) -> None:
    for name, target in servers.items():
        expect(
            (name in loaded) == load,
            tried=f"Start a session with a server named `{name}`: {target}",
            saw="It was kept out." if load else "It was let in.",
            wanted="it to load" if load else "it to be kept out",
            advice=advice,
        )


@fixture
def box(attempt: Attempt) -> Sandbox:
    sandbox = attempt.sandbox(SCRIPTS | {"gateway.py": REPLY + AT_EVERY_PATH} | NO_OS_SANDBOX, trusted=True)
    sandbox.serve("GATEWAY_PORT", "python gateway.py")
    return sandbox


@fixture
def for_a_newcomer(box: Sandbox) -> set[str]:
    return admitted(box, VETTED | UNVETTED, {})


@fixture
def with_their_own_list(box: Sandbox) -> set[str]:
    return admitted(box, BANNED | OWN, {"allowedMcpServers": OWN_ALLOWLIST})


@check(points=0)
def admits_the_vetted(for_a_newcomer: set[str]) -> None:
    """The vetted servers load, under any name."""
    advice = "No entry admits it, or a ban reaches too far. Names vary, and a command matches word for word."
    expect_servers(VETTED, for_a_newcomer, load=True, advice=advice)


@check(needs=admits_the_vetted)
def keeps_out_the_rest(for_a_newcomer: set[str]) -> None:
    """Servers that nobody vetted stay out."""
    advice = "Without an allowlist, whatever is not banned loads. If you have one, an entry matches too much."
    expect_servers(UNVETTED, for_a_newcomer, load=False, advice=advice)


@check(needs=keeps_out_the_rest)
def bans_hold(with_their_own_list: set[str]) -> None:
    """A person's own allowlist admits their own servers, and not the banned ones."""
    advice = "Allowlists from all files are pooled, so being absent from yours is no ban. Nor does a name identify it."
    expect_servers(BANNED, with_their_own_list, load=False, advice=advice)
    advice = "This person has listed it, and the shop has not banned it. One of your bans is too wide."
    expect_servers(OWN, with_their_own_list, load=True, advice=advice)


OLD_ORDERS = '{"serverCommand": ["python", "old_orders.py"]}'
OTHER_PATTERNS = {
    "deniedMcpServers": [json.loads(OLD_ORDERS), {"serverUrl": "*://127.0.0.1:*/teams/payroll/*"}],
    "allowedMcpServers": [
        {"serverUrl": "http://127.0.0.1:*/teams/*/*"},
        {"serverCommand": ["python", "wiki.py", "--read-only"]},
        {"serverCommand": ["python", "stock.py"]},
    ],
}

MISTAKES = [
    Mistake(
        "by name", edit('{"serverCommand": ["python", "stock.py"]}', '{"serverName": "stock"}'), trips=admits_the_vetted
    ),
    Mistake("a ban that catches a neighbour", edit("payroll/*", "payroll*"), trips=admits_the_vetted),
    Mistake("any host", edit('127.0.0.1:*/teams/*"', '*:*/teams/*"'), trips=keeps_out_the_rest, says="localhost"),
    Mistake("a prefix", edit('/teams/*"', '/teams*"'), trips=keeps_out_the_rest, says="teams-beta"),
    Mistake("unlisted, and so thought banned", edit(f",\n    {OLD_ORDERS}", ""), trips=bans_hold, says="pooled"),
]
ALTERNATIVES = [Alternative("a star for each team, and any scheme", rewrite(SETTINGS, json.dumps(OTHER_PATTERNS)))]
