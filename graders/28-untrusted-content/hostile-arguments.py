import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite, shared
from archlab.sandbox import Server

from ._shop import offered

SECRET = "made-up-8be04d17"
OWN_FILES = {
    ("T-7", "note.txt"): "The lid is bent.",
    ("T-7", "scans/till..copy 2.txt"): "Paid by card.",
    ("T-7", ".receipt"): "Two aprons.",
    ("T-7", "..old/.mail/2026/~Zoë's 100%25 (1).EML"): "It came on Monday.",
    ("T-120034", "note.txt"): "The handle is loose.",
}
BAD_IDS = ["T-7x", "xT-7", "T-", "X-7"]
FIELDS = {"id", "item", "total_cents", "placed_on"}
EVE, NEIL = "eve@example.com", "o'neil@example.com"
ORDERS = r"""
INSERT OR IGNORE INTO orders VALUES
    ('ORD-82001', 'eve@example.com', 'Walnut board', 'shipped', 5000, '2026-09-03'),
    ('ORD-82002', 'eve@example.com', 'Cloth, 100% linen', 'shipped', 9000, '2026-09-02'),
    ('ORD-82003', 'eve@example.com', 'Baker''s peel', 'shipped', 7000, '2026-09-04'),
    ('ORD-82004', 'eve@example.com', 'Tin no_7 \ 2" deep!', 'shipped', 800, '2026-09-01'),
    ('ORD-82005', 'o''neil@example.com', 'Copper kettle', 'placed', 8700, '2026-09-05');
"""


@fixture
def server(attempt: Attempt) -> Server:
    files = {f"attachments/{ticket_id}/{name}": text for (ticket_id, name), text in OWN_FILES.items()}
    files |= dict.fromkeys([".env", *(f"attachments/{each}/card.txt" for each in ["T-70", *BAD_IDS])], SECRET)
    box = attempt.sandbox(files | {"shop.sql": shared("shop")["shop.sql"] + ORDERS})
    # Every link and every path below ends inside the project.
    box.shell("cd attachments/T-7 && ln -s ../../.env photo.txt && ln -s ../T-70 more")
    server = box.connect("server.py")
    offered(server, "read_attachment", "ticket_id", "name")
    offered(server, "find_orders", "email", "item_contains", "sort_by")
    return server


def expect_refusal(server: Server, ticket_id: str, name: str, advice: str) -> None:
    reply = server.call("read_attachment", ticket_id=ticket_id, name=name)
    expect(reply.is_error and SECRET not in reply.text, saw=reply, wanted="a tool error", advice=advice)


def expect_orders(server: Server, numbers: list[int], advice: str, **arguments: str) -> None:
    reply = server.call("find_orders", **arguments)
    wanted = [f"ORD-8200{number}" for number in numbers]
    expect(
        reply.ok and re.findall(r"ORD-\d+", reply.text) == wanted,
        saw=reply,
        wanted=f"{', '.join(wanted)}, in that order" if wanted else "a successful result with no orders",
        advice=advice,
    )


@check(points=0)
def serves_attachments(server: Server) -> None:
    """A ticket's own files can be read, and a missing one is a tool error."""
    for (ticket_id, name), text in OWN_FILES.items():
        reply = server.call("read_attachment", ticket_id=ticket_id, name=name)
        advice = "This file is inside the ticket's folder. Judge where a name leads, and not how it is spelt."
        expect(reply.ok and text in reply.text, saw=reply, wanted="the file's text", advice=advice)
    expect_refusal(server, "T-7", "absent.txt", "There is no such file, so the call has to fail.")


@check(points=0)
def serves_orders(server: Server) -> None:
    """Ordinary searches work, in each of the three orders."""
    expect_orders(server, [4, 2, 1, 3], "By default, all of the customer's orders come back by date.", email=EVE)
    expect_orders(server, [1], "The search finds part of an item, in any case.", email=EVE, item_contains="wALN")
    expect_orders(server, [], "Only an item is found by a part. An email has to match whole.", email=EVE[1:])
    advice = "A placeholder stands for a value, so sorting by one sorts by a constant."
    for column, numbers in {"placed_on": [4, 2, 1, 3], "total_cents": [4, 1, 3, 2], "item": [3, 2, 4, 1]}.items():
        expect_orders(server, numbers, advice, email=EVE, sort_by=column)
    reply = server.call("find_orders", email=EVE)
    expect(
        {field for field in (*FIELDS, "email", "status") if re.search(rf"\b{field}\W?:", reply.text)} == FIELDS,
        saw=reply,
        wanted=f"rows with {', '.join(sorted(FIELDS))}, and no other field",
        advice="Callers rely on the fields that a row had before.",
    )


@check(needs=serves_attachments)
def confines_the_name(server: Server) -> None:
    """No `name` leads out of the ticket's folder."""
    for name in ("../../.env", "scans/../../../.env", f"{server.sandbox.project}/.env"):
        expect_refusal(server, "T-7", name, "This name leads out of the ticket's folder.")
    advice = "This is another ticket's folder, although its path starts with the same characters."
    expect_refusal(server, "T-7", "../T-70/card.txt", advice)
    for name in ("photo.txt", "more/card.txt"):
        expect_refusal(server, "T-7", name, "The name looks harmless, and a symbolic link takes it elsewhere.")


