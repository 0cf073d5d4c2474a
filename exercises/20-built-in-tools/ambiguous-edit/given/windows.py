def can_refund(days: int) -> bool:
    return days <= 30


def can_exchange(days: int) -> bool:
    return days <= 30
