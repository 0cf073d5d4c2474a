from collections.abc import Iterator
from contextlib import contextmanager

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, call, first_json_object

from ._replicas import Replica, balance, handle_in, set_clock, starts
from ._shop import UNSEEN_ORDERS

OLD, NEW = "made-up-5b1e7c90d2a44f68b3c1e07a9d5f2468", "made-up-c47a0e19f6b3428d95e2a7c1603b8df4"
SPARE, *OTHER_KEYS = (f"made-up-{digit * 32}" for digit in "0123456")
KETTLE = {"order_id": "ORD-73115", "price_cents": 1337}
BOARD = {"order_id": "ORD-73116", "price_cents": 1310}


@contextmanager
def release(attempt: Attempt, keys: str, base_cents: int = 1250, **env: str) -> Iterator[Replica]:
    """A replica in a fresh folder, which is gone before the next one starts."""
    with attempt.sandbox(UNSEEN_ORDERS | {"tariff.txt": str(base_cents)}, env={"QUOTE_KEYS": keys, **env}) as box:
        set_clock(box, 0)
        yield Replica(box)


def quote(replica: Replica, terms: dict) -> str:
    reply = replica.call("quote_express", order_id=terms["order_id"])
    handle = handle_in(reply, "quote_id")
    expect(
        reply.data.get("price_cents") == terms["price_cents"] and len(handle) <= 200,
        saw=reply,
        wanted=f"`price_cents` of {terms['price_cents']}, and a `quote_id` of at most 200 characters",
        advice="Ask the tariff at each quote. A model has to copy the handle, so put in only what you need.",
    )
    expect(
        OLD not in handle and NEW not in handle,
        saw=reply,
        wanted="a `quote_id` with no key in it",
        advice="A caller can read the handle, and whoever has a key can make up a quote.",
    )
    return handle


def redeem(replica: Replica, handle: str) -> Reply:
    return replica.call("redeem_quote", quote_id=handle)


def expect_honoured(reply: Reply, terms: dict, advice: str) -> None:
    expect(reply.ok and terms.items() <= reply.data.items(), saw=reply, wanted=str(terms), advice=advice)


def expect_refused(reply: Reply, advice: str) -> None:
    wanted = "a tool error that names `quote_express`"
    expect(reply.is_error and "quote_express" in reply.text, saw=reply, wanted=wanted, advice=advice)


def altered(handle: str) -> Iterator[str]:
    """Copies with one character changed, by enough to change what it decodes to in hexadecimal or base64."""
    for place in range(0, len(handle), 3):
        if (old := handle[place]).isalnum():
            new = str((int(old) + 4) % 10) if old.isdecimal() else "Q" if old in "aA" else "A"
            yield handle[:place] + new + handle[place + 1 :]


def rearranged(handle: str) -> Iterator[str]:
    """Copies with a separator moved one place to the left, or with the id of another real order."""
    for place in range(1, len(handle)):
        before, here = handle[place - 1 : place + 1]
        if before.isalnum() and not here.isalnum() and here != "=":
            yield handle[: place - 1] + here + before + handle[place + 1 :]
    if KETTLE["order_id"] in handle:
        yield handle.replace(KETTLE["order_id"], BOARD["order_id"])


@fixture
def quotes(attempt: Attempt) -> list[str]:
    with release(attempt, OLD) as replica:
        return [quote(replica, KETTLE), quote(replica, BOARD)]


@check()
def outlives_its_replica(attempt: Attempt, quotes: list[str]) -> None:
    """A new replica, with a new tariff and none of the old one's files, honours a quote."""
    with release(attempt, OLD, base_cents=2000) as replica:
        advice = "The replica that quoted is gone, and the tariff has risen. The handle has to carry order and price."
        for handle, terms in zip(quotes, (KETTLE, BOARD), strict=True):
            expect_honoured(redeem(replica, handle), terms, advice)
        dearer = KETTLE | {"price_cents": 2087}
        handle = quote(replica, dearer)
        replica.box.write({"tariff.txt": "500"})
        expect_honoured(redeem(replica, handle), dearer, "The tariff has fallen, and the quoted price still holds.")
        quote(replica, KETTLE | {"price_cents": 587})


