"""An invented accounting system."""

import re
import time

import shop


class LedgerError(Exception):
    """The report cannot be made, for the reason in the message."""


def build_report(month: str) -> str:
    """The sales of a month such as 2026-09, as CSV. This blocks, and a real one would take many minutes."""
    time.sleep(5)
    if not re.fullmatch(r"\d{4}-\d\d", month):
        raise LedgerError(f"The ledger has no month called {month}.")
    rows = shop.query("SELECT id, total_cents FROM orders WHERE placed_on LIKE ?", f"{month}-%")
    return "order,cents\r\n" + "".join(f"{row['id']},{row['total_cents']}\r\n" for row in rows)
