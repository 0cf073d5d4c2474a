"""What to ask in a drill."""

import time
from pathlib import Path

from archlab.catalog.questions import Item
from archlab.exam.readiness import Readiness
from archlab.exam.selection import open_items, spread
from archlab.record.study import Study


def drill_items(workspace: Path, count: int) -> list[Item]:
    """Misses, then the other reviews that are due, then new questions where there is most to gain."""
    available = {item.id: item for item in open_items(workspace)}
    cards = Study(workspace).due_times()
    due = [available[name] for name, when in cards.items() if when <= time.time() and name in available][:count]
    readiness = Readiness(workspace)
    need = {task: readiness.need(task) for task in {item.task for item in available.values() if item.task}}
    unseen = [item for item in available.values() if item.task and item.id not in cards]
    new = sorted(unseen, key=lambda item: -need[item.task])
    return due + spread(new, count - len(due))
