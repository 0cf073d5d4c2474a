def shipping_cents(total_cents: int) -> int:
    return 0 if total_cents > 5000 else 490
