"""A stand-in for the warehouses' stock systems."""

NAMES = ["Leeds", "Porto", "Turin"]
STOCK = {"KETTLE": {"Leeds": 12, "Porto": 3, "Turin": 0}, "APRON": {"Leeds": 40, "Porto": 8, "Turin": 21}}
DOWN = {"KETTLE": ["Porto"]}


class Unreachable(Exception):
    """The warehouse did not answer in time."""


def count(name: str, sku: str) -> int:
    if name in DOWN.get(sku, []):
        raise Unreachable("No answer within 2 seconds.")
    return STOCK.get(sku, {}).get(name, 0)
