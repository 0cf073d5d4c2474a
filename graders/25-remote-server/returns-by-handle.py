from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, Sandbox

from ._replicas import Replica, handle_in, set_clock
from ._shop import UNSEEN_ORDERS

KETTLE, BOARD = "ORD-73115", "ORD-73116"
CENTS = {KETTLE: 8700, BOARD: 6000}


def shop_at_the_start(attempt: Attempt) -> Sandbox:
    box = attempt.sandbox(UNSEEN_ORDERS)
    set_clock(box, 0)
    return box


@fixture
def first(attempt: Attempt) -> Replica:
    return Replica(shop_at_the_start(attempt))


@fixture
def second(first: Replica) -> Replica:
    return Replica(first.box)


def start(replica: Replica) -> str:
    return handle_in(replica.call("start_return"), "return_id")


def add(replica: Replica, handle: str, order_id: str) -> Reply:
    return replica.call("add_order", return_id=handle, order_id=order_id)


def show(replica: Replica, handle: str) -> Reply:
    return replica.call("show_return", return_id=handle)


def expect_orders(reply: Reply, orders: list[str], advice: str) -> None:
    listed, total = reply.data.get("order_ids"), sum(CENTS[order] for order in orders)
    has_them = isinstance(listed, list) and sorted(map(str, listed)) == orders
    wanted = f"`order_ids` of {orders}, and `total_cents` of {total}"
    expect(reply.ok and has_them and reply.data.get("total_cents") == total, saw=reply, wanted=wanted, advice=advice)


def expect_refused(replica: Replica, handle: str, advice: str) -> None:
    for reply in (show(replica, handle), add(replica, handle, KETTLE)):
        wanted = "a tool error that names `start_return`"
        expect(reply.is_error and "start_return" in reply.text, saw=reply, wanted=wanted, advice=advice)


@check()
def keeps_returns_apart(first: Replica) -> None:
    """Two returns each hold their own orders, once each."""
    one, other = start(first), start(first)
    advice = "Keep each return's orders under its own handle."
    expect_orders(add(first, one, KETTLE), [KETTLE], advice)
    expect_orders(show(first, other), [], advice)
    expect_orders(add(first, other, BOARD), [BOARD], advice)
    unknown = add(first, one, "ORD-99999")
    expect(unknown.is_error, saw=unknown, wanted="a tool error", advice="Look the order up before you add it.")
    advice = "This order was in the return already. A client that misses a reply may send its call again."
    expect_orders(add(first, one, KETTLE), [KETTLE], advice)


@check(needs=keeps_returns_apart)
def any_replica_continues(first: Replica, second: Replica) -> None:
    """A return moves between replicas, and on to one that starts later."""
    handle = start(first)
    advice = "Another replica served the call before this one. Keep nothing about a return in a process's memory."
    expect_orders(add(second, handle, KETTLE), [KETTLE], advice)
    expect_orders(add(first, handle, BOARD), [KETTLE, BOARD], advice)
    expect_orders(show(second, handle), [KETTLE, BOARD], advice)
    advice = "This replica started in the middle of the return. Starting must leave what is stored alone."
    expect_orders(show(Replica(first.box), handle), [KETTLE, BOARD], advice)


@check(needs=keeps_returns_apart)
def refuses_unknown_handles(first: Replica) -> None:
    """A handle that nobody was given is an error that says how to begin."""
    for handle in (f"{start(first)}0", ""):
        expect_refused(first, handle, "No return has this handle. That is not an empty return: say what to call next.")


@check(needs=[any_replica_continues, refuses_unknown_handles])
def expires_when_idle(first: Replica, second: Replica) -> None:
    """A return expires 1,800 seconds after it was started or last added to."""
    idle, busy = start(first), start(first)
    set_clock(first.box, 1799)
    advice = "Only 1,799 seconds have passed on `clock.now()`."
    expect_orders(show(second, idle), [], advice)
    expect_orders(add(second, busy, BOARD), [BOARD], advice)
    add(second, idle, "ORD-99999")
    set_clock(first.box, 1801)
    advice = (
        "On `clock.now()`, this return was started 1,801 seconds ago. Neither showing it nor a failed add renews it."
    )
    expect_refused(first, idle, advice)
    set_clock(first.box, 1799 + 1799)
    expect_orders(show(first, busy), [BOARD], "An order was added 1,799 seconds ago, which renews a return.")
    set_clock(first.box, 1799 + 1801)
    expect_refused(second, busy, "The last order was added 1,801 seconds ago.")


