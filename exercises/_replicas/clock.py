"""A clock that a test can set, so that nobody has to wait for something to expire."""

import time
from pathlib import Path

SET_TO = Path(__file__).with_name("clock.txt")


def now() -> int:
    """Seconds since 1970, or the number in clock.txt if there is such a file."""
    return int(SET_TO.read_text()) if SET_TO.exists() else int(time.time())
