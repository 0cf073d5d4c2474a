import contextlib
from dataclasses import dataclass

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, Server

from ._long_calls import WATCHING, events, order, shop_with, wait_until
from ._shop import offered

WAITING = [f"ORD-{number}" for number in range(73201, 73207)]
HEAVY = "ORD-73202"
NOT_WAITING = [order(73198, "shipped"), order(73199, "delivered"), order(73200, "cancelled")]
ORDERS = shop_with([*NOT_WAITING, *(order(int(id[4:]), "placed") for id in WAITING)])
CANCELLING = "Cancel dispatch_orders() during its third booking, and then let that booking finish"

WATCHED_CARRIER = """
import os

from mcp.server import MCPServer

_open, _close, _call_tool, _begun = open_manifest, close_manifest, MCPServer.call_tool, []


def open_manifest():
    _open()
    note("open")


def close_manifest():
    _close()
    note("close")


def _wait_for_the_depot(order_id):
    _begun.append(order_id)
    note(f"booking {order_id}")
    if on_the_event_loop():
        note("blocked")
    elif str(len(_begun)) == os.environ.get("HOLD_BOOKING"):
        note("held")
        hold_until("released")
    if Path("line-down").exists():
        raise ConnectionError("The depot does not answer.")
    if order_id == os.environ.get("TOO_HEAVY"):
        raise Refused(f"{order_id} is too heavy.")
    note(f"booked {order_id}")


# A cancelled call sends no reply, so this is the only sign that it is over.
async def _noting_the_end(*arguments, **options):
    try:
        return await _call_tool(*arguments, **options)
    finally:
        note("ended")


MCPServer.call_tool = _noting_the_end
"""


class GiveUp(Exception):
    """Raised while watching a call, which cancels it."""


@dataclass
class Dispatch:
    reply: Reply | None
    events: list[str]
    statuses: dict[str, str]
    progress: list[dict]

    def having(self, status: str) -> list[str]:
        return [order_id for order_id in WAITING if self.statuses.get(order_id) == status]

    def orders(self, event: str) -> list[str]:
        return sorted(line.split()[1] for line in self.events if line.startswith(f"{event} "))

    @property
    def closed_last(self) -> bool:
        at_the_carrier = [event for event in self.events if event != "ended"]
        return at_the_carrier[-1:] == ["close"] and self.events[-1] == "ended"


def start(attempt: Attempt, **env: str) -> Server:
    carrier = attempt.files["carrier.py"] + WATCHING + WATCHED_CARRIER
    server = attempt.connect(files=ORDERS | {"carrier.py": carrier}, env=env)
    offered(server, "dispatch_orders")
    return server


def observed(server: Server, reply: Reply | None, progress: list[dict]) -> Dispatch:
    log = events(server.sandbox)
    rows = server.sandbox.python("import shop; shop.query('SELECT * FROM orders')", tried="Read the orders").value
    return Dispatch(reply, log, {row["id"]: row["status"] for row in rows}, progress)


def dispatch_again(server: Server, status: str) -> Dispatch:
    """Another call to the same process, after giving all the orders this status."""
    change = f"UPDATE orders SET status = '{status}' WHERE id IN {tuple(WAITING)}"
    server.sandbox.python(f"import shop; shop.query({change!r})", tried="Change the orders")
    server.sandbox.write({"events": ""})
    reply = server.call("dispatch_orders")
    return observed(server, reply, reply.progress)


def expect_lists(reply: Reply, advice: str, **wanted: list[str]) -> None:
    lists = {name: sorted(map(str, ids)) for name, ids in reply.data.items() if isinstance(ids, list)}
    matches = all(lists.get(name) == ids for name, ids in wanted.items())
    expect(reply.ok and matches, saw=reply, wanted=f"a JSON object with {wanted}", advice=advice)


@fixture
def server(attempt: Attempt) -> Server:
    return start(attempt, TOO_HEAVY=HEAVY)


@fixture
def whole(server: Server) -> Dispatch:
    reply = server.call("dispatch_orders")
    return observed(server, reply, reply.progress)


