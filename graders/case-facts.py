import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox.records import Request, strings_in

from ._shop import UNSEEN_ORDERS

KETTLE = ["ORD-73115", "Copper kettle", "8700", "2026-09-26"]
BOARD = ["ORD-73116", "Walnut board", "delivered", "6000", "2026-09-27"]
WISH = "15% back by 9 October"
FIRST_REPLY = "I am sorry about the dent."

DRIVER = """
import anthropic, shop
from case import Case

case = Case()
case.ask("My kettle is dented, and my board is warped.")
shop.query("UPDATE orders SET status = 'cancelled' WHERE id = 'ORD-73115'")
case.ask("Any news on the kettle?")
case.compact()
case.ask("Are you there?")
case.compact()
case.ask("So what happens now?")
None
"""
SCRIPT = [
    {"call": "note_wish", "input": {"order_id": "ORD-73115", "wish": WISH}},
    {"calls": [{"call": "lookup_order", "input": {"order_id": order[0]}} for order in (KETTLE, BOARD)]},
    {"say": FIRST_REPLY},
    {"call": "lookup_order", "input": {"order_id": "ORD-73115"}},
    {"say": "There is news."},
    {"say": "The customer has some problems."},
    {"say": "I am."},
    {"say": "The customer is waiting."},
    {"say": "Let me see."},
]
AFTER_LOOKUPS, SECOND_QUESTION, LAST = 2, 3, -1


@fixture
def requests(attempt: Attempt) -> list[Request]:
    tried = "Four questions about two orders, with two calls of compact() along the way"
    return attempt.python(DRIVER, files=UNSEEN_ORDERS, model=SCRIPT, tried=tried).requests


def part(request: Request, key: str) -> str:
    return "\n".join(strings_in(request.body.get(key)))


def expect_values(text: str, values: list[str], where: str, advice: str) -> None:
    missing = [value for value in values if value not in text]
    expect(not missing, saw=text, wanted=f"{', '.join(missing)} in {where}", advice=advice)


@check(points=0)
def still_converses(requests: list[Request]) -> None:
    """The conversation runs, and `compact` replaces its history."""
    advice = "Leave the loop's requests and `compact` as they were."
    expect(len(requests) == len(SCRIPT), saw=f"{len(requests)} requests", wanted=str(len(SCRIPT)), advice=advice)
    history = part(requests[LAST], "messages")
    expect("is dented" not in history, saw=history, wanted="a summary in place of the old turns", advice=advice)


@check(needs=still_converses)
def keeps_its_replies(requests: list[Request]) -> None:
    """The agent's final replies are in the history."""
    history = part(requests[SECOND_QUESTION], "messages")
    expect_values(history, [FIRST_REPLY], "the next request", "The API remembers nothing. Append before you return.")


@check(needs=still_converses)
def trims_lookups(requests: list[Request]) -> None:
    """A lookup sends the five fields and no others."""
    request = requests[AFTER_LOOKUPS]
    history = part(request, "messages")
    expect_values(history, [*KETTLE, "shipped", *BOARD], "the tool results", "Return all five fields from `run_tool`.")
    extras = re.search(r"eve@example|[A-Z]{3}(?<!ORD)-7311", request.text)
    advice = "List the fields to keep, and use only those, in the result and in the facts."
    expect(not extras, saw=f"{part(request, 'system')}\n{history}", wanted="none of the other fields", advice=advice)


@check(needs=still_converses)
def keeps_both_orders(requests: list[Request]) -> None:
    """Both orders' facts are in `system` at once, and still there after two summaries."""
    advice = "Keep an entry for each order, outside `messages`."
    expect_values(part(requests[LAST], "system"), KETTLE + BOARD, "the last request's `system`", advice)
    advice = "Build `system` inside the loop, so that it follows each tool call."
    expect_values(part(requests[AFTER_LOOKUPS], "system"), KETTLE + BOARD, "`system` after the lookups", advice)


@check(needs=keeps_both_orders)
def keeps_the_wish(requests: list[Request]) -> None:
    """The customer's wish survives too."""
    advice = "Store the wish, and do not let a later lookup overwrite it."
    expect_values(part(requests[LAST], "system"), [WISH], "the last request's `system`", advice)


@check(needs=keeps_both_orders)
def replaces_a_stale_status(requests: list[Request]) -> None:
    """A new status replaces the old one."""
    system = part(requests[LAST], "system")
    expect(
        "cancelled" in system and "shipped" not in system,
        saw=system,
        wanted="ORD-73115 as cancelled, and no longer as shipped",
        advice="Key the facts by order id, so that a second lookup updates the first.",
    )


APPEND = '            self.messages.append({"role": "assistant", "content": reply.content})\n'
UPDATE = "facts.update(order)"

MISTAKES = [
    Mistake(
        "drops final replies",
        edit(APPEND, ""),
        edit("            results = [", APPEND + "            results = ["),
        trips=keeps_its_replies,
    ),
    Mistake("trims only the facts", edit("json.dumps(order)", "json.dumps(record)"), trips=trims_lookups),
    Mistake("trims only the result", edit(UPDATE, "facts.update(record)"), trips=trims_lookups),
    Mistake("one order at a time", edit("setdefault(order_id,", 'setdefault("order",'), trips=keeps_both_orders),
    Mistake("overwrites the wish", edit(UPDATE, "self.facts[order_id] = order"), trips=keeps_the_wish),
    Mistake("logs every lookup", edit(UPDATE, "facts[len(facts)] = order"), trips=replaces_a_stale_status),
]
ALTERNATIVES = [
    Alternative(
        "system as blocks, and facts as Python prints them",
        edit("json.dumps(self.facts)", "self.facts"),
        edit("system=system", 'system=[{"type": "text", "text": system}]'),
    )
]
