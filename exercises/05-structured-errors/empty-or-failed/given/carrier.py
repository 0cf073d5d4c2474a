"""A stand-in for the parcel carrier's service."""

PARCELS = {"ada@example.com": [{"tracking": "PX-2291", "state": "out for delivery"}]}
UNREACHABLE = {"chidi@example.com"}


class CarrierDown(Exception):
    """The carrier's service is briefly unavailable."""


def parcels_for(email: str) -> list[dict]:
    if email in UNREACHABLE:
        raise CarrierDown("The carrier answered 503.")
    return PARCELS.get(email, [])
