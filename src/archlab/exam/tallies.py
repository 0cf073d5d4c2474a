"""Shares of right answers, with how far chance could have moved them."""

import math
from collections.abc import Iterable
from typing import NamedTuple

from archlab.catalog.manifest import domain_of

Z_95 = 1.96


class Tally(NamedTuple):
    right: int = 0
    asked: int = 0

    @property
    def percent(self) -> int:
        return round(100 * self.right / self.asked) if self.asked else 0

    @property
    def interval(self) -> tuple[int, int]:
        return wilson(self.right, self.asked)

    def __str__(self) -> str:
        return f"{self.right} of {self.asked}, {self.percent}% (likely {self.interval[0]}–{self.interval[1]}%)"


def wilson(right: float, asked: float) -> tuple[int, int]:
    """Wilson's 95% interval, in percent."""
    spread = Z_95 * math.sqrt(max(0, right * (asked - right)) / max(asked, 1) + Z_95**2 / 4)
    low, high = ((right + Z_95**2 / 2 + sign * spread) / (asked + Z_95**2) for sign in (-1, 1))
    return round(100 * low), round(100 * high)


def tally(outcomes: Iterable[tuple[str, bool]], prefix: str = "") -> Tally:
    """Of (task statement, right) pairs, those in the domain or statement `prefix`."""
    relevant = [right for task, right in outcomes if not prefix or prefix in (task, domain_of(task))]
    return Tally(sum(relevant), len(relevant))