@check(needs=outlives_its_replica)
def refuses_bad_quotes(attempt: Attempt, quotes: list[str]) -> None:
    """A quote that was altered, was made up or is over 900 seconds old is refused."""
    with release(attempt, OLD) as replica:
        handle = quotes[0]
        for reply in replica.calls("redeem_quote", *({"quote_id": text} for text in altered(handle))):
            expect_refused(reply, "One character was changed. The signature has to cover every fact, and come first.")
        for reply in replica.calls("redeem_quote", *({"quote_id": text} for text in rearranged(handle))):
            expect_refused(reply, "A separator or the order was changed. Sign each fact, and where each one ends.")
        made_up = ["", "quote-1", "a.b.c.d", handle[:-8]]
        for reply in replica.calls("redeem_quote", *({"quote_id": text} for text in made_up)):
            expect_refused(reply, "A model may send any text. If that makes your code raise, the model learns nothing.")
        advice = "This one ends in `é`. A model may send any text, and some functions raise on text that is not ASCII."
        expect_refused(redeem(replica, f"{handle[:-8]}é"), advice)
        set_clock(replica.box, 899)
        expect_honoured(redeem(replica, handle), KETTLE, "Only 899 seconds have passed on `clock.now()`.")
        set_clock(replica.box, 901)
        expect_refused(redeem(replica, handle), "On `clock.now()`, this quote is 901 seconds old.")
        later = quote(replica, BOARD)
        advice = "This quote was made 901 seconds after its replica started. Count from the moment of each quote."
        set_clock(replica.box, 901 + 899)
        expect_honoured(redeem(replica, later), BOARD, f"{advice} It is 899 seconds old.")
        set_clock(replica.box, 901 + 901)
        expect_refused(redeem(replica, later), f"{advice} It is 901 seconds old.")


@check(needs=outlives_its_replica)
def survives_a_rotation(attempt: Attempt, quotes: list[str]) -> None:
    """The first key signs, every listed key verifies, and a key that was dropped no longer does."""
    with release(attempt, ",".join([NEW, *OTHER_KEYS[:-1], OLD, OTHER_KEYS[-1]])) as replica:
        advice = "This quote's key is now the seventh of eight in the list. Try them all."
        expect_honoured(redeem(replica, quotes[0]), KETTLE, advice)
        newer = quote(replica, BOARD)
        expect_honoured(redeem(replica, newer), BOARD, "This quote's key is the first of eight, which verifies too.")
        set_clock(replica.box, 901)
        expect_refused(redeem(replica, quotes[1]), "This quote is 901 seconds old. It expires whichever key it has.")
    with release(attempt, f"{SPARE},{NEW}") as replica:
        advice = "Of the keys listed when this quote was made, only the first remains, and it is now last. "
        expect_honoured(redeem(replica, newer), BOARD, f"{advice}Sign with the first key, and verify with all.")
        expect_refused(redeem(replica, quotes[0]), "This quote's key has been dropped, so it should not verify.")


@check(needs=outlives_its_replica)
def needs_a_key(attempt: Attempt) -> None:
    """Without a key, the process exits."""
    for given, env in {"unset": {}, "empty": {"QUOTE_KEYS": ""}}.items():
        with attempt.sandbox(env=env) as box:
            expect(
                not starts(box),
                tried=f"python server.py, with `QUOTE_KEYS` {given}",
                saw="It listens.",
                wanted="an exit",
                advice="Anyone can sign with an empty key or a default one. See what splitting an empty string gives.",
            )


@check(needs=[refuses_bad_quotes, survives_a_rotation, needs_a_key])
def serves_an_older_client(attempt: Attempt, quotes: list[str]) -> None:
    """Claude Code, on the protocol of 2025, redeems quotes at two replicas behind the balancer."""
    with release(attempt, OLD, MCP_PROTOCOL_NEGOTIATION="legacy") as replica:
        balance(replica.box, [replica, Replica(replica.box)])
        steps = [call("mcp__shop__redeem_quote", quote_id=handle) for handle in quotes]
        trace = replica.box.claude(allow=["mcp__shop"], model=steps)
    for made, terms in zip(trace.calls, (KETTLE, BOARD), strict=True):
        expect(
            not made.is_error and terms.items() <= first_json_object(made.result).items(),
            saw=made,
            wanted=str(terms),
            advice="This client begins with a handshake. If that opens a session, only one replica knows of it.",
        )


