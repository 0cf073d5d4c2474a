"""Choosing questions. A mock form's items are out of reach until that form has been sat."""

import random
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from archlab.catalog.blueprint import DOMAINS, TASKS
from archlab.catalog.questions import Item, bank, quiz_ids
from archlab.record.study import Study

FORMS = "abcd"
# Half of the blueprint's 60, rounded so that they add up to 30.
SHORT_MOCK = {"1": 8, "2": 5, "3": 6, "4": 6, "5": 5}
DOMAIN_PRACTICE_ITEMS = 15


def forms_sat(workspace: Path) -> Counter[str]:
    kinds = Study(workspace).kinds_of_sittings(finished=True)
    return Counter(kind.removeprefix("mock-") for kind in kinds if kind.startswith("mock-"))


def open_items(workspace: Path) -> list[Item]:
    """What may be asked outside a mock: least seen first, then those in the exam's style, then at random."""
    sat, in_quizzes = forms_sat(workspace), quiz_ids()
    seen = Study(workspace).times_seen()
    items = [item for item in bank().values() if item.form is None or item.form in sat]
    return sorted(items, key=lambda item: (seen.get(item.id, 0), item.id in in_quizzes, random.random()))


def spread(items: Iterable[Item], count: int) -> list[Item]:
    """The first `count`, taking each task statement in turn."""
    turns: Counter[str] = Counter()
    ranked = []
    for position, item in enumerate(items):
        turns[item.task] += 1
        ranked.append((turns[item.task], position, item))
    return [item for _, _, item in sorted(ranked)[:count]]


def diagnostic_items(workspace: Path) -> list[Item]:
    return spread(open_items(workspace), len(TASKS))


def domain_items(workspace: Path, domain: str) -> list[Item]:
    return spread((item for item in open_items(workspace) if item.domain == domain), DOMAIN_PRACTICE_ITEMS)


def short_mock_items(workspace: Path) -> list[Item]:
    """Lessons' quizzes are left out, because some are keyed to the product and a mock follows the guide."""
    in_quizzes = quiz_ids()
    pool = [item for item in open_items(workspace) if item.id not in in_quizzes]
    chosen = [spread((item for item in pool if item.domain == domain), SHORT_MOCK[domain]) for domain in DOMAINS]
    return sorted((item for items in chosen for item in items), key=lambda item: (item.scenario, random.random()))
