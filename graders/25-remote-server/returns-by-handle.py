from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, Sandbox

from ._replicas import Replica, handle_in, set_clock
from ._shop import UNSEEN_ORDERS

KETTLE, BOARD, TRAY = "ORD-73115", "ORD-73116", "ORD-73117"
CENTS = {KETTLE: 8700, BOARD: 6000, TRAY: 6000}
TRAY_ROW = f"INSERT OR IGNORE INTO orders VALUES ('{TRAY}', 'eve@example.com', 'Tray', 'shipped', 6000, '2026-09-28');"


def shop_at_the_start(attempt: Attempt) -> Sandbox:
    box = attempt.sandbox({"shop.sql": UNSEEN_ORDERS["shop.sql"] + TRAY_ROW})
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


def expect_refused(replies: list[Reply], advice: str) -> None:
    for reply in replies:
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
    expect_orders(add(first, other, TRAY), [BOARD, TRAY], "These two orders cost the same, and each of them counts.")
    expect_orders(add(first, other, BOARD), [BOARD, TRAY], advice)
    advice = "A third return was started, and given an order that another holds. That changes no other return."
    expect_orders(add(first, start(first), KETTLE), [KETTLE], advice)
    expect_orders(show(first, one), [KETTLE], advice)


@check(needs=keeps_returns_apart)
def any_replica_continues(first: Replica, second: Replica) -> None:
    """A return moves between replicas, and on to one that starts later."""
    handle = start(first)
    advice = "Another replica served the call before this one. Keep nothing about a return in a process's memory."
    expect_orders(add(second, handle, KETTLE), [KETTLE], advice)
    expect_orders(show(second, handle), [KETTLE], advice)
    expect_orders(add(first, handle, KETTLE), [KETTLE], advice)
    expect_orders(add(first, handle, BOARD), [KETTLE, BOARD], advice)
    expect_orders(show(second, handle), [KETTLE, BOARD], advice)
    advice = "This replica started in the middle of the return. Starting must leave what is stored alone."
    later = Replica(first.box)
    expect_orders(show(later, handle), [KETTLE, BOARD], advice)
    advice = "Another replica started this return. Nothing that one process counts can tell returns apart."
    expect_orders(add(first, start(later), TRAY), [TRAY], advice)


@check(needs=keeps_returns_apart)
def refuses_unknown_handles(first: Replica) -> None:
    """A handle that nobody was given is an error that says how to begin."""
    for handle in (f"{start(first)}0", ""):
        advice = "No return has this handle. That is not an empty return: say what to call next."
        expect_refused([show(first, handle), add(first, handle, KETTLE)], advice)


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
    expect_refused([show(first, idle), add(first, idle, KETTLE), show(first, idle)], advice)
    late = start(first)
    set_clock(first.box, 2000)
    advice = "This return was started 199 seconds ago, long after its replica. Read the clock at each call."
    expect_orders(add(first, late, BOARD), [BOARD], advice)
    set_clock(first.box, 2200)
    expect_orders(add(second, late, TRAY), [BOARD, TRAY], "An order was added 200 seconds ago.")
    set_clock(first.box, 1799 + 1799)
    expect_orders(show(first, busy), [BOARD], "An order was added 1,799 seconds ago, which renews a return.")
    set_clock(first.box, 1799 + 1801)
    advice = "The last order was added 1,801 seconds ago. Each tool has to check that, and count from that add."
    expect_refused([show(second, busy), add(second, busy, KETTLE)], advice)
    set_clock(first.box, 2200 + 1799)
    expect_orders(show(first, late), [BOARD, TRAY], "A second order was added 1,799 seconds ago. Each new one renews.")
    set_clock(first.box, 2200 + 1801)
    expect_refused([add(second, late, KETTLE), show(second, late)], advice)


