from payments.legacy import give_back


def compensate(late_orders: list[str]) -> list[str]:
    return [give_back(order_id, 5) for order_id in late_orders]
