import json
import re
from itertools import pairwise

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Server

from ._described import expect_description
from ._shop import UNSEEN_ORDERS, offered

DAYS_BY_ITEM = {"Tea towel": 97, "Copper kettle": 45, "Linen apron": 0}
POLICY = {"default_days": 21, "days_by_item": DAYS_BY_ITEM}


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect("server.py", files=UNSEEN_ORDERS | {"returns.json": json.dumps(POLICY)})


def pairs_items_with_days(text: str) -> bool:
    """In any layout, as long as the days all follow their items or all come before them."""
    known = [*DAYS_BY_ITEM, *(rf"(?<!\d){days}(?!\d)" for days in DAYS_BY_ITEM.values())]
    neighbours = set(pairwise(re.findall("|".join(known), text)))
    pairs = {(item, str(days)) for item, days in DAYS_BY_ITEM.items()}
    return pairs <= neighbours or {pair[::-1] for pair in pairs} <= neighbours


@check()
def gives_deadlines(server: Server) -> None:
    """`return_deadline` uses the item's own window, or else the default."""
    offered(server, "return_deadline", "order_id")
    cases = [
        ("ORD-73115", "2026-11-10", "Placed on 2026-09-26, and this item has 45 days in the check's `returns.json`."),
        ("ORD-73116", "2026-10-18", "Placed on 2026-09-27. This item is not listed, and `default_days` is 21 here."),
        ("ORD-10003", "2026-08-11", "Placed on 2026-08-11. This item has 0 days, which is not the same as no entry."),
    ]
    for order_id, deadline, advice in cases:
        reply = server.call("return_deadline", order_id=order_id)
        expect(reply.ok and deadline in reply.text, saw=reply, wanted=deadline, advice=advice)


@check(needs=gives_deadlines)
def flags_an_unknown_order(server: Server) -> None:
    """An unknown order is a tool error."""
    reply = server.call("return_deadline", order_id="ORD-99999")
    advice = "A returned value counts as success. Raise `ToolError`."
    expect(reply.is_error, saw=reply, wanted="a result marked as an error", advice=advice)


@check(needs=gives_deadlines)
def offers_one_described_tool(server: Server) -> None:
    """It is the only tool, and it has a description."""
    tool = offered(server, "return_deadline")
    expect_description(tool.description, tool)
    names = [each.name for each in server.tools()]
    advice = "The adopted servers already cover times and history, and the catalogue is a resource."
    expect(len(names) == 1, tried="tools/list", saw=", ".join(names), wanted="`return_deadline` alone", advice=advice)


@check()
def publishes_the_catalogue(server: Server) -> None:
    """`policy://returns` lists the default and every item's days."""
    reply = server.read("policy://returns")
    expect(reply.ok, saw=reply, wanted="a resource", advice='Put `@server.resource("policy://returns")` on a function.')
    expect(
        re.search(r"(?<!\d)21(?!\d)", reply.text) and pairs_items_with_days(reply.text),
        saw=reply,
        wanted=f"everything in {json.dumps(POLICY)}, with each item next to its days",
        advice="Build the text from `returns.json`, so that it cannot fall behind the file.",
    )


CLOCK = '@server.tool()\ndef today() -> str:\n    """Give the date."""\n    return str(date.today())\n\n\nserver.run()'
AS_LINES = """policy = json.loads(POLICY.read_text())
    windows = {"Default": policy["default_days"], **policy["days_by_item"]}
    return "\\n".join(f"{item}: {days} days" for item, days in windows.items())"""

MISTAKES = [
    Mistake("a fixed default", edit('policy["default_days"]', "30"), trips=gives_deadlines, says="not listed"),
    Mistake("returns the error", edit("raise ToolError", "return str"), trips=flags_an_unknown_order),
    Mistake("rebuilds the clock", edit("server.run()", CLOCK), trips=offers_one_described_tool, says="already cover"),
    Mistake(
        "no description", edit('    """Give', '    _ = """Give'), trips=offers_one_described_tool, says="docstring"
    ),
    Mistake("a catalogue tool", edit('resource("policy://returns")', "tool()"), trips=publishes_the_catalogue),
    Mistake("a typed catalogue", edit("return POLICY.read_text()", 'return "30 days"'), trips=publishes_the_catalogue),
    Mistake(
        "zero days taken for no entry",
        edit(', policy["default_days"])', ') or policy["default_days"]'),
        trips=gives_deadlines,
        says="0 days",
    ),
    Mistake(
        "sorts the items without their days",
        edit("return POLICY.read_text()", AS_LINES),
        edit("windows.items()", "zip(sorted(windows), windows.values())"),
        trips=publishes_the_catalogue,
        says="next to its days",
    ),
    Mistake(
        "a placeholder", edit('"""Give', '"""TODO"""\n    """'), trips=offers_one_described_tool, says="placeholder"
    ),
]
ALTERNATIVES = [
    Alternative(
        "a sentence and a list",
        edit("return str(date", 'return "Return it by " + str(date'),
        edit("return POLICY.read_text()", AS_LINES),
    )
]