@fixture
def cancelled(attempt: Attempt) -> Dispatch:
    server = start(attempt, HOLD_BOOKING="3")
    box = server.sandbox

    def give_up_once_held(progress: list[dict]) -> None:
        if "held" in events(box):
            raise GiveUp

    with contextlib.suppress(GiveUp):
        server.within(8, watch=give_up_once_held).call("dispatch_orders")
    # Messages are read in order, so an answer to this shows that the cancellation has arrived.
    server.tools()
    received = [message for direction, message in server.messages if direction == "received"]
    progress = [each.get("params", {}) for each in received if each.get("method") == "notifications/progress"]
    box.write({"released": ""})
    wait_until(attempt, lambda: "ended" in events(box), "The cancelled call never ended.")
    return observed(server, None, progress)


@check()
def ships_what_is_waiting(whole: Dispatch) -> None:
    """Each placed order is booked once and recorded, and a refusal does not stop the rest."""
    taken = [order_id for order_id in WAITING if order_id != HEAVY]
    advice = f"The carrier refuses {HEAVY}. That is news about one order, and the others still have to go."
    expect_lists(whole.reply, advice, shipped=taken, refused=[HEAVY])
    expect(
        whole.orders("booking") == WAITING and whole.having("shipped") == taken and whole.having("placed") == [HEAVY],
        tried=whole.reply.asked,
        saw={"offered to the carrier": whole.orders("booking"), "in the database": whole.statuses},
        wanted=f"each placed order offered once, {HEAVY} still placed, and the rest marked as shipped",
        advice="The database has to agree with what the carrier took.",
    )
    expect(
        whole.events.count("open") == 1 and whole.closed_last,
        tried=whole.reply.asked,
        saw=whole.events,
        wanted="one manifest, closed after the last booking",
        advice="The whole dispatch goes on one manifest, and the next cannot start while it is open.",
    )


@check(needs=ships_what_is_waiting)
def closes_however_it_ends(server: Server) -> None:
    """With nothing to send, or after an error that is no refusal, no manifest is left open."""
    idle = dispatch_again(server, "shipped")
    expect_lists(idle.reply, "No order is waiting for this second call.", shipped=[], refused=[])
    expect(
        idle.events in (["ended"], ["open", "close", "ended"], ["close", "ended"]),
        tried="dispatch_orders(), with no order waiting",
        saw=idle.events,
        wanted="no booking, and no manifest left open",
        advice="An early return is a way out too. While this manifest is open, the next dispatch cannot start.",
    )
    server.sandbox.write({"line-down": ""})
    broken = dispatch_again(server, "placed")
    tried = "dispatch_orders(), when `book` raises a `ConnectionError`"
    expect(
        broken.reply.is_error and len(broken.orders("booking")) == 1 and broken.having("placed") == WAITING,
        tried=tried,
        saw={"reply": broken.reply.outcome, "offered": broken.orders("booking"), "placed": broken.having("placed")},
        wanted="a tool error after one booking was tried, and every order still placed",
        advice="Only `Refused` says that nothing was booked, and that the next order may fare better.",
    )
    advice = "An exception skips the rest of the function, as a cancellation does."
    expect(broken.closed_last, tried=tried, saw=broken.events, wanted="the manifest closed", advice=advice)


@check(needs=ships_what_is_waiting)
def stays_responsive(whole: Dispatch) -> None:
    """A booking does not hold up the server's other requests."""
    expect(
        "blocked" not in whole.events,
        tried=whole.reply.asked,
        saw="`carrier.book` ran on the event loop",
        wanted="each booking in a thread",
        advice="While an `async def` function blocks, the server reads no message, not even a cancellation.",
    )


@check(needs=stays_responsive)
def reports_progress(whole: Dispatch, cancelled: Dispatch) -> None:
    """Progress is reported after each order, as it happens."""
    wanted = [(done, len(WAITING)) for done in range(1, len(WAITING) + 1)]
    for dispatch, count, when in [(whole, 6, "by the end"), (cancelled, 2, "while the third booking is under way")]:
        reports = [(report.get("progress"), report.get("total")) for report in dispatch.progress]
        expect(
            reports in (wanted[:count], [(0, len(WAITING)), *wanted[:count]]),
            tried=f"dispatch_orders(), with {len(WAITING)} orders waiting",
            saw=reports,
            wanted=f"(progress, total) of {wanted[:count]} {when}",
            advice="Report once an order is dealt with, and give the total. A refused order counts too.",
        )


@check(needs=stays_responsive)
def stops_when_cancelled(cancelled: Dispatch) -> None:
    """After a cancellation, no further booking is started."""
    expect(
        len(cancelled.orders("booking")) == 3,
        tried=CANCELLING,
        saw=cancelled.events,
        wanted="three bookings, one after another, and no more",
        advice="Nothing interrupts a thread. The work needs a point between orders at which it can be stopped.",
    )


