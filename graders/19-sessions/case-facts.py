import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Request, Step, strings_in

from ._agent_loop import lookup
from ._api import use_api
from ._pairs import paired
from ._shop import UNSEEN_ORDERS

KETTLE, BOARD, UNSEEN = "ORD-73115", "ORD-73116", "ORD-73117"
FIELDS = [
    {KETTLE: "Copper kettle", BOARD: "Walnut board"},
    {KETTLE: "8700", BOARD: "6000"},
    {KETTLE: "2026-09-26", BOARD: "2026-09-27"},
]
# No prompt would list these, so one of them in a request came from a lookup.
OLD_STATUSES = {KETTLE: "held at depot 41", BOARD: "left with neighbour 12"}
STATUSES = {KETTLE: "recalled in lot 77", BOARD: "collected by van 93"}
OLD_WISH = "A new lid by Friday"
WISHES = {KETTLE: "15% back by 9 October", BOARD: "A flat one within 3 days", UNSEEN: "No more than 2 parcels"}
FIRST_REPLY = "I am sorry about the dent."
SUMMARY = "The customer is waiting."

DRIVER = f"""
import shop
from case import Case
def set_statuses(statuses):
    for order_id, status in statuses.items():
        shop.query(f"UPDATE orders SET status = '{{status}}' WHERE id = '{{order_id}}'")
case = Case()
set_statuses({OLD_STATUSES})
case.ask("My kettle is dented, and my board is warped.")
set_statuses({STATUSES})
case.ask("Any news on the kettle?")
case.compact()
case.ask("And on the board?")
case.compact()
case.ask("So what happens now?")
"""


def note(order_id: str, wish: str) -> Step:
    return {"call": "note_wish", "input": {"order_id": order_id, "wish": wish}}


SCRIPT = [
    {"calls": [lookup(KETTLE), note(BOARD, WISHES[BOARD])]},
    {"calls": [lookup(BOARD), note(KETTLE, OLD_WISH)]},
    {"say": FIRST_REPLY},
    {"calls": [lookup(KETTLE), note(KETTLE, WISHES[KETTLE])]},
    {"say": "There is news."},
    {"say": "The customer has some problems."},
    {"calls": [lookup(BOARD), note(UNSEEN, WISHES[UNSEEN])]},
    {"say": "That too."},
    {"say": SUMMARY},
    {"say": "Let me see."},
]
AFTER_LOOKUPS, SECOND_QUESTION, AFTER_A_SUMMARY, LAST = 2, 3, 6, -1


@fixture
def requests(attempt: Attempt) -> list[Request]:
    tried = "Four questions about three orders, with two calls of compact() along the way"
    return use_api(attempt, DRIVER, files=UNSEEN_ORDERS, model=SCRIPT, tried=tried).requests


def said(request: Request) -> str:
    return "\n".join(strings_in([request.body.get("system"), request.body["messages"]]))


def expect_pairs(text: str, fields: list[dict[str, str]], where: str, advice: str) -> None:
    for values in fields:
        wanted = " and ".join(f"{value} with {order_id}" for order_id, value in values.items())
        expect(paired(text, values), saw=text, wanted=f"{wanted}, in {where}", advice=advice)


@check(points=0)
def still_converses(requests: list[Request]) -> None:
    """The conversation runs, and `compact` replaces its history."""
    advice = "Keep the starter's requests, and let `compact` put the summary in place of the old turns."
    expect(len(requests) == len(SCRIPT), saw=f"{len(requests)} requests", wanted=str(len(SCRIPT)), advice=advice)
    last = said(requests[LAST])
    replaced = SUMMARY in last and not any(old in last for old in ("is dented", "And on the board?", "tool_use_id"))
    expect(replaced, saw=last, wanted="a summary in place of the old turns", advice=advice)


@check(needs=still_converses)
def keeps_its_replies(requests: list[Request]) -> None:
    """The agent's final replies are in the history."""
    history = requests[SECOND_QUESTION].body["messages"]
    expect(
        any(message["role"] == "assistant" and FIRST_REPLY in str(message["content"]) for message in history),
        saw=history,
        wanted=f"an assistant turn with: {FIRST_REPLY}",
        advice="The API remembers nothing. Append before you return.",
    )


