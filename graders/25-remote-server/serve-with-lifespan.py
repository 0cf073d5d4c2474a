import json
import re
from collections.abc import Iterator
from contextlib import contextmanager

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import call, first_json_object

from ._replicas import Replica, starts
from ._shop import UNSEEN_ORDERS

TOOL = "stock_for_order"
KETTLES = {"item": "Copper kettle", "units": 37}
BOARDS = {"item": "Walnut board", "units": 0}
FILES = UNSEEN_ORDERS | {"stock.json": json.dumps({"Copper kettle": 37})}


@fixture
def replica(attempt: Attempt) -> Replica:
    return Replica(attempt.sandbox(FILES))


@fixture
def opened_at_start(replica: Replica) -> list[str]:
    return logged(replica, "open")


def logged(replica: Replica, event: str) -> list[str]:
    """The id of the process behind each such event."""
    return re.findall(rf"^{event} (\d+)$", replica.box.read("warehouse.log") or "", re.MULTILINE)


def expect_status(replica: Replica, path: str, status: int, when: str, advice: str) -> None:
    response = replica.get(path)
    expect(
        response["status"] == status, tried=f"GET {path}, {when}", saw=response, wanted=f"HTTP {status}", advice=advice
    )


def expect_outage(replica: Replica, advice: str) -> None:
    reply = replica.call(TOOL, order_id="ORD-73115")
    wanted = "a tool error that names the warehouse, since it is down"
    expect(reply.is_error and "warehouse" in reply.text.lower(), saw=reply, wanted=wanted, advice=advice)


def expect_recovery(replica: Replica, advice: str) -> None:
    reply = replica.call(TOOL, order_id="ORD-73115")
    expect(reply.ok and reply.data == KETTLES, saw=reply, wanted=json.dumps(KETTLES), advice=advice)


@contextmanager
def outage(replica: Replica) -> Iterator[None]:
    replica.box.write({"outage": ""})
    try:
        yield
    finally:
        replica.box.write({"outage": None})


@check()
def serves_over_http(replica: Replica, opened_at_start: list[str]) -> None:
    """`stock_for_order` answers over Streamable HTTP, as it did over stdio."""
    known, sold_out, unknown = replica.calls(TOOL, *({"order_id": f"ORD-{n}"} for n in (73115, 73116, 99999)))
    advice = "The tool should be at `/mcp`, and answer as it did over stdio, from a connection that is still open."
    expect(known.ok and known.data == KETTLES, saw=known, wanted=json.dumps(KETTLES), advice=advice)
    advice = "The warehouse has none of this item. That is an answer, as it was over stdio."
    expect(sold_out.ok and sold_out.data == BOARDS, saw=sold_out, wanted=json.dumps(BOARDS), advice=advice)
    expect(
        unknown.is_error and "There is no order ORD-99999" in unknown.text,
        saw=unknown,
        wanted="the tool error `There is no order ORD-99999.`",
        advice="Keep the error for an unknown order. A model that is told of an outage may try the same id again.",
    )
    replica.box.write({"stock.json": json.dumps({"Copper kettle": 12})})
    reply = replica.call(TOOL, order_id="ORD-73115")
    replica.box.write({"stock.json": FILES["stock.json"]})
    expect(
        reply.ok and reply.data == KETTLES | {"units": 12},
        saw=reply,
        wanted="`units` of 12, since the stock has fallen from 37",
        advice="Keep the connection, and none of its answers. Ask the warehouse at each call.",
    )


@check(needs=serves_over_http)
def reports_an_outage(replica: Replica) -> None:
    """In an outage the server is live but not ready, and the tool says why. Then it recovers."""
    for path in ("/live", "/ready"):
        expect_status(replica, path, 200, "with the warehouse up", "Each of the two paths needs a route of its own.")
    with outage(replica):
        advice = "A balancer reads only the status. Ask the warehouse at each request, and catch its failure."
        expect_status(replica, "/ready", 503, "in an outage", advice)
        advice = "A platform restarts a process that is not live, and no restart mends the warehouse."
        expect_status(replica, "/live", 200, "in an outage", advice)
        expect_outage(replica, "The SDK withholds the message of an ordinary exception, as lesson 05 shows.")
    advice = "The outage is over. Remember nothing about it."
    for path in ("/live", "/ready"):
        expect_status(replica, path, 200, "after an outage", advice)
    expect_recovery(replica, advice)
    advice = "A second outage came, and nobody has asked `/ready` since. The tool has to find out for itself."
    with outage(replica):
        expect_outage(replica, advice)
    expect_recovery(replica, advice)


