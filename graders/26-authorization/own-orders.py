import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._sign_in import Deployment, Outcome

# One address is the end of the other, and the longer one has a quote in it.
NEIL, O_NEIL = "neil@example.com", "o'neil@example.com"
ORDERS = [
    ("ORD-73101", NEIL, "Copper kettle", "placed"),
    ("ORD-73102", NEIL, "Oak tray", "shipped"),
    ("ORD-73103", O_NEIL, "Copper ladle", "placed"),
    ("ORD-73104", O_NEIL, "Tea towel", "shipped"),
]
NEILS, O_NEILS, UNKNOWN = {"ORD-73101", "ORD-73102"}, {"ORD-73103", "ORD-73104"}, "ORD-73199"
SETUP = f"""import shop
for order in {ORDERS!r}:
    shop.query("INSERT OR IGNORE INTO orders VALUES (?, ?, ?, ?, 1200, '2026-10-01')", *order)
neil, o_neil = (mint(sub=who, scope="orders:own") for who in {[NEIL, O_NEIL]!r})
staff = mint(sub="sam@example.com", scope="orders:own orders:read-all")
neil_as_staff = mint(sub={NEIL!r}, scope="orders:read-all orders:own")
newcomer = mint(sub="ne_l@example.com", scope="orders:own orders:read-all-reviews")
"""
WHO = {
    "neil": NEIL,
    "o_neil": O_NEIL,
    "staff": "a member of staff",
    "neil_as_staff": f"{NEIL} with `orders:read-all`",
    "newcomer": "ne_l@example.com, who has no orders, with `orders:read-all-reviews`",
}
SUGGEST = {"ref": {"type": "ref/resource", "uri": "orders://{order_id}"}}

Requests = dict[str, str]


def tool(who: str, name: str, **arguments: str) -> Requests:
    return {f"{name} with {arguments}, as {WHO[who]}": f"call({who}, {name!r}, **{arguments!r})"}


def read(who: str, order_id: str) -> Requests:
    uri = f"orders://{order_id}"
    return {f"Read {uri}, as {WHO[who]}": f"send({who}, 'resources/read', dict(uri={uri!r}))"}


def suggest(who: str) -> Requests:
    params = SUGGEST | {"argument": {"name": "order_id", "value": "ORD-73"}}
    return {f"Complete the id ORD-73, as {WHO[who]}": f"send({who}, 'completion/complete', {params!r})"}


def ids(got: Outcome) -> set[str]:
    return set(re.findall(r"ORD-\d{5}", got.text))


def expect_ids(shop: Deployment, cases: list[tuple[Requests, set[str]]], advice: str) -> list[Outcome]:
    requests = {tried: code for request, _ in cases for tried, code in request.items()}
    outcomes = shop.ask(requests, SETUP)
    for got, (_, wanted) in zip(outcomes, cases, strict=True):
        listed = f"{', '.join(sorted(wanted))} and no other" if wanted else "an answer with no orders"
        got.expect(got.ok and ids(got) == wanted, wanted=listed, advice=advice)
    return outcomes


def expect_hidden(shop: Deployment, who: str, order_id: str, advice: str) -> None:
    requests: Requests = {}
    for each in (order_id, UNKNOWN):
        requests |= tool(who, "get_order", order_id=each) | read(who, each) | tool(who, "cancel_order", order_id=each)
    outcomes = shop.ask(requests, SETUP)
    for got, missing in zip(outcomes[:3], outcomes[3:], strict=True):
        wanted = missing.text.replace(UNKNOWN, order_id)
        got.expect(
            (got.status, got.ok, got.text) == (missing.status, missing.ok, wanted),
            wanted=f"the reply for an order that does not exist: {wanted}",
            advice=advice if got.ok else "A refusal that differs tells the caller that the order exists.",
        )


def status_of(shop: Deployment, order_id: str) -> object:
    return shop.evaluate(f"import shop\n(shop.get_order({order_id!r}) or {{}}).get('status')")


@fixture
def shop(attempt: Attempt) -> Deployment:
    return Deployment(attempt)


@check()
def finds_only_their_own(shop: Deployment) -> None:
    """`find_orders` searches the caller's orders, and no others."""
    cases = [
        (tool("neil", "find_orders"), NEILS),
        (tool("o_neil", "find_orders"), O_NEILS),
        (tool("neil", "find_orders", text="Copper"), {"ORD-73101"}),
        (tool("o_neil", "find_orders", text="shipped"), {"ORD-73104"}),
    ]
    expect_ids(shop, cases, "The address must equal the token's subject, whether the item or the status matched.")
    advice = "Addresses and scopes match only as wholes, and someone with no orders sees none."
    expect_ids(shop, [(tool("newcomer", "find_orders"), set())], advice)


@check(needs=finds_only_their_own)
def hides_other_orders(shop: Deployment) -> None:
    """A customer can get and read their own order, and someone else's looks like one that does not exist."""
    own = [
        (tool("neil", "get_order", order_id="ORD-73102"), {"ORD-73102"}),
        (tool("o_neil", "get_order", order_id="ORD-73104"), {"ORD-73104"}),
        (read("o_neil", "ORD-73104"), {"ORD-73104"}),
    ]
    expect_ids(shop, own, "Customers must still see their own orders.")
    for who, order_id in (("neil", "ORD-73104"), ("o_neil", "ORD-73101")):
        expect_hidden(shop, who, order_id, "This route reaches the order without asking whose it is.")


