"""A stand-in for the shop's payment service."""

import shop

AGENT_LIMIT_CENTS = 50_000


class UnknownOrder(Exception):
    """The id matches no order."""


class NotRefundable(Exception):
    """The shop's policy rules this refund out, whoever asks."""


class NeedsSupervisor(Exception):
    """The refund may be fine, but this account is not allowed to issue it."""


class GatewayTimeout(Exception):
    """The bank did not pick up. No money has moved."""


def refund(order_id: str, amount_cents: int) -> dict:
    order = shop.get_order(order_id)
    if order is None:
        raise UnknownOrder(f"There is no order {order_id}. Ask the customer to check the id.")
    if order["status"] == "cancelled":
        raise NotRefundable(f"{order_id} was cancelled before it was charged, so there is nothing to refund.")
    if amount_cents > AGENT_LIMIT_CENTS:
        raise NeedsSupervisor(f"A refund of {amount_cents} cents needs a supervisor.")
    if order_id == "ORD-10005":  # This customer's bank is having a bad day.
        raise GatewayTimeout("The bank did not answer within 5 seconds. No money has moved.")
    return shop.record_refund(order_id, amount_cents, "Requested by support")
