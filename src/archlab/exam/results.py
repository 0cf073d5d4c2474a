"""What a finished sitting showed."""

from typing import NamedTuple

from archlab.catalog.blueprint import DOMAINS, TASKS
from archlab.catalog.lessons import lesson
from archlab.catalog.questions import Item, bank
from archlab.exam.sittings import State
from archlab.exam.tallies import Tally, tally


class Reviewed(NamedTuple):
    number: int
    item: Item
    order: list[int]
    chosen: list[int]
    right: bool
    revisit: str


def revisit_link(item: Item) -> str:
    """Markdown that leads to where the item is taught."""
    taught, anchor = lesson(item.lesson), item.section.replace("`", "").replace(" ", "-")
    number = taught.exercises.index(item.exercise) + 1 if item.exercise in taught.exercises else None
    practice = f"exercise {number}, `{item.exercise}`" if number else f"the exercise `{item.exercise}`"
    return f"Revisit [{taught.number} › {item.section}](<{taught.id}.ipynb#{anchor}>), and {practice}."


class Result:
    def __init__(self, state: State) -> None:
        self.state = state
        outcomes = list(state.marks.values())
        self.overall = tally(outcomes)
        self.domains = {f"{number} {domain.title}": tally(outcomes, number) for number, domain in DOMAINS.items()}
        self.tasks = {f"{task} {title}": tally(outcomes, task) for task, title in TASKS.items()}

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
        state = self.state
        items = [(number, bank()[name]) for number, name in enumerate(state.items, 1) if name in bank()]
        return [
            Reviewed(
                n,
                item,
                item.order(state.seed),
                state.chosen.get(item.id, []),
                state.marks[item.id][1],
                revisit_link(item),
            )
            for n, item in items
        ]
