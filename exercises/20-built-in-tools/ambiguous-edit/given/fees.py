FEE = 300
NO_RETURNS = ["COFFEE", "SPICES"]


def refund_cents(total: int) -> int:
    return total - FEE


def exchange_cents(difference: int) -> int:
    return difference + FEE