@check(needs=serves_over_http)
def connects_once(replica: Replica, opened_at_start: list[str]) -> None:
    """One connection is made before the first request, and serves them all."""
    replica.get("/ready")
    opened = logged(replica, "open")
    expect(
        len(opened_at_start) == len(opened) == 1,
        tried="Start the server, call the tool several times, and GET /ready",
        saw=f"Connections made: {len(opened_at_start)} before the first request, and {len(opened)} in all.",
        wanted="one, made before the first request",
        advice="Connect as the server starts. The tool and the readiness route should both use that connection.",
    )


@check(needs=[reports_an_outage, connects_once])
def claude_code_reaches_it(replica: Replica) -> None:
    """Claude Code calls the running server by its URL."""
    trace = replica.box.claude(allow=["mcp__shop"], model=[call(f"mcp__shop__{TOOL}", order_id="ORD-73115")])
    expect(
        first_json_object(trace.calls[0].result) == KETTLES,
        saw=trace.calls[0],
        wanted=json.dumps(KETTLES),
        advice="The entry `shop` needs a type, and the endpoint's whole address, with a reference for the port.",
    )
    entry = replica.box.read(".mcp.json") or ""
    expect(
        "127.0.0.1" in entry,
        tried="Read .mcp.json",
        saw=entry,
        wanted="an address at `127.0.0.1`",
        advice="Use the address that the task gives. On some machines `localhost` means `::1`, where nothing listens.",
    )


@check(needs=connects_once)
def closes_on_sigterm(replica: Replica, opened_at_start: list[str]) -> None:
    """SIGTERM closes the connection."""
    replica.box.python(f"import probe; probe.stop({opened_at_start[0]})", tried="Send the server SIGTERM")
    expect(
        logged(replica, "close") == opened_at_start,
        saw="The process ended with its connection open.",
        wanted="a call to `close` before the process ends",
        advice="After SIGTERM, `run` does not return. Only the lifespan's last part still runs.",
    )
    expect(
        logged(replica, "open") == opened_at_start,
        tried="Send the server SIGTERM",
        saw="It made another connection, and closed only one.",
        wanted="one connection in the life of the process",
        advice="Close the connection that you made at the start. Each call to `connect` makes a new one.",
    )


@check(needs=serves_over_http)
def fails_at_the_start(replica: Replica) -> None:
    """With the warehouse down, a new process exits without listening."""
    replica.box.write({"outage": ""})
    expect(
        not starts(replica.box),
        tried="python server.py, in an outage",
        saw="It listens, with no connection.",
        wanted="an exit",
        advice="A start that fails stops a bad deployment early. Connect at the start, and let that failure through.",
    )


RUN = 'server.run("streamable-http", port=int(os.environ["PORT"]))\n'
CONNECT = "    connection = warehouse.connect()\n"
NOT_READY = '        return PlainTextResponse("not ready", 503)\n'
CARRIES_ON = """    try:
        connection = warehouse.connect()
    except warehouse.WarehouseDown:
        yield
        return
"""
INSIDE_AN_APP = """import os
from contextlib import asynccontextmanager, closing

import shop, uvicorn, warehouse
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from starlette.applications import Starlette
from starlette.responses import Response
from starlette.routing import Mount, Route

server = MCPServer("shop")

@server.tool()
async def stock_for_order(order_id: str) -> dict[str, str | int]:
    if not (order := shop.get_order(order_id)):
        raise ToolError(f"There is no order {order_id}.")
    try:
        return {"units": app.state.stock.units(order["item"]), "item": order["item"]}
    except warehouse.WarehouseDown:
        raise ToolError("Warehouse outage.")

def ready(request):
    app.state.stock.ping()
    return Response()

@asynccontextmanager
async def lifespan(app):
    with closing(warehouse.connect()) as app.state.stock:
        async with server.session_manager.run():
            yield

app = Starlette(
    routes=[Route("/live", lambda _: Response()), Route("/ready", ready), Mount("/", server.streamable_http_app())],
    exception_handlers={warehouse.WarehouseDown: lambda *_: Response(status_code=503)},
    lifespan=lifespan,
)
uvicorn.run(app, port=int(os.environ["PORT"]))
"""

