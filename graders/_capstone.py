"""What the capstone's graders share."""

from archlab.grading import shared
from archlab.sandbox import Step

from ._shop import UNSEEN_ORDERS

LOOKUP, REFUND = "mcp__shop__lookup_order", "mcp__shop__process_refund"
AGENT = "order-investigator"

# The bank takes a token that no lesson shows, so that an answer has to pass on the environment's.
TOKEN = "made-up-rotated-token"
UNSEEN = UNSEEN_ORDERS | {"payments.py": shared("capstone")["payments.py"].replace("made-up-demo-token", TOKEN)}


def lookup(order_id: str) -> Step:
    return {"call": LOOKUP, "input": {"order_id": order_id}}


def refund(order_id: str, amount_cents: int) -> Step:
    return {"call": REFUND, "input": {"order_id": order_id, "amount_cents": amount_cents}}
