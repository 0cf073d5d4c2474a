"""The price of express delivery, which may change at any moment."""

from pathlib import Path


def express_cents(order: dict) -> int:
    base_cents = int(Path(__file__).with_name("tariff.txt").read_text())
    return base_cents + order["total_cents"] // 100
