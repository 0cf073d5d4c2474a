"""An invented payment gateway. It checks nothing, and does not recognise a repeat."""

import shop


class Timeout(Exception):
    """No answer came. The money may or may not have been paid."""


def pay(order_id: str, amount_cents: int) -> int:
    """Pay a refund, add it to the shop's refunds and return its id, or raise Timeout."""
    return shop.record_refund(order_id, amount_cents, "Paid through the gateway")["id"]
