from .core import issue_refund


def give_back(order_id: str, euros: int) -> str:
    return issue_refund(order_id, euros * 100)
