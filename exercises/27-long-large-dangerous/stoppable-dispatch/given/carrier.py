"""An invented carrier. Parcels are booked on a manifest, and only one manifest can be open."""

import time

_manifest_is_open = False


class Refused(Exception):
    """The carrier will not take this parcel. Nothing was booked."""


def open_manifest() -> None:
    global _manifest_is_open
    if _manifest_is_open:
        raise RuntimeError("The last manifest was never closed.")
    _manifest_is_open = True


def book(order_id: str) -> None:
    """Book one parcel, or raise Refused. This blocks, and booking an order twice sends two parcels."""
    if not _manifest_is_open:
        raise RuntimeError("No manifest is open.")
    _wait_for_the_depot(order_id)


def close_manifest() -> None:
    global _manifest_is_open
    _manifest_is_open = False


def _wait_for_the_depot(order_id: str) -> None:
    time.sleep(0.5)
    if order_id.endswith("13"):
        raise Refused(f"{order_id} is too heavy.")
