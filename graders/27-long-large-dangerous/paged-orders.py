from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Reply, Server, call, first_json_object

from ._long_calls import Order, expect_refusal, order, shop_with
from ._shop import offered

TOOL = "mcp__shop__list_orders"
MOST_PAGES = 20
# A day of rows that are not ASCII, one of short rows, one of long rows with quotes to escape, and one of all lengths.
# The ids do not follow the dates.
DAYS = {
    "2026-09-29": ("土鍋", [200] * 30),
    "2026-09-28": ("Whisk ", [5] * 160),
    "2026-09-27": ('9" pan ', [2000] * 14),
    "2026-09-26": ("Whisk ", [40, 900, 5] * 20),
}
SHIPPED = [
    order(70000 + 300 * day + number, "shipped", (item * 400)[:length], placed_on)
    for day, (placed_on, (item, lengths)) in enumerate(DAYS.items())
    for number, length in enumerate(lengths)
]
IN_ORDER = sorted(SHIPPED, key=lambda each: (each["placed_on"], each["id"]), reverse=True)
DELIVERED = order(71500, "delivered")
ORDERS = shop_with([DELIVERED, *SHIPPED[::2], *SHIPPED[1::2]])


def page(server: Server, status: str = "shipped", **cursor: str) -> Reply:
    reply = server.call("list_orders", status=status, **cursor)
    expect(
        reply.ok
        and isinstance(reply.data.get("orders"), list)
        and isinstance(reply.data.get("next_cursor", 0), str | None),
        saw=reply,
        wanted="a JSON object with a list of `orders`, and a `next_cursor` that is a string or null",
        advice="Every page has both keys, even an empty one. The first call has no cursor.",
    )
    return reply


def followed(server: Server, first: Reply) -> list[Reply]:
    pages = [first]
    while (cursor := pages[-1].data["next_cursor"]) is not None:
        expect(
            len(pages) < MOST_PAGES,
            tried=f"Follow the cursors through {len(SHIPPED)} orders",
            saw=f"{MOST_PAGES} pages, and still a cursor",
            wanted="a few full pages, and then null",
            advice="Either the pages are far smaller than the task allows, or the cursor does not move on.",
        )
        pages.append(page(server, cursor=cursor))
    return pages


def expect_orders(pages: list[Reply], wanted: list[Order], tried: str, advice: str) -> None:
    listed = [each for reply in pages for each in reply.data["orders"]]
    place = next((n for n, (got, due) in enumerate(zip(listed, wanted, strict=False)) if got != due), None)
    difference = "" if place is None else f". Number {place + 1} is {str(listed[place])[:200]}"
    expect(
        listed == wanted,
        tried=tried,
        saw=f"{len(listed)} orders{difference}",
        wanted=f"{len(wanted)} whole rows" + ("" if place is None else f", with {wanted[place]['id']} in that place"),
        advice=advice,
    )


@fixture
def server(attempt: Attempt) -> Server:
    server = attempt.connect(files=ORDERS)
    offered(server, "list_orders", "status", "cursor")
    return server


@fixture
def pages(server: Server) -> list[Reply]:
    return followed(server, page(server))


@check(points=0)
def lists_a_few(server: Server) -> None:
    """A status with one order, or with none, fits on one page."""
    for status, orders in [("delivered", [DELIVERED]), ("cancelled", [])]:
        reply = page(server, status)
        expect(
            (reply.data["orders"], reply.data["next_cursor"]) == (orders, None),
            saw=reply,
            wanted=f"the orders {orders}, and a `next_cursor` of null",
            advice="List whole rows, of this status only, and give a cursor only when there is more to come.",
        )


@check(needs=lists_a_few)
def sizes_its_pages(pages: list[Reply]) -> None:
    """Pages hold at most 20,000 characters, and all but the last at least 10,000."""
    sizes = [len(reply.text) for reply in pages]
    expect(
        max(sizes) <= 20_000 and all(size >= 10_000 for size in sizes[:-1]),
        tried=f"List {len(SHIPPED)} orders of very different lengths, some in Japanese",
        saw=f"pages of {sizes} characters",
        wanted="10,000 to 20,000 on each, though the last may have fewer",
        advice="A count of rows does not bound a size. Measure the characters as they are sent, with the same escapes, "
        "and remember what surrounds the rows.",
    )


@check(needs=sizes_its_pages)
def lists_everything_once(pages: list[Reply]) -> None:
    """Following the cursors gives every order once, in order."""
    advice = "Pages end in the middle of a day. The next has to start right after the last order that was sent."
    expect_orders(pages, IN_ORDER, "Follow the cursors through the shipped orders", advice)


@check(needs=lists_everything_once)
def keeps_its_place(attempt: Attempt) -> None:
    """Changes between pages make it neither repeat nor miss an order."""
    server = attempt.connect(files=ORDERS)
    first = page(server)
    sent = len(first.data["orders"])
    gone = tuple(IN_ORDER[place]["id"] for place in (0, 1, sent - 1))
    new = tuple(order(79999, "shipped", placed_on="2026-09-30").values())
    changes = [f"UPDATE orders SET status = 'delivered' WHERE id IN {gone}", f"INSERT INTO orders VALUES {new}"]
    tried = "Read one page, add a newer order, deliver three from that page (its last too), and read on"
    server.sandbox.python(f"import shop; list(map(shop.query, {changes}))", tried=tried)
    advice = "The rows before the cursor have changed, so a count of them now points somewhere else."
    expect_orders(followed(server, first)[1:], IN_ORDER[sent:], tried, advice)


