"""Print each failing case, and exit with 1 if there are any."""

import sys

from shipping import shipping_cents

CASES = {1200: 490, 5000: 0, 64900: 0}

failures = [
    f"shipping_cents({total}) gave {shipping_cents(total)}, expected {expected}"
    for total, expected in CASES.items()
    if shipping_cents(total) != expected
]
print("\n".join(failures) or "Every case passes.")
sys.exit(1 if failures else 0)