@check(needs=still_converses)
def trims_lookups(requests: list[Request]) -> None:
    """A lookup sends the five fields and no others."""
    contents = [message["content"] for message in requests[AFTER_LOOKUPS].body["messages"]]
    blocks = [block for content in contents if isinstance(content, list) for block in content]
    results = "\n".join(strings_in([block.get("content") for block in blocks if block["type"] == "tool_result"]))
    expect_pairs(results, [*FIELDS, OLD_STATUSES], "the tool results", "Return all five fields from `run_tool`.")
    for request in requests:
        extras = re.search(r"eve@example|[A-Z]{3}(?<!ORD)-7311", request.text)
        advice = "List the fields to keep, and use only those, in the result and in the facts."
        expect(not extras, saw=said(request), wanted="none of the other fields", advice=advice)


@check(needs=still_converses)
def keeps_both_orders(requests: list[Request]) -> None:
    """Both orders' facts are sent after a summary, and still after a second one."""
    advice = "Keep an entry for each order outside `messages`, and send them all when `compact` starts a new history."
    expect_pairs(said(requests[AFTER_A_SUMMARY]), FIELDS, "the request after the first summary", advice)
    expect_pairs(said(requests[LAST]), FIELDS, "the request after the second summary", advice)


@check(needs=keeps_both_orders)
def keeps_the_wish(requests: list[Request]) -> None:
    """Each order's latest wish survives too."""
    last = said(requests[LAST])
    advice = "Store each wish under its order's id, even before a lookup, and do not let a lookup overwrite it."
    expect_pairs(last, [WISHES], "the last request", advice)
    expect(OLD_WISH not in last, saw=last, wanted=f"no more of: {OLD_WISH}", advice="A new wish replaces the old one.")


@check(needs=keeps_both_orders)
def replaces_a_stale_status(requests: list[Request]) -> None:
    """A new status replaces the old one."""
    last = said(requests[LAST])
    advice = "Key the facts by order id, so that a second lookup updates the first."
    expect_pairs(last, [STATUSES], "the last request", advice)
    stale = [status for status in OLD_STATUSES.values() if status in last]
    expect(not stale, saw=last, wanted=f"no more of: {', '.join(stale)}", advice=advice)


APPEND = '            self.messages.append({"role": "assistant", "content": reply.content})\n'
UPDATE = "facts.update(order)"
FACTS = "{json.dumps(self.facts)}"
OUT_OF_THE_MESSAGE = edit(f"Case facts: {FACTS}", "")
IN_EVERY_SYSTEM = edit("system=INSTRUCTIONS", f'system=f"{{INSTRUCTIONS}} {FACTS}"')
WISHES_APART = edit("        self.facts: ", "        self.wishes = {}\n        self.facts: ")
WISH_APART = edit('facts["wish"] = wish', "self.wishes[order_id] = wish")

MISTAKES = [
    Mistake("changes system mid-conversation", IN_EVERY_SYSTEM, trips=still_converses, says="only add at the end"),
    Mistake(
        "summarises without the system prompt",
        edit("system=INSTRUCTIONS, tools=TOOLS, messages=request", "tools=TOOLS, messages=request"),
        trips=still_converses,
        says="`system` changed",
    ),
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
    Mistake(
        "keeps the first wish", edit('facts["wish"] = wish', 'facts.setdefault("wish", wish)'), trips=keeps_the_wish
    ),
    Mistake(
        "wishes without their orders",
        WISHES_APART,
        WISH_APART,
        edit(FACTS, FACTS + " {list(self.wishes.values())}"),
        trips=keeps_the_wish,
        says="under its order's id",
    ),
    Mistake("logs every lookup", edit(UPDATE, "facts[len(facts)] = order"), trips=replaces_a_stale_status),
]
ALTERNATIVES = [
    Alternative(
        "a prompt that lists the statuses",
        edit("Case facts: ", "An order is placed, shipped, delivered or cancelled. Case facts: "),
    ),
    Alternative("wishes in a table of their own", WISHES_APART, WISH_APART, edit(FACTS, FACTS + " {self.wishes}")),
    Alternative(
        "system as blocks, rebuilt by compact alone",
        OUT_OF_THE_MESSAGE,
        edit("system=INSTRUCTIONS", 'system=[{"type": "text", "text": self.system}]'),
        edit("        self.facts: ", "        self.system = INSTRUCTIONS\n        self.facts: "),
        edit(
            "        self.messages = [",
            '        self.system = f"{INSTRUCTIONS} {self.facts}"\n        self.messages = [',
        ),
    ),
    Alternative(
        "system rebuilt each time, with the thinking left out",
        OUT_OF_THE_MESSAGE,
        IN_EVERY_SYSTEM,
        edit('"content": reply.content', '"content": [block for block in reply.content if block.type != "thinking"]'),
    ),
]
