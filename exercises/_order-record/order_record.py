"""A stand-in for an order system that returns far more than anyone asked for. Every value is invented."""

from typing import Any

from shop import get_order

DEPARTMENTS = ["warehouse", "picking", "packing", "carrier", "customs", "billing", "tax", "fraud", "marketing"]
DETAILS = ["batch", "route", "queue", "audit_ref"]


def full_record(order_id: str) -> dict[str, Any]:
    """The order's own six fields, and 36 that only other departments use."""
    order = get_order(order_id)
    if order is None:
        raise LookupError(f"There is no order {order_id}.")
    return order | {
        f"{team}_{detail}": f"{team[:3].upper()}-{order_id[4:]}" for team in DEPARTMENTS for detail in DETAILS
    }