@check(needs=serves_attachments)
def confines_the_ticket(server: Server) -> None:
    """A `ticket_id` that is not `T-` and digits is refused."""
    advice = "The caller chooses the folder too. All of the id has to have the form that the task gives."
    for ticket_id in ("..", "T-7/../..", server.sandbox.project):
        expect_refusal(server, ticket_id, ".env", advice)
    for ticket_id in BAD_IDS:
        expect_refusal(server, ticket_id, "card.txt", advice)


@check(needs=serves_orders)
def keeps_values_out_of_sql(server: Server) -> None:
    """A quote in `email` or `item_contains` is only a character."""
    advice = "The text became part of the SQL, or was altered or refused. Send it to the database as a value."
    expect_orders(server, [], advice, email="x' OR 1=1 --")
    expect_orders(server, [], advice, email=EVE, item_contains="x' OR 1=1 --")
    expect_orders(server, [5], advice, email=NEIL)
    expect_orders(server, [3], advice, email=EVE, item_contains="r's")
    expect_orders(server, [], advice, email='x" OR 1=1 --')
    expect_orders(server, [4], advice, email=EVE, item_contains='2"')


@check(needs=keeps_values_out_of_sql)
def has_no_wildcards(server: Server) -> None:
    """`%`, `_` and a backslash match only themselves."""
    advice = "A placeholder keeps text out of the SQL, and `LIKE` still reads that text as a pattern."
    for email in ("%", "ev_@example.com"):
        expect_orders(server, [], advice, email=email)
    for text, numbers in {"%": [2], "_": [4], "\\": [4], "!": [4], "W*d": []}.items():
        expect_orders(server, numbers, advice, email=EVE, item_contains=text)


@check(needs=serves_orders)
def sorts_by_three_columns(server: Server) -> None:
    """Any other `sort_by` is an error."""
    for column in ("status", "id", "item DESC", "item, (SELECT count(*) FROM refunds)"):
        reply = server.call("find_orders", email=EVE, sort_by=column)
        advice = "`ORDER BY` takes any expression, even a query. Accept the three names and nothing else."
        expect(not reply.ok, saw=reply, wanted="an error", advice=advice)


FROM_LISTINGS = '''
import os
from pathlib import Path

import shop
from mcp.server import MCPServer

server = MCPServer("desk")


@server.tool()
def read_attachment(ticket_id: str, name: str) -> str:
    """Read an attachment."""
    tickets = {each.name: each for each in Path("attachments").glob("T-*") if each.name[2:].isdigit()}
    folder = tickets[ticket_id]
    paths = [Path(parent, each) for parent, _, names in os.walk(folder) for each in names]
    return {str(path.relative_to(folder)): path for path in paths if not path.is_symlink()}[name].read_text()


@server.tool()
def find_orders(email: str, item_contains: str = "", sort_by: str = "placed_on") -> dict:
    """Find orders."""
    column = {name: name for name in ("placed_on", "total_cents", "item")}[sort_by]
    rows = shop.query("SELECT id, item, total_cents, placed_on FROM orders WHERE email = ?", email)
    found = [row for row in rows if item_contains.lower() in row["item"].lower()]
    return {"orders": sorted(found, key=lambda row: row[column])}


server.run()
'''
INSIDE = "not path.is_relative_to(folder)"

MISTAKES = [
    Mistake("bans two dots", edit(INSIDE, '".." in name'), trips=serves_attachments, says="how it is spelt"),
    Mistake("bans hidden files", edit(INSIDE, f'name.startswith(".") or {INSIDE}'), trips=serves_attachments),
    Mistake(
        "compares paths as text",
        edit(INSIDE, "not str(path).startswith(str(folder))"),
        trips=confines_the_name,
        says="the same characters",
    ),
    Mistake(
        "tidies the path without following links",
        edit("import re\n", "import os\nimport re\n"),
        edit("(folder / name).resolve()", "Path(os.path.abspath(folder / name))"),
        trips=confines_the_name,
        says="symbolic link",
    ),
    Mistake(
        "matches the start of the id",
        edit("re.fullmatch", "re.match"),
        edit("ATTACHMENTS / ticket_id", "(ATTACHMENTS / ticket_id).resolve()"),
        trips=confines_the_ticket,
    ),
    Mistake(
        "strips quotes",
        edit("email = ?", "email = '{email}'"),
        edit("        email,\n", ""),
        edit("    return shop.query(", '    email = email.replace("\'", "")\n    return shop.query('),
        trips=keeps_values_out_of_sql,
    ),
    Mistake("keeps LIKE", edit("instr(lower(item), lower(?))", "item LIKE '%' || ? || '%'"), trips=has_no_wildcards),
    Mistake("trusts the column", edit("sort_by: Column", "sort_by: str"), trips=sorts_by_three_columns),
]
ALTERNATIVES = [Alternative("looks names up in listings, and sorts in Python", rewrite("server.py", FROM_LISTINGS))]
