"""Questions: `questions/quiz/LESSON.yaml`, `questions/practice/TASK.yaml` and `questions/mock/TASK.yaml`."""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from archlab.catalog.blueprint import SCENARIOS, TASKS
from archlab.catalog.paths import QUESTIONS, digest
from archlab.documents import load_yaml, validate
from archlab.errors import BadInput


class Option(Struct, forbid_unknown_fields=True):
    text: str
    why: str
    correct: bool = False


class Proof(Struct, forbid_unknown_fields=True):
    """A scenario, and a Python expression about its `trace` that holds only if the key is right."""

    scenario: dict[str, Any]
    holds: str


class Item(Struct, forbid_unknown_fields=True):
    id: str
    task: str
    scenario: str
    lesson: str
    section: str
    exercise: str
    stem: str
    options: list[Option]
    form: Literal["a", "b", "c", "d"] | None = None
    proof: Proof | None = None

    def __post_init__(self) -> None:
        if self.task not in TASKS:
            raise ValueError(f"`task` {self.task!r} is not a task statement")
        if self.scenario not in SCENARIOS:
            raise ValueError(f"`scenario` must be one of {', '.join(SCENARIOS)}")
        if not 0 < len(self.key) < len(self.options):
            raise ValueError("`options` needs at least one that is correct and one that is not")

    @property
    def domain(self) -> str:
        return self.task[0]

    @property
    def key(self) -> list[int]:
        return [index for index, option in enumerate(self.options) if option.correct]

    @property
    def instruction(self) -> str:
        return f"Choose {('one', 'two', 'three', 'four')[len(self.key) - 1]}."

    def is_right(self, chosen: list[int]) -> bool:
        return sorted(chosen) == self.key

    def order(self, seed: object) -> list[int]:
        """The options' indexes, shuffled the same way for the same seed in every Python."""
        return sorted(range(len(self.options)), key=lambda index: digest(f"{seed} {self.id} {index}"))


@cache
def read_items(path: Path) -> list[Item]:
    entries = load_yaml(path, list[dict[str, Any]])
    return [validate(entry, Item, f"{path}, item {entry.get('id', n)}") for n, entry in enumerate(entries, 1)]


@cache
def bank() -> dict[str, Item]:
    items: dict[str, Item] = {}
    for path in sorted(QUESTIONS.glob("*/*.yaml")):
        for item in read_items(path):
            if items.setdefault(item.id, item) is not item:
                raise BadInput(f"{path}, item {item.id}: another item has this id.")
    return items


def quiz_items(lesson_id: str) -> list[Item]:
    path = QUESTIONS / "quiz" / f"{lesson_id}.yaml"
    return read_items(path) if path.exists() else []


@cache
def quiz_ids() -> frozenset[str]:
    return frozenset(item.id for path in QUESTIONS.glob("quiz/*.yaml") for item in read_items(path))
