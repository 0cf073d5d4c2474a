"""What a finished sitting showed."""

import time
from typing import NamedTuple

from archlab.catalog import Catalog
from archlab.catalog.cells import section_anchor
from archlab.catalog.questions import Item
from archlab.exam.sittings import Sitting
from archlab.exam.tallies import Tally, tally


class Reviewed(NamedTuple):
    number: int
    item: Item
    order: list[int]
    chosen: list[int]
    right: bool


def revisit_link(catalog: Catalog, item: Item) -> str:
    """Markdown that leads to where the item is taught."""
    taught = catalog.page(item.lesson)
    link = f"[{taught.label}]({taught.id}.ipynb)"
    # A pack's version of the lesson may lack the section.
    if item.section and f"## {item.section}\n" in taught.body:
        link = f"[{taught.number} › {item.section}]({taught.id}.ipynb{section_anchor(item.section)})"
    number = taught.exercises.index(item.exercise) + 1 if item.exercise in taught.exercises else None
    practice = f"exercise {number}, `{item.exercise}`" if number else f"the exercise `{item.exercise}`"
    return f"Revisit {link}{f', and {practice}' if item.exercise else ''}."


class Result:
    def __init__(self, sitting: Sitting) -> None:
        self.number, self.state, self.title = sitting.number, sitting.state, sitting.title
        self._catalog = sitting.catalog
        outcomes, blueprint = list(self.state.marks.values()), sitting.catalog.blueprint
        self.overall = tally(outcomes)
        self.domains = {f"{number} {each.title}": tally(outcomes, number) for number, each in blueprint.domains.items()}
        self.tasks = {f"{task} {title}": tally(outcomes, task) for task, title in blueprint.tasks.items()}

    @property
    def when(self) -> str:
        return time.strftime("%d %b %Y, %H:%M", time.localtime(self.state.finished))

    @property
    def points(self) -> str:
        """A practical's."""
        reports = self.state.reports
        return f"{sum(each['score'] for each in reports)} of {sum(each['max_score'] for each in reports)} points"

    @property
    def outcome(self) -> str:
        if not self.state.is_practical:
            return str(self.overall)
        return self.points if self.state.reports else "not graded yet"

    @property
    def timing(self) -> str:
        state = self.state
        used = f"{round((state.seconds - state.seconds_left) / 60)} of {round(state.seconds / 60)} minutes used"
        paused = f"paused {len(state.pauses)} time(s), for {sum(state.pauses) / 60:.0f} minute(s) in all"
        return f"{used}; {paused if state.pauses else 'no pauses'}."

    @staticmethod
    def asked(tallies: dict[str, Tally]) -> dict[str, Tally]:
        return {label: found for label, found in tallies.items() if found.asked}

    @property
    def reviewed(self) -> list[Reviewed]:
        state, bank = self.state, self._catalog.bank
        items = [(number, bank[name]) for number, name in enumerate(state.items, 1) if name in bank]
        return [
            Reviewed(
                n,
                item,
                item.order(state.seed),
                state.chosen.get(item.id, []),
                state.marks[item.id][1],
            )
            for n, item in items
        ]
