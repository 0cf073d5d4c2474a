"""Choosing questions. A mock form's items are out of reach until that form has been sat."""

import random
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from archlab.catalog import catalog_of
from archlab.catalog.questions import Item
from archlab.record.study import Study

DOMAIN_PRACTICE_ITEMS = 15


def forms_sat(workspace: Path) -> Counter[str]:
    mocks = catalog_of(workspace).blueprint.mocks
    return Counter(mocks[kind] for kind in Study(workspace).kinds_of_sittings(finished=True) if kind in mocks)


def open_items(workspace: Path) -> list[Item]:
    """What may be asked outside a mock: least seen first, then those in the exam's style, then at random."""
    sat, catalog = forms_sat(workspace), catalog_of(workspace)
    in_quizzes = catalog.quiz_item_ids
    seen = Study(workspace).times_seen()
    items = [item for item in catalog.bank.values() if item.form is None or item.form in sat]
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
    return spread((item for item in open_items(workspace) if item.task), len(catalog_of(workspace).blueprint.tasks))


def domain_items(workspace: Path, domain: str) -> list[Item]:
    return spread((item for item in open_items(workspace) if item.domain == domain), DOMAIN_PRACTICE_ITEMS)


def short_mock_items(workspace: Path) -> list[Item]:
    """Lessons' quizzes are left out, because some are keyed to the product and a mock follows the guide."""
    catalog = catalog_of(workspace)
    pool = [item for item in open_items(workspace) if item.id not in catalog.quiz_item_ids]
    domains = catalog.blueprint.domains.items()
    chosen = [spread((item for item in pool if item.domain == number), domain.short) for number, domain in domains]
    return sorted((item for items in chosen for item in items), key=lambda item: (item.scenario, random.random()))
