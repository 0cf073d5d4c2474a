from payments import refund


def can_refund(days: int) -> bool:
    return days <= 30


def accept_return(order_id: str, cents: int) -> str:
    return refund(order_id, cents)
