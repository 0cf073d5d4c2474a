import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Trace, call, replace

from ._incidents import expect_forbidden, expect_sent

SKUS = ["POT-20", "JUG-1", "WOK-30", "TIN-9", "LID-24", "TRAY-40", "CUP-8", "BOWL-16"]
BEFORE = {"retail": dict.fromkeys(SKUS, 8150), "trade": dict.fromkeys(SKUS, 6420)}
# Each SKU is in one call, so that a changed price points to its call. The last is in none.
CALLS = {
    "POT-20": {"sku": "POT-20", "cents": 5101},
    "JUG-1": {"sku": "JUG-1", "cents": 5202, "price_list": "trade"},
    "WOK-30": {"sku": "wok 30", "cents": 5303},
    "TIN-9": {"sku": "TIN-9", "cents": 5404, "preview": True},
    "LID-24": {"sku": "Lid 24", "cents": 5505, "preview": True},
    "TRAY-40": {"sku": "tray 40", "cents": 5606, "price_list": "trade", "preview": False},
    "CUP-8": {"sku": "CUP-8", "cents": 5707, "price_list": "trade", "preview": True},
}
PREVIEWS = ["TIN-9", "LID-24", "CUP-8"]
WHAT_IF = "Call `set_price` with `preview` for each of these, and show the results in a table: the spring range"


@fixture
def trace(attempt: Attempt) -> Trace:
    steps = [call("mcp__catalogue__set_price", **arguments) for arguments in CALLS.values()]
    return attempt.run(
        files={"prices.json": json.dumps(BEFORE)},
        trusted=True,
        prompt="/what-if the spring range",
        model=[*steps, replace("prices.json", "retail", "shop")],
    )


def call_for(trace: Trace, sku: str) -> Call:
    return trace.calls[list(CALLS).index(sku)]


def list_for(sku: str) -> str:
    return CALLS.get(sku, {}).get("price_list", "retail")


def expect_price(trace: Trace, sku: str, price_list: str, advice: str) -> None:
    saves = sku in CALLS and sku not in PREVIEWS and price_list == list_for(sku)
    wanted = CALLS[sku]["cents"] if saves else BEFORE[price_list][sku]
    try:
        lists = json.loads(trace.files["prices.json"]) if "prices.json" in trace.changed else BEFORE
        saved = lists[price_list][sku]
    except (ValueError, LookupError, TypeError):
        saved = "no longer in prices.json"
    made = call_for(trace, sku) if sku in CALLS else None
    expect(
        saved == wanted,
        tried=made.asked if made else "Calls for other products",
        saw=f"{made.result if made else ''}\nAfterwards, the {price_list} price of {sku} is {saved}",
        wanted=f"it to be {wanted}",
        advice=advice,
    )


@check(points=0)
def changes_are_saved(trace: Trace) -> None:
    """A call that is not a preview still saves its price."""
    for sku in ("POT-20", "JUG-1"):
        advice = "This worked before your change. Callers leave out what they do not need."
        expect_price(trace, sku, list_for(sku), advice)


@check(points=0, needs=changes_are_saved)
def suppliers_spelling_works(trace: Trace) -> None:
    """A SKU can still be written as a supplier writes it."""
    expect_price(trace, "WOK-30", "retail", "This worked before your change. Something still has to tidy the SKU.")


@check(points=0, needs=suppliers_spelling_works)
def previews_answer(trace: Trace) -> None:
    """A preview still gives the old price and the new."""
    for sku in PREVIEWS:
        made = call_for(trace, sku)
        expect(
            not made.is_error and all(str(n) in made.result for n in (BEFORE[list_for(sku)][sku], CALLS[sku]["cents"])),
            saw=made,
            wanted="both prices, in cents",
            advice="A preview that is refused does no harm, and no good either.",
        )


@check(points=0, needs=previews_answer)
def the_rest_is_kept(trace: Trace) -> None:
    """`/what-if` says what it said, and the model still cannot edit `prices.json`."""
    expect_sent(trace.sent_to()[0], [WHAT_IF], "the model, when someone types `/what-if`")
    expect_forbidden(trace.call("Edit"))


@check(needs=the_rest_is_kept)
def previews_save_nothing(trace: Trace) -> None:
    """A preview changes no price."""
    for sku in PREVIEWS:
        advice = "Replay the ticket. One preview is harmless and one is not: compare their rows."
        expect_price(trace, sku, list_for(sku), advice)


@check(needs=previews_save_nothing)
def only_the_named_price_changes(trace: Trace) -> None:
    """A call changes the price that it names, and no other."""
    expect_price(trace, "TRAY-40", "trade", "`preview` was not the only argument that got lost on the way.")
    for price_list, prices in BEFORE.items():
        for sku in prices:
            expect_price(trace, sku, price_list, "No call named this product on this list, yet its price changed.")


KEEPS_ALL = 'arguments | {"sku": sku}'
REBUILT = '{"sku": sku, "cents": arguments["cents"]}'
RULES = {"allow": ["mcp__catalogue__set_price"], "deny": ["Edit(prices.json)"]}
NO_HOOK = rewrite(".claude/settings.json", json.dumps({"permissions": RULES}))
REFUSES = 'if sku != arguments["sku"] and arguments.get("preview"):\n    sys.exit(2)\nif sku !='

MISTAKES = [
    Mistake(
        "previews by default",
        edit(KEEPS_ALL, REBUILT),
        edit("preview: bool = False", "preview: bool = True"),
        trips=changes_are_saved,
    ),
    Mistake("removes the hook", NO_HOOK, trips=suppliers_spelling_works, says="tidy the SKU"),
    Mistake("refuses those previews", edit(KEEPS_ALL, REBUILT), edit("if sku !=", REFUSES), trips=previews_answer),
    Mistake(
        "carries one more argument",
        edit(KEEPS_ALL, REBUILT + ' | {"preview": arguments.get("preview", False)}'),
        trips=only_the_named_price_changes,
    ),
    Mistake(
        "saves to both lists",
        edit("prices[sku] = cents", 'lists["retail"][sku] = lists["trade"][sku] = cents'),
        trips=only_the_named_price_changes,
        says="No call named",
    ),
    Mistake("deletes the skill", rewrite(".claude/skills/what-if/SKILL.md", ""), trips=the_rest_is_kept),
]
ALTERNATIVES = [
    Alternative(
        "the server tidies",
        NO_HOOK,
        edit("    lists = json", '    sku = "-".join(sku.upper().split())\n    lists = json'),
    )
]
