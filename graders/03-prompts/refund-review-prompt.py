import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Reply, Server

from ._primitives import expect_explained_refusal, listed_prompt, prompt_text
from ._shop import UNSEEN_ORDERS

REQUEST = "Recommend a full refund, a part refund or none, and say why. Do not issue it."


@fixture
def server(attempt: Attempt) -> Server:
    return attempt.connect(files=UNSEEN_ORDERS)


def text_of(reply: Reply) -> str:
    """The prompt's text, with 8,700 read as 8700."""
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", prompt_text(reply))


@check()
def states_the_case(server: Server) -> None:
    """The prompt holds the request, the item, the total and the reason."""
    listed_prompt(server, "refund_review", "order_id", "reason")
    reply = server.prompt("refund_review", order_id="ORD-73115", reason="The lid is dented")
    for fact in (REQUEST, "Copper kettle", "8700", "The lid is dented"):
        expect(
            fact in text_of(reply),
            saw=reply,
            wanted=f"text that includes `{fact}`",
            advice="Look the order up inside the function, and return all of `REQUEST` with the facts, in cents.",
        )


@check(needs=states_the_case)
def counts_earlier_refunds(server: Server) -> None:
    """It says how much has been refunded so far."""
    server.sandbox.python("import shop; shop.record_refund('ORD-73116', 1250, 'Scratched')")
    reply = server.prompt("refund_review", order_id="ORD-73116", reason="Warped")
    expect(
        "1250" in text_of(reply),
        saw=reply,
        wanted="the 1250 cents already refunded",
        advice="Without `shop.refunded_cents`, the model may recommend money that has been paid back once.",
    )


@check(needs=states_the_case)
def needs_no_reason(server: Server) -> None:
    """It works without a reason."""
    reply = server.prompt("refund_review", order_id="ORD-73116")
    expect("Walnut board" in prompt_text(reply), saw=reply, wanted="the review", advice="Give `reason` a default.")


@check(needs=states_the_case)
def refuses_an_unknown_order(server: Server) -> None:
    """An unknown order gets an error that names it."""
    expect_explained_refusal(server.prompt("refund_review", order_id="ORD-99999", reason="Late"), "ORD-99999")


RAISE = "raise MCPError(INVALID_PARAMS, "

MISTAKES = [
    Mistake("a tool", edit("server.prompt", "server.tool"), trips=states_the_case, says="@server.prompt()"),
    Mistake("not an f-string", edit('f"Order', '"Order'), trips=states_the_case, says="Copper kettle"),
    Mistake("no refunds", edit("shop.refunded_cents(order_id)", "0"), trips=counts_earlier_refunds),
    Mistake("reason required", edit(' = "not given"', ""), trips=needs_no_reason),
    Mistake("a plain exception", edit(RAISE, "raise ValueError("), trips=refuses_an_unknown_order, says="withheld"),
    Mistake("returns the error", edit(RAISE, "return ("), trips=refuses_an_unknown_order, says="to stop first"),
    Mistake("half of the request", edit("{REQUEST}", "{REQUEST[:50]}"), trips=states_the_case, says="Do not issue it"),
]
ALTERNATIVES = [
    Alternative("thousands separators", edit("} cents", ":,} cents")),
    Alternative(
        "several messages, and None as the default",
        edit('str = "not given") -> str', "str | None = None) -> list"),
        edit('return (\n        f"{REQUEST}\\n"', "return (\n        REQUEST,"),
    ),
]
