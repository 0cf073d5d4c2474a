"""What lesson 25 says and its cells do not assert."""

import hmac
import json

import pytest
from helpers import shared

from archlab.errors import Stopped
from archlab.sandbox import Sandbox, call

pytestmark = pytest.mark.full

SERVER = """import atexit, os, threading
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path

import uvicorn
from mcp.server import MCPServer
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from mcp.server.transport_security import TransportSecuritySettings
from starlette.responses import PlainTextResponse

@asynccontextmanager
async def lifespan(server):
    if Path("broken").exists():
        raise OSError("no printer")
    with open("starts", "a") as starts:
        print(os.getpid(), file=starts)
    yield
    Path("lifespan-ended").touch()

server = MCPServer("test", lifespan=lifespan, log_level="WARNING")
calls = []

@server.tool(structured_output=False)
def headers(ctx: Context) -> str:
    return " ".join(ctx.headers or [])

@server.tool(structured_output=False)
def count() -> str:
    calls.append(1)
    return str(len(calls))

@server.tool(structured_output=False)
def plain_def() -> str:
    return f"main thread: {threading.current_thread() is threading.main_thread()}"

@server.tool(structured_output=False)
async def async_def() -> str:
    return plain_def()

@server.tool()
def refuse() -> str:
    raise ToolError("No such card.")

@server.custom_route("/route", methods=["GET"])
async def route(request):
    return PlainTextResponse("open")

def serve(**options):
    server.run("streamable-http", port=int(os.environ["PORT"]), **options)
"""
LEGACY = {"MCP_PROTOCOL_NEGOTIATION": "legacy"}


def sandbox(last_lines="serve()", **env):
    return Sandbox(shared("replicas") | {"server.py": f"{SERVER}\n{last_lines}\n"}, env=env)


def serve(box):
    return box.serve("PORT", "python server.py")


def probe(box, function, *arguments):
    return box.python(f"import probe; probe.{function}(*{arguments!r})").value


def status(box, port, **headers):
    return probe(box, "call", port, "count", {}, headers)["status"]


def through_the_balancer(box, *tools):
    box.write({"replicas.txt": f"{serve(box)} {serve(box)}"})
    entry = {"type": "http", "url": f"http://127.0.0.1:{box.serve('BALANCER_PORT', 'python balancer.py')}/mcp"}
    box.write({".mcp.json": json.dumps({"mcpServers": {"test": entry}})})
    trace = box.claude(allow=["mcp__test"], model=[call(f"mcp__test__{tool}") for tool in tools])
    return [made.result for made in trace.calls], list(map(json.loads, box.read("traffic.jsonl").splitlines()))


def test_claude_code_uses_the_new_protocol_with_no_session_and_no_origin():
    with sandbox() as box:
        (names,), traffic = through_the_balancer(box, "headers")
    assert {"host", "mcp-method", "mcp-name"} <= set(names.split()) and "origin" not in names.split()
    assert {(row["Version"], row["Session"], row["Status"]) for row in traffic} == {("2026-07-28", "", 200)}


def test_stateless_http_serves_a_handshake_offers_no_stream_and_leaves_your_own_state_alone():
    with sandbox("serve(stateless_http=True)", **LEGACY) as box:
        counts, traffic = through_the_balancer(box, "count", "count", "count")
    assert counts == ["1", "1", "2"] and traffic[0]["Request"] == "initialize"
    assert [row["Status"] for row in traffic if row["Request"] == "GET"] == [405]
    assert not any(row["Session"] for row in traffic)


def test_a_context_is_not_in_the_schema_and_only_a_plain_def_gets_a_thread():
    with sandbox() as box:
        server = box.connect(f"http://127.0.0.1:{serve(box)}/mcp")
        assert server.tool("headers").parameters == {}
        assert server.call("plain_def").text == "main thread: False"
        assert server.call("async_def").text == "main thread: True"


def test_an_error_comes_with_the_schema_only_until_the_tool_is_loaded():
    with sandbox("server.run()") as box:
        box.write({".mcp.json": json.dumps({"mcpServers": {"test": {"command": "python", "args": ["server.py"]}}})})
        refuse, load = call("mcp__test__refuse"), call("ToolSearch", query="select:mcp__test__refuse")
        before, _, after = box.claude(allow=["mcp__test"], model=[refuse, load, refuse]).calls
    assert "No such card." in before.result and "schema" in before.result
    assert after.result.endswith("No such card.")


def test_compare_digest_takes_other_characters_than_ascii_only_as_bytes():
    with pytest.raises(TypeError):
        hmac.compare_digest("é", "e")
    assert not hmac.compare_digest("é".encode(), b"e")


def test_over_stdio_each_client_gets_a_lifespan():
    with sandbox("server.run()") as box:
        assert [box.connect("server.py").call("count").text for _ in range(2)] == ["1", "1"]
        assert len(set(box.read("starts").split())) == 2


def test_a_lifespan_that_raises_ends_the_process_before_it_listens():
    with sandbox() as box:
        box.write({"broken": ""})
        with pytest.raises(Stopped, match="exited with code [1-9]"):
            serve(box)


def test_sigterm_skips_with_and_atexit():
    around = """atexit.register(Path("atexit-ran").touch)

@contextmanager
def outer():
    try:
        yield
    finally:
        Path("with-ended").touch()

with outer():
    serve()"""
    with sandbox(around) as box:
        serve(box)
        probe(box, "stop", int(box.read("starts")))
        ran = [name for name in ("lifespan-ended", "with-ended", "atexit-ran") if box.read(name) is not None]
    assert ran == ["lifespan-ended"]


@pytest.mark.parametrize(("host", "expected"), [("127.0.0.1", [421, 403]), ("0.0.0.0", [200, 200])])
def test_the_host_given_to_run_decides_whether_headers_are_checked(host, expected):
    # Whatever `run` is told, the socket stays on loopback.
    on_loopback = (
        "Config = uvicorn.Config\nuvicorn.Config = lambda app, host, **rest: Config(app, '127.0.0.1', **rest)\n"
    )
    with sandbox(f"{on_loopback}serve(host={host!r})") as box:
        port = serve(box)
        assert [status(box, port, Host="stranger.test"), status(box, port, Origin="http://stranger.test")] == expected


def test_your_lists_replace_the_defaults_match_whole_headers_and_skip_custom_routes():
    with sandbox("serve(transport_security=TransportSecuritySettings(allowed_hosts=['a.test', 'b.test:*']))") as box:
        port = serve(box)
        expected = {"a.test": 200, "a.test:81": 421, "x.a.test": 421, "b.test:81": 200, f"127.0.0.1:{port}": 421}
        assert {host: status(box, port, Host=host) for host in expected} == expected
        assert status(box, port, Host="a.test", Origin="http://localhost:3000") == 403
        assert probe(box, "send", port, "/route", {"Host": "stranger.test"}) == {"status": 200, "text": "open"}