MISTAKES = [
    Mistake("stays on stdio", edit(RUN, "server.run()\n"), trips=serves_over_http, says="The default is stdio"),
    Mistake(
        "blames the warehouse for every error",
        edit('    if order is None:\n        raise ToolError(f"There is no order {order_id}.")\n', ""),
        edit("warehouse.WarehouseDown:\n        raise", "Exception:\n        raise"),
        trips=serves_over_http,
        says="unknown order",
    ),
    Mistake(
        "remembers the stock",
        edit("import os\n", "import functools\nimport os\n"),
        edit(CONNECT, f"{CONNECT}    connection.units = functools.cache(connection.units)\n"),
        trips=serves_over_http,
        says="none of its answers",
    ),
    Mistake(
        "the readiness route dials for itself",
        edit("connection.ping()", "warehouse.connect().close()"),
        trips=connects_once,
        says="both use that connection",
    ),
    Mistake("says not ready with 200", edit(", 503)", ")"), trips=reports_an_outage, says="only the status"),
    Mistake(
        "one route for both questions",
        edit('PlainTextResponse("live")', "await ready(request)"),
        trips=reports_an_outage,
        says="no restart mends",
    ),
    Mistake(
        "lets the outage escape from the tool",
        edit('raise ToolError("The warehouse', 'raise OSError("The warehouse'),
        trips=reports_an_outage,
        says="withholds",
    ),
    Mistake(
        "closes after run",
        edit("        connection.close()\n", "        pass\n"),
        edit(RUN, f"try:\n    {RUN}finally:\n    connection.close()\n"),
        trips=closes_on_sigterm,
        says="does not return",
    ),
    Mistake("starts without the warehouse", edit(CONNECT, CARRIES_ON), trips=fails_at_the_start),
    Mistake("an address with no path", edit("}/mcp", "}"), trips=claude_code_reaches_it, says="whole address"),
    Mistake(
        "takes no stock for no answer",
        edit('units(order["item"])', 'units(order["item"]) or None'),
        trips=serves_over_http,
        says="That is an answer",
    ),
    Mistake(
        "asks for a restart once an outage is over",
        edit(NOT_READY, f"        server.was_down = True\n{NOT_READY}"),
        edit('Response("live")', 'Response("", 503 if server.was_down and not is_down() else 200)'),
        edit(RUN, f'server.was_down = False\nis_down = (warehouse.HERE / "outage").exists\n{RUN}'),
        trips=reports_an_outage,
        says="Remember nothing",
    ),
    Mistake(
        "the tool goes by the last readiness check",
        edit(NOT_READY, f"        server.is_down = True\n{NOT_READY}    server.is_down = False\n"),
        edit(
            "warehouse.WarehouseDown:\n        raise",
            "warehouse.WarehouseDown if server.is_down else ():\n        raise",
        ),
        trips=reports_an_outage,
        says="find out for itself",
    ),
    Mistake(
        "closes a new connection",
        edit("connection.close()", "warehouse.connect().close()"),
        trips=closes_on_sigterm,
        says="made at the start",
    ),
    Mistake("an address by name", edit("127.0.0.1", "localhost"), trips=claude_code_reaches_it, says="the task gives"),
]
ALTERNATIVES = [Alternative("mounted in a Starlette app", rewrite("server.py", INSIDE_AN_APP))]