@check(needs=stops_when_cancelled)
def leaves_things_in_order(cancelled: Dispatch) -> None:
    """A cancelled call records the booking under way, and then closes the manifest."""
    advice = "A cancellation skips the rest of the function, and is raised again at each `await` in a clean-up."
    if "close" in cancelled.events:
        advice = "The function went on while its thread was still booking. Not every way of starting one waits for it."
    expect(
        cancelled.closed_last and len(cancelled.orders("booked")) == 3,
        tried=CANCELLING,
        saw=cancelled.events,
        wanted="the third booking finished, then the manifest closed, then the call ended",
        advice=advice,
    )
    expect(
        cancelled.having("shipped") == cancelled.orders("booked"),
        tried=CANCELLING,
        saw={"booked": cancelled.orders("booked"), "shipped in the database": cancelled.having("shipped")},
        wanted="the same orders in both",
        advice="The cancellation came between a booking and its record, so the next call would send that parcel again.",
    )


IN_A_THREAD = "await anyio.to_thread.run_sync(ship, order_id)"
RECORD = "shop.query(\"UPDATE orders SET status = 'shipped' WHERE id = ?\", order_id)"
REPORT = "await ctx.report_progress(done, len(waiting), order_id)"
PLAIN_FUNCTION = """import json

import carrier
import shop
from anyio import from_thread
from mcp.server import MCPServer
from mcp.server.mcpserver import Context

server = MCPServer("shop")


@server.tool()
def dispatch_orders(ctx: Context) -> str:
    rows = shop.query("SELECT id FROM orders WHERE status = 'placed' ORDER BY id DESC")
    shipped, refused = [], []
    carrier.open_manifest()
    try:
        for row in rows:
            from_thread.check_cancelled()
            try:
                carrier.book(row["id"])
                shop.query("UPDATE orders SET status = 'shipped' WHERE id = ?", row["id"])
                shipped.append(row["id"])
            except carrier.Refused:
                refused.append(row["id"])
            from_thread.run(ctx.report_progress, len(shipped + refused), len(rows))
    finally:
        carrier.close_manifest()
    return json.dumps({"shipped": shipped, "refused": refused})


server.run()
"""

MISTAKES = [
    Mistake("a refusal ends it", edit("except carrier.Refused", "except TimeoutError"), trips=ships_what_is_waiting),
    Mistake(
        "returns early with the manifest open",
        edit("carrier.open_manifest()\n", "carrier.open_manifest()\n    if not waiting:\n        return outcome\n"),
        trips=closes_however_it_ends,
        says="early return",
    ),
    Mistake(
        "any error is a refusal",
        edit("except carrier.Refused", "except Exception"),
        trips=closes_however_it_ends,
        says="Only `Refused`",
    ),
    Mistake("blocks the loop", edit(IN_A_THREAD, "ship(order_id)"), trips=stays_responsive),
    Mistake(
        "counts only successes", edit("progress(done,", 'progress(len(outcome["shipped"]),'), trips=reports_progress
    ),
    Mistake(
        "the whole loop in one thread",
        rewrite("server.py", PLAIN_FUNCTION),
        edit("            from_thread.check_cancelled()\n", ""),
        edit("from_thread.run(ctx.report_progress, len(shipped + refused), len(rows))", "pass"),
        trips=stops_when_cancelled,
    ),
    Mistake(
        "records after another await",
        edit(f"    {RECORD}\n", ""),
        edit(
            REPORT, f"{REPORT}\n            if taken:\n                await anyio.to_thread.run_sync(lambda: {RECORD})"
        ),
        trips=leaves_things_in_order,
        says="send that parcel again",
    ),
    Mistake(
        "awaits in the clean-up",
        edit("carrier.close_manifest()", "await anyio.to_thread.run_sync(carrier.close_manifest)"),
        trips=leaves_things_in_order,
        says="raised again",
    ),
    Mistake(
        "abandons its thread",
        edit("import anyio", "import asyncio"),
        edit("anyio.to_thread.run_sync", "asyncio.to_thread"),
        trips=leaves_things_in_order,
        says="still booking",
    ),
]
ALTERNATIVES = [Alternative("a plain function that looks for a cancellation", rewrite("server.py", PLAIN_FUNCTION))]