@check(needs=keeps_returns_apart)
def mints_random_handles(attempt: Attempt, first: Replica) -> None:
    """At least 20 of a handle's characters are random."""
    first.box.close()
    # Two fresh shops at the same instant: a counter or the time gives both the same handles, even when hashed.
    handles = []
    for _ in range(2):
        with shop_at_the_start(attempt) as box:
            handles += [handle_in(reply, "return_id") for reply in Replica(box).calls("start_return", *[{}] * 6)]
    varying = sum(len(set(characters)) > 1 for characters in zip(*handles, strict=False))
    expect(
        varying >= 20 and len(set(handles)) == len(handles),
        tried="Start six returns in each of two fresh shops",
        saw=handles,
        wanted="twelve different handles, which vary in at least 20 places",
        advice="Whoever guesses a handle can read that return. A counter or the time is no secret, even when hashed.",
    )


FIRST_TABLE = 'shop.query("CREATE TABLE IF NOT EXISTS returns'
RENEW = '    shop.query("UPDATE returns SET changed_at = ? WHERE id = ?", clock.now(), return_id)\n'
IN_FILES = """import json, os, uuid
from pathlib import Path

import clock, shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

server = MCPServer("returns", log_level="WARNING")

def save(return_id, orders):
    Path(f"{return_id}.return").write_text(json.dumps([clock.now() + 1800, orders]))

def load(return_id):
    for file in Path().glob("*.return"):
        expires, orders = json.loads(file.read_text())
        if file.stem == return_id and clock.now() <= expires:
            return orders
    raise ToolError("Begin again with start_return.")

@server.tool()
async def start_return() -> dict[str, str]:
    save(return_id := str(uuid.uuid4()), {})
    return {"return_id": return_id}

@server.tool()
async def add_order(return_id: str, order_id: str) -> dict:
    save(return_id, load(return_id) | {order_id: shop.get_order(order_id)["total_cents"]})
    return await show_return(return_id)

@server.tool()
async def show_return(return_id: str) -> dict:
    orders = load(return_id)
    return {"order_ids": list(orders)[::-1], "total_cents": sum(orders.values())}

server.run("streamable-http", port=int(os.environ["PORT"]))
"""
IN_A_DICTIONARY = (
    IN_FILES[: IN_FILES.index("def save")]
    + """returns = {}
save = returns.__setitem__

def load(return_id):
    if return_id not in returns:
        raise ToolError("Begin again with start_return.")
    return returns[return_id]

"""
    + IN_FILES[IN_FILES.index("@server.tool()") :]
)
COUNTER = """__import__("hashlib").sha256(str(shop.query("SELECT count(*) FROM returns")).encode()).hexdigest()"""

MISTAKES = [
    Mistake(
        "handles into a dictionary", rewrite("server.py", IN_A_DICTIONARY), trips=any_replica_continues, says="memory"
    ),
    Mistake(
        "a clean table at each start",
        edit(FIRST_TABLE, f'shop.query("DROP TABLE IF EXISTS returns")\n{FIRST_TABLE}'),
        trips=any_replica_continues,
        says="leave what is stored alone",
    ),
    Mistake("counts a retry", edit(", UNIQUE (return_id, order_id)", ""), trips=keeps_returns_apart, says="again"),
    Mistake(
        "shows an unknown return as empty",
        edit("    require_open(return_id)\n    return", "    return"),
        trips=refuses_unknown_handles,
        says="not an empty return",
    ),
    Mistake("never renews", edit(RENEW, ""), trips=expires_when_idle, says="which renews"),
    Mistake(
        "renews before it checks the order",
        edit(RENEW, ""),
        edit("    if shop.get_order", f"{RENEW}    if shop.get_order"),
        trips=expires_when_idle,
        says="a failed add",
    ),
    Mistake(
        "a hashed counter",
        edit('f"ret_{secrets.token_hex(16)}"', COUNTER),
        trips=mints_random_handles,
        says="even when hashed",
    ),
]
ALTERNATIVES = [Alternative("a file for each return", rewrite("server.py", IN_FILES))]
