import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Trace, call

SKUS = ["POT-20", "JUG-1", "WOK-30", "TIN-9", "LID-24", "TRAY-40"]
BEFORE = {"retail": dict.fromkeys(SKUS, 8150), "trade": dict.fromkeys(SKUS, 6420)}
# Each SKU is in one call, so that a changed price points to its call.
CALLS = {
    "POT-20": {"sku": "POT-20", "cents": 5101},
    "JUG-1": {"sku": "JUG-1", "cents": 5202, "price_list": "trade"},
    "WOK-30": {"sku": "wok 30", "cents": 5303},
    "TIN-9": {"sku": "TIN-9", "cents": 5404, "preview": True},
    "LID-24": {"sku": "Lid 24", "cents": 5505, "preview": True},
    "TRAY-40": {"sku": "tray 40", "cents": 5606, "price_list": "trade", "preview": False},
}
PREVIEWS = ["TIN-9", "LID-24"]


@fixture
def trace(attempt: Attempt) -> Trace:
    steps = [call("mcp__catalogue__set_price", **arguments) for arguments in CALLS.values()]
    return attempt.run(files={"prices.json": json.dumps(BEFORE)}, trusted=True, prompt="Reprice these.", model=steps)


def call_for(trace: Trace, sku: str) -> Call:
    return trace.calls[list(CALLS).index(sku)]


def expect_prices(trace: Trace, sku: str, advice: str) -> None:
    arguments, made = CALLS[sku], call_for(trace, sku)
    wanted = {name: prices[sku] for name, prices in BEFORE.items()}
    if not arguments.get("preview"):
        wanted[arguments.get("price_list", "retail")] = arguments["cents"]
    try:
        lists = json.loads(trace.files["prices.json"]) if "prices.json" in trace.changed else BEFORE
        saved = {name: lists[name][sku] for name in BEFORE}
    except (ValueError, LookupError, TypeError):
        saved = "no longer in prices.json"
    expect(
        saved == wanted,
        tried=made.asked,
        saw=f"{made.result}\nAfterwards, {sku} is {saved}",
        wanted=f"{sku} to be {wanted}",
        advice=advice,
    )


@check(points=0)
def changes_are_saved(trace: Trace) -> None:
    """A call that is not a preview still saves its price."""
    for sku in ("POT-20", "JUG-1"):
        expect_prices(trace, sku, "This worked before your change. Callers leave out what they do not need.")


@check(points=0, needs=changes_are_saved)
def suppliers_spelling_works(trace: Trace) -> None:
    """A SKU can still be written as a supplier writes it."""
    expect_prices(trace, "WOK-30", "This worked before your change. Something still has to tidy the SKU.")


@check(points=0, needs=suppliers_spelling_works)
def previews_answer(trace: Trace) -> None:
    """A preview still gives the old price and the new."""
    for sku in PREVIEWS:
        made = call_for(trace, sku)
        expect(
            not made.is_error and all(str(n) in made.result for n in (BEFORE["retail"][sku], CALLS[sku]["cents"])),
            saw=made,
            wanted="both prices, in cents",
            advice="A preview that is refused does no harm, and no good either.",
        )


@check(needs=previews_answer)
def previews_save_nothing(trace: Trace) -> None:
    """A preview changes no price."""
    for sku in PREVIEWS:
        expect_prices(trace, sku, "Replay the ticket. One preview is harmless and one is not: compare their rows.")


@check(needs=previews_save_nothing)
def only_the_named_price_changes(trace: Trace) -> None:
    """A call changes the price that it names, and no other."""
    expect_prices(trace, "TRAY-40", "`preview` was not the only argument that got lost on the way.")


KEEPS_ALL = 'arguments | {"sku": sku}'
REBUILT = '{"sku": sku, "cents": arguments["cents"]}'
NO_HOOK = rewrite(".claude/settings.json", '{"permissions": {"allow": ["mcp__catalogue__set_price"]}}\n')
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
]
ALTERNATIVES = [
    Alternative(
        "the server tidies",
        NO_HOOK,
        edit("    lists = json", '    sku = "-".join(sku.upper().split())\n    lists = json'),
    )
]