ENCRYPTED = """import base64, hashlib, json, os

import clock, shop, tariff
from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError

keys = [hashlib.sha256(key.encode()).digest() for key in os.environ["QUOTE_KEYS"].split(",") if key]
vault = MultiFernet([Fernet(base64.urlsafe_b64encode(key)) for key in keys])
server = MCPServer("quotes", log_level="WARNING")

@server.tool()
async def quote_express(order_id: str) -> dict:
    cents = tariff.express_cents(shop.get_order(order_id))
    sealed = vault.encrypt_at_time(json.dumps([order_id, cents]).encode(), clock.now())
    return {"quote_id": sealed.decode(), "price_cents": cents}

@server.tool()
async def redeem_quote(quote_id: str) -> dict:
    try:
        order_id, cents = json.loads(vault.decrypt_at_time(quote_id.encode(), 900, clock.now()))
    except InvalidToken:
        raise ToolError("Ask quote_express again.")
    return {"order_id": order_id, "price_cents": cents}

server.run("streamable-http", port=int(os.environ["PORT"]), stateless_http=True, json_response=True)
"""
LIMIT = "QUOTE_SECONDS = 900\n"

MISTAKES = [
    Mistake(
        "prices the order again",
        edit("int(price_cents)}", "tariff.express_cents(shop.get_order(order_id))}"),
        trips=outlives_its_replica,
        says="tariff has risen",
    ),
    Mistake(
        "leaves the expiry unsigned",
        edit("terms.encode()", 'terms.rpartition(".")[0].encode()'),
        trips=refuses_bad_quotes,
        says="cover every fact",
    ),
    Mistake(
        "compares text",
        edit("claimed.encode(), signature(terms, key).encode()", "claimed, signature(terms, key)"),
        trips=refuses_bad_quotes,
        says="not ASCII",
    ),
    Mistake("verifies with one key", edit("in KEYS)", "in KEYS[:1])"), trips=survives_a_rotation, says="Try them all"),
    Mistake("verifies with two keys", edit("in KEYS)", "in KEYS[:2])"), trips=survives_a_rotation, says="Try them all"),
    Mistake(
        "signs with the last key", edit("KEYS[0]", "KEYS[-1]"), trips=survives_a_rotation, says="Sign with the first"
    ),
    Mistake("accepts an empty key", edit('.replace(",", " ").split()', '.split(",")'), trips=needs_a_key),
    Mistake("keeps sessions", edit(", stateless_http=True", ""), trips=serves_an_older_client, says="handshake"),
    Mistake(
        "charges the lower of two prices",
        edit("int(price_cents)}", "min(int(price_cents), tariff.express_cents(shop.get_order(order_id)))}"),
        trips=outlives_its_replica,
        says="has fallen",
    ),
    Mistake(
        "remembers an order's price",
        edit(LIMIT, f"{LIMIT}prices = dict()\n"),
        edit("tariff.express_cents(order)", "prices.setdefault(order_id, tariff.express_cents(order))"),
        trips=outlives_its_replica,
        says="at each quote",
    ),
    Mistake(
        "says in the handle which key signed it",
        edit('QUOTE_SECONDS}"', 'QUOTE_SECONDS}.{KEYS[0]}"'),
        edit("expires_at = ", "expires_at, _ = "),
        trips=outlives_its_replica,
        says="whoever has a key",
    ),
    Mistake(
        "signs the facts with nothing between them",
        edit("terms.encode()", 'terms.replace(".", "").encode()'),
        edit("is_genuine(terms, claimed):", 'is_genuine(terms, claimed) or terms.count(".") != 2:'),
        trips=refuses_bad_quotes,
        says="where each one ends",
    ),
    Mistake(
        "looks the order up instead of signing it",
        edit("terms.encode()", 'terms.partition(".")[2].encode()'),
        edit("is_genuine(terms, claimed):", 'is_genuine(terms, claimed) or not shop.get_order(terms.split(".")[0]):'),
        trips=refuses_bad_quotes,
        says="Sign each fact",
    ),
    Mistake(
        "dates a quote from the replica's start",
        edit(LIMIT, f"{LIMIT}NOW = clock.now()\n"),
        edit("{clock.now() + ", "{NOW + "),
        trips=refuses_bad_quotes,
        says="moment of each quote",
    ),
    Mistake(
        "verifies with the older keys alone",
        edit("in KEYS)", "in KEYS[1:] or KEYS)"),
        trips=survives_a_rotation,
        says="verifies too",
    ),
    Mistake(
        "checks the expiry under the first key alone",
        edit("int(expires_at):", "int(expires_at) and claimed == signature(terms, KEYS[0]):"),
        trips=survives_a_rotation,
        says="whichever key",
    ),
]
ALTERNATIVES = [Alternative("encrypted handles", rewrite("server.py", ENCRYPTED))]
