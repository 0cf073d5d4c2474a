"""A stand-in for the shop's bank. It checks the token, and knows nothing of the shop's rules."""

import shop

ACCEPTED_TOKEN = "made-up-demo-token"
UNREACHABLE_FOR = "ORD-10005"


class TokenRejected(Exception):
    """The bank does not accept this token. An administrator has to issue another."""


class GatewayTimeout(Exception):
    """The bank did not pick up. No money has moved."""


def send_refund(token: str | None, order_id: str, amount_cents: int) -> dict:
    """Move the money, record it in the shop's database, and return the refund."""
    if token != ACCEPTED_TOKEN:
        raise TokenRejected("The bank rejected the token.")
    if order_id == UNREACHABLE_FOR:
        raise GatewayTimeout("The bank did not answer in time. No money has moved.")
    return shop.record_refund(order_id, amount_cents, "Requested by support")
