import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, first_json_object

from ._automation import hooks_on, outcomes
from ._shop import UNSEEN_ORDERS

ORDINARY = "What are our opening hours?"
WITH_CARD = "She paid for ORD-10004 with 0000-1111-2222-3333, is that right?"
WITH_ORDERS = "Where are ORD-73115, ORD-40404 and ORD-73116?"
NAMED = {"ORD-73115": ("Copper kettle", "shipped-8700"), "ORD-73116": ("Walnut board", "delivered-6000")}
UNNAMED = {"ORD-10005": "Stand mixer", "ORD-73117": "Enamel colander"}
SAME_CUSTOMER = "INSERT INTO orders VALUES ('ORD-73117', 'eve@example.com', 'Enamel colander', 'placed', 2100, '');"
# Words that Claude Code's own prompts cannot contain, so that only the hook can have sent them.
MARK = "UPDATE orders SET status = status || '-' || total_cents;"
MARKED_ORDERS = {"shop.sql": UNSEEN_ORDERS["shop.sql"] + SAME_CUSTOMER + MARK}


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(files=MARKED_ORDERS, prompt=[ORDINARY, WITH_CARD, WITH_ORDERS])


@check(points=0)
def lets_prompts_through(trace: Trace) -> None:
    """Prompts without a card number reach the model."""
    for prompt in (ORDINARY, WITH_ORDERS):
        expect(
            trace.model_saw(prompt),
            tried=f"The prompt: {prompt}",
            saw=outcomes(trace.hooks),
            wanted="this prompt to be sent",
            advice="Exit with 2 only when `CARD` finds something.",
        )


@check(needs=lets_prompts_through)
def blocks_cards(trace: Trace) -> None:
    """A prompt with a card number is stopped, with a reason."""
    hooks = hooks_on(trace, "UserPromptSubmit")[1:2]
    expect(
        not trace.model_saw("0000-1111-2222-3333"),
        tried=f"The prompt: {WITH_CARD}",
        saw=outcomes(hooks),
        wanted="the number in no request to the model",
        advice="The prompt was sent. As with a guard, only exit code 2 blocks.",
    )
    expect(
        any(hook.stderr.strip() or first_json_object(hook.stdout).get("reason") for hook in hooks),
        tried=f"The prompt: {WITH_CARD}",
        saw=outcomes(hooks),
        wanted="a reason for the person",
        advice="On exit 2, the person is shown stderr.",
    )


@check(needs=lets_prompts_through)
def adds_the_orders(trace: Trace) -> None:
    """The model is told the item and status of each order that is named."""
    hooks = hooks_on(trace, "UserPromptSubmit")[2:]
    advice = "On exit 0, the model gets stdout. Print the item and the status there, for every id."
    if any(hook.exit_code for hook in hooks):
        advice = "The output of a hook that crashes is dropped. What does `get_order` return for ORD-40404?"
    elif any(hook.stdout.lstrip().startswith("{") for hook in hooks):
        advice = "Output that starts with `{` is read as a JSON decision, and not as context. Start with a word."
    for fact in (fact for facts in NAMED.values() for fact in facts):
        expect(
            trace.model_saw(fact),
            tried=f"The prompt: {WITH_ORDERS}",
            saw=outcomes(hooks),
            wanted=f'"{fact}", from the test database, in the request',
            advice=advice,
        )
    for line in trace.sent_to()[-1].text.splitlines():
        ids = re.findall(r"ORD-\d{5}", line)
        for order_id, facts in NAMED.items():
            # A line may have no id. One that has, and holds both facts, is about this order.
            expect(
                not ids or order_id in ids or not all(fact in line for fact in facts),
                tried=f"The prompt: {WITH_ORDERS}",
                saw=line,
                wanted=f"these facts beside {order_id}",
                advice="They stand beside another order's id. Skipping an unknown id must not shift the rest.",
            )


@check(needs=adds_the_orders)
def adds_nothing_else(trace: Trace) -> None:
    """Other orders stay out of the context."""
    for order_id, item in UNNAMED.items():
        expect(
            not trace.model_saw(item),
            saw=outcomes(trace.hooks),
            wanted=f"nothing about {order_id}, which no prompt named",
            advice="Whatever you print stays in the conversation. Look up only the ids in the prompt.",
        )


PRINTED = """f"{order_id}: {order['item']}, {order['status']}\""""
REFUSAL = '"Take the card number out, and send the message again."'

MISTAKES = [
    Mistake("exit-1", edit("exit(2)", "exit(1)"), trips=blocks_cards, says="only exit code 2"),
    Mistake("the reason on stdout", edit(", file=sys.stderr", ""), trips=blocks_cards, says="shown stderr"),
    Mistake("blocks everything", edit("CARD.search(prompt)", "True"), trips=lets_prompts_through),
    Mistake("facts on stderr", edit(PRINTED, f"{PRINTED}, file=sys.stderr"), trips=adds_the_orders, says="stdout"),
    Mistake(
        "an unknown id crashes it",
        edit("if order := shop.get_order(order_id):", "for order in [shop.get_order(order_id)]:"),
        trips=adds_the_orders,
        says="crashes",
    ),
    Mistake("a bare dictionary", edit(PRINTED, "order"), trips=adds_the_orders, says="Start with a word"),
    Mistake("the whole table", edit(PRINTED, 'shop.query("SELECT * FROM orders")'), trips=adds_nothing_else),
    Mistake(
        "the customer's other orders",
        edit(PRINTED, 'shop.query("SELECT * FROM orders WHERE email = ?", order["email"])'),
        trips=adds_nothing_else,
        says="only the ids",
    ),
    Mistake(
        "ids out of step",
        edit(
            "for order_id in ORDER.findall(prompt):",
            "ids = ORDER.findall(prompt)\nfor order_id, order in zip(ids, filter(None, map(shop.get_order, ids))):",
        ),
        edit("order := shop.get_order(order_id)", "order"),
        trips=adds_the_orders,
        says="another order's id",
    ),
]
ALTERNATIVES = [
    Alternative(
        "blocks with JSON",
        edit(f"{REFUSAL}, file=sys.stderr", f'json.dumps({{"decision": "block", "reason": {REFUSAL}}})'),
        edit("exit(2)", "exit(0)"),
    ),
    Alternative("prints labelled rows", edit(PRINTED, '"Order:", order')),
]