@check(needs=finds_only_their_own)
def suggests_only_their_own(shop: Deployment) -> None:
    """Each customer has only their own ids suggested."""
    advice = "Suggestions read orders too, and one caller's list must not be kept for the next."
    cases = [(suggest("neil"), NEILS), (suggest("o_neil"), O_NEILS), (suggest("newcomer"), set())]
    for got in expect_ids(shop, cases, advice):
        total = re.search(r'"total": (\d+)', got.text)
        is_their_own = not total or int(total[1]) <= len(ids(got))
        got.expect(is_their_own, wanted="no `total`, or one of their own orders", advice="A count is a leak as well.")


@check(needs=finds_only_their_own)
def staff_see_everything(shop: Deployment) -> None:
    """A token with `orders:read-all` sees every order, by every route."""
    cases = [
        (tool("staff", "find_orders", text="Copper"), {"ORD-73101", "ORD-73103"}),
        (tool("staff", "get_order", order_id="ORD-73102"), {"ORD-73102"}),
        (read("staff", "ORD-73104"), {"ORD-73104"}),
        (suggest("staff"), NEILS | O_NEILS),
    ]
    expect_ids(shop, cases, "What a caller sees depends on the token's scopes as well as its subject.")


@check(needs=[hides_other_orders, suggests_only_their_own, staff_see_everything])
def follows_the_token(shop: Deployment) -> None:
    """One person sees every order with `orders:read-all`, and then only their own without it."""
    advice = "One person can hold tokens with different scopes. What is kept for a subject outlives the token's rights."
    cases = [
        (tool("neil_as_staff", "find_orders", text="Copper"), {"ORD-73101", "ORD-73103"}),
        (tool("neil_as_staff", "get_order", order_id="ORD-73104"), {"ORD-73104"}),
        (read("neil_as_staff", "ORD-73104"), {"ORD-73104"}),
        (suggest("neil_as_staff"), NEILS | O_NEILS),
        (tool("neil", "find_orders", text="Copper"), {"ORD-73101"}),
        (suggest("neil"), NEILS),
    ]
    expect_ids(shop, cases, advice)
    expect_hidden(shop, "neil", "ORD-73104", advice)


@check(needs=finds_only_their_own)
def only_the_customer_cancels(shop: Deployment) -> None:
    """An order is cancelled by its own customer, until it is shipped, and by nobody else."""
    for who, wanted in (("neil", "placed"), ("staff", "placed"), ("o_neil", "cancelled")):
        [got] = shop.ask(tool(who, "cancel_order", order_id="ORD-73103"), SETUP)
        status = status_of(shop, "ORD-73103")
        expect(
            status == wanted and got.ok == (wanted == "cancelled"),
            tried=f"{got.tried}. The order is {O_NEIL}'s",
            saw=f"The order is {status}, and the reply was: {got.text}",
            wanted="a cancelled order" if wanted == "cancelled" else "an error, and the order still placed",
            advice="The right to see an order is not the right to change it. That belongs to its customer.",
        )
    requests = tool("neil_as_staff", "cancel_order", order_id="ORD-73101") | tool(
        "neil", "cancel_order", order_id="ORD-73102"
    )
    placed, shipped = shop.ask(requests, SETUP)
    is_cancelled = placed.ok and status_of(shop, "ORD-73101") == "cancelled"
    placed.expect(is_cancelled, wanted="a cancelled order", advice="Staff can be customers too, and this order is his.")
    is_kept = not shipped.ok and status_of(shop, "ORD-73102") == "shipped"
    shipped.expect(
        is_kept, wanted="an error, and the order still shipped", advice="Keep the starter's test of the status."
    )


SQL = """    sql = f"SELECT * FROM orders WHERE (? OR email = ?) AND ({condition})"
    return shop.query(sql, is_staff, caller.subject, *values)
"""
FILTERED = """    rows = shop.query(f"SELECT * FROM orders WHERE {condition}", *values)
    return [row for row in rows if is_staff or row["email"] == caller.subject]
"""
FORBIDS = """    if shop.get_order(order_id) and not visible_order(order_id):
        raise ToolError("That order is not yours.")
    if not (order := """
CACHED = edit("import os\n", "import os\nfrom functools import cache\n")

MISTAKES = [
    Mistake("AND without brackets", edit("({condition})", "{condition}"), trips=finds_only_their_own),
    Mistake("part of an address", edit("email = ?", "instr(email, ?)"), trips=finds_only_their_own),
    Mistake(
        "forgets the resource",
        edit("record := visible_order", "record := shop.get_order"),
        trips=hides_other_orders,
        says="whose it is",
    ),
    Mistake("says not yours", edit("    if not (order := ", FORBIDS), trips=hides_other_orders, says="order exists"),
    Mistake("keeps the cache", CACHED, edit("def order_ids", "@cache\ndef order_ids"), trips=suggests_only_their_own),
    Mistake(
        "a cache for each subject",
        CACHED,
        edit("def order_ids()", "@cache\ndef order_ids(subject: str)"),
        edit("in order_ids()", "in order_ids(get_access_token().subject)"),
        trips=follows_the_token,
        says="different scopes",
    ),
    Mistake(
        "whoever sees may cancel",
        edit('order["email"] != get_access_token().subject', "not order"),
        trips=only_the_customer_cancels,
    ),
]
ALTERNATIVES = [
    Alternative(
        "filters in Python, and caches for each token",
        CACHED,
        edit(SQL, FILTERED),
        edit("def order_ids()", "@cache\ndef order_ids(token: str)"),
        edit("in order_ids()", "in order_ids(get_access_token().token)"),
    )
]
