"""What the graders of lesson 07 share."""

from archlab.sandbox import Sandbox


def start_courier(box: Sandbox, tokens: int) -> list[str]:
    """Start the service and have it issue tokens. They are random, so no answer can know them."""
    box.serve("COURIER_PORT", "python courier.py")
    return box.shell("python tokens.py issue\n" * tokens).stdout.split()
