def issue_refund(order_id: str, cents: int) -> str:
    if cents <= 0:
        raise ValueError("Declined (code 7)")
    return f"{order_id}: {cents} cents returned"