@check(needs=keeps_returns_apart)
def mints_random_handles(attempt: Attempt, first: Replica) -> None:
    """At least 20 of a handle's characters are random."""
    first.box.close()
    # Two fresh shops at the same instant: a counter or the time gives both the same handles, even when hashed.
    shops = []
    for _ in range(2):
        with shop_at_the_start(attempt) as box:
            replies = Replica(box).calls("start_return", *[{}] * 6)
            shops.append([handle_in(reply, "return_id") for reply in replies])
    handles = shops[0] + shops[1]
    # A random place varies within a shop, and also between the two.
    places = [(place[:6], place[6:]) for place in zip(*handles, strict=False)]
    varying = sum(here != there and len({*here}) + len({*there}) > 2 for here, there in places)
    expect(
        varying >= 20 and len(set(handles)) == len(handles),
        tried="Start six returns in each of two fresh shops",
        saw=handles,
        wanted="twelve different handles, with 20 places that vary both from call to call and from shop to shop",
        advice="Draw each handle afresh, or it can be guessed. A counter or the time is no secret, even when hashed.",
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
HANDLE = 'f"ret_{secrets.token_hex(16)}"'
INSERT = '    shop.query("INSERT INTO returns VALUES (?, ?)", return_id, clock.now())\n'
SHOW = "    require_open(return_id)\n    return"
ADD_ROW = '    shop.query("INSERT OR IGNORE INTO returned'
PURGE = 'shop.query("DELETE FROM returns WHERE changed_at <= ?", clock.now() - IDLE_SECONDS)'
LIMIT = "IDLE_SECONDS = 1800\n"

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
        edit(SHOW, "    return"),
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
        edit(HANDLE, COUNTER),
        trips=mints_random_handles,
        says="even when hashed",
    ),
    Mistake(
        "adds up the different prices",
        edit('sum(order["total_cents"] for order in orders)', 'sum({order["total_cents"] for order in orders})'),
        trips=keeps_returns_apart,
        says="cost the same",
    ),
    Mistake(
        "an order moves to the newest return",
        edit("UNIQUE (return_id, order_id)", "UNIQUE (order_id)"),
        edit("OR IGNORE", "OR REPLACE"),
        trips=keeps_returns_apart,
        says="no other return",
    ),
    Mistake(
        "still clears the orders at each start_return",
        edit(INSERT, f'{INSERT}    shop.query("DELETE FROM returned")\n'),
        trips=keeps_returns_apart,
        says="no other return",
    ),
    Mistake(
        "remembers repeats in memory",
        edit(LIMIT, f"{LIMIT}seen = set()\n"),
        edit(", UNIQUE (return_id, order_id)", ""),
        edit(
            ADD_ROW,
            f"    if (return_id, order_id) not in seen:\n        seen.add((return_id, order_id))\n    {ADD_ROW}",
        ),
        trips=any_replica_continues,
        says="memory",
    ),
    Mistake(
        "remembers what it showed",
        edit(LIMIT, f"{LIMIT}shown = dict()\n"),
        edit(f"{SHOW} contents(return_id)", f"{SHOW} shown.setdefault(return_id, contents(return_id))"),
        edit(RENEW, f"{RENEW}    shown.pop(return_id, None)\n"),
        trips=any_replica_continues,
        says="memory",
    ),
    Mistake(
        "each replica numbers its own rows",
        edit(LIMIT, f"{LIMIT}numbers = iter(range(1000))\n"),
        edit('returns VALUES (?, ?)",', 'returns (rowid, id, changed_at) VALUES (?, ?, ?)", next(numbers),'),
        edit("INSERT INTO returns", "INSERT OR IGNORE INTO returns"),
        trips=any_replica_continues,
        says="one process counts",
    ),
    Mistake(
        "dates a return from the replica's start",
        edit(LIMIT, f"{LIMIT}NOW = clock.now()\n"),
        edit(INSERT, INSERT.replace("clock.now()", "NOW")),
        trips=expires_when_idle,
        says="at each call",
    ),
    Mistake(
        "each add gives 1,800 seconds more",
        edit('= ? WHERE id = ?", clock.now()', '= changed_at + ? WHERE id = ?", IDLE_SECONDS'),
        trips=expires_when_idle,
        says="count from that add",
    ),
    Mistake(
        "only the first order renews",
        edit(RENEW, f'    if len(contents(return_id)["order_ids"]) == 1:\n    {RENEW}'),
        trips=expires_when_idle,
        says="Each new one",
    ),
    Mistake(
        "only show_return looks at the time",
        edit(' AND changed_at > ?", return_id, clock.now() - IDLE_SECONDS', '", return_id'),
        edit(SHOW, f"    {PURGE}\n{SHOW}"),
        trips=expires_when_idle,
        says="Each tool",
    ),
    Mistake(
        "a hashed counter with a short random end",
        edit(HANDLE, f"{COUNTER} + secrets.token_hex(4)"),
        trips=mints_random_handles,
    ),
    Mistake(
        "one random prefix for each process",
        edit(LIMIT, f"{LIMIT}PREFIX = secrets.token_hex(16)\n"),
        edit(HANDLE, "PREFIX + secrets.token_hex(4)"),
        trips=mints_random_handles,
        says="afresh",
    ),
]
ALTERNATIVES = [Alternative("a file for each return", rewrite("server.py", IN_FILES))]