@check(needs=lists_everything_once)
def refuses_a_bad_cursor(server: Server, pages: list[Reply]) -> None:
    """A made-up cursor, or one from another listing, is a tool error."""
    for cursor in ("page two", "NDI=", "e30=", "W10=", "the next one, please"):
        expect_refusal(
            server.call("list_orders", status="shipped", cursor=cursor),
            "A caller that gets a page takes it for the next one. Tell it that the cursor is no good.",
        )
    expect_refusal(
        server.call("list_orders", status="delivered", cursor=pages[0].data["next_cursor"]),
        "This cursor came from the shipped orders. Used here, it silently skips the newest delivered ones.",
    )


@check(needs=lists_everything_once)
def reaches_the_model(server: Server, pages: list[Reply]) -> None:
    """In Claude Code, with a new server process, the model gets each page and its cursor."""
    cursors = [{}, *({"cursor": reply.data["next_cursor"]} for reply in pages[:-1])]
    steps = [call(TOOL, status="shipped", **cursor) for cursor in cursors]
    trace = server.sandbox.claude(prompt="Go through the shipped orders.", allow=[TOOL], model=steps)
    for made, reply in zip(trace.calls, pages, strict=False):
        expect(
            not made.is_error,
            saw=made,
            wanted="the same page as the earlier process gave",
            advice="This process never saw that cursor being made. Whatever it needs has to be in it, or on disk.",
        )
        told = first_json_object(made.result)
        has_more = reply.data["next_cursor"] is not None
        expect(
            told.get("orders") == reply.data["orders"] and isinstance(told.get("next_cursor"), str) == has_more,
            tried=made.asked,
            saw=f"{len(made.result):,} characters, with the keys {list(told)}: {made.result[:150]}",
            wanted="the page's `orders` and `next_cursor` in what the model is sent",
            advice="When a result has structured content, Claude Code sends the model that in place of the text.",
        )


STORED = """import json
import uuid

import shop
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

server = MCPServer("shop")
shop.query("CREATE TABLE IF NOT EXISTS bookmarks (id, status, place)")


class Page(BaseModel):
    orders: list[dict]
    next_cursor: str | None = None


def place(row):
    return row["placed_on"] + row["id"]


@server.tool()
def list_orders(status: str, cursor: str = "") -> Page:
    rows = sorted(shop.query("SELECT * FROM orders WHERE status = ?", status), key=place, reverse=True)
    if cursor:
        marks = shop.query("SELECT place FROM bookmarks WHERE id = ? AND status = ?", cursor, status)
        if not marks:
            raise ToolError("Unknown cursor.")
        rows = [row for row in rows if place(row) < marks[0]["place"]]
    page = Page(orders=[])
    while rows and len(page.model_dump_json()) < 12_000:
        page.orders.append(rows.pop(0))
    if rows:
        page.next_cursor = f"c-{uuid.uuid4()}"
        shop.query("INSERT INTO bookmarks VALUES (?, ?, ?)", page.next_cursor, status, place(page.orders[-1]))
    return page


server.run()
"""

MISTAKES = [
    Mistake(
        "a fixed number of rows", edit("page and size > PAGE_CHARACTERS", "len(page) == 50"), trips=sizes_its_pages
    ),
    Mistake("measures escapes that are not sent", edit(", ensure_ascii=False", ""), trips=sizes_its_pages),
    Mistake(
        "only the date marks the place",
        edit("return str(placed_on), str(order_id)", 'return str(placed_on), ""'),
        trips=lists_everything_once,
    ),
    Mistake(
        "an offset",
        rewrite("server.py", STORED),
        edit('[row for row in rows if place(row) < marks[0]["place"]]', 'rows[marks[0]["place"] :]'),
        edit("place(page.orders[-1])", 'len(page.orders) + (marks[0]["place"] if cursor else 0)'),
        trips=keeps_its_place,
    ),
    Mistake("any listing's cursor", edit("listed != status", "not listed"), trips=refuses_a_bad_cursor, says="skips"),
    Mistake(
        "crashes on a made-up cursor",
        edit("except (ValueError, TypeError)", "except json.JSONDecodeError"),
        trips=refuses_a_bad_cursor,
        says="crashed",
    ),
    Mistake(
        "bookmarks that end with the process",
        rewrite("server.py", STORED),
        edit('server = MCPServer("shop")', 'server = MCPServer("shop")\nshop.query("DROP TABLE IF EXISTS bookmarks")'),
        trips=reaches_the_model,
        says="never saw that cursor",
    ),
    Mistake(
        "the cursor only in the text",
        rewrite("server.py", STORED),
        edit("from pydantic", "from mcp.types import CallToolResult, TextContent\nfrom pydantic"),
        edit("-> Page", "-> CallToolResult"),
        edit(
            "return page\n",
            "text = TextContent(text=page.model_dump_json())\n"
            '    return CallToolResult(content=[text], structured_content={"orders": page.orders})\n',
        ),
        trips=reaches_the_model,
        says="in place of the text",
    ),
]
ALTERNATIVES = [Alternative("bookmarks in a table, and a typed result", rewrite("server.py", STORED))]
