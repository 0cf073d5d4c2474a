"""Questions: `questions/quiz/LESSON.yaml`, `questions/practice/TASK.yaml` and `questions/mock/TASK.yaml`."""

from pathlib import Path
from typing import Any

from msgspec import Struct

from archlab.catalog.manifest import Blueprint, domain_of
from archlab.catalog.paths import digest
from archlab.documents import load_yaml, validate
from archlab.errors import BadInput

NUMBERS = ("one", "two", "three", "four")
MAX_OPTIONS = len(NUMBERS) + 1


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
    lesson: str
    stem: str
    options: list[Option]
    section: str = ""
    exercise: str = ""
    # Only an item with a task statement counts towards the exam.
    task: str = ""
    scenario: str = ""
    form: str | None = None
    proof: Proof | None = None

    def __post_init__(self) -> None:
        if not 0 < len(self.key) < len(self.options) <= MAX_OPTIONS:
            raise ValueError(f"`options` needs one that is correct and one that is not, and has at most {MAX_OPTIONS}")

    @property
    def domain(self) -> str:
        return domain_of(self.task)

    @property
    def key(self) -> list[int]:
        return [index for index, option in enumerate(self.options) if option.correct]

    @property
    def instruction(self) -> str:
        return f"Choose {NUMBERS[len(self.key) - 1]}."

    def require_choices(self, chosen: list[int], may_be_fewer: bool = False) -> None:
        counts = range(len(self.key) + 1) if may_be_fewer else [len(self.key)]
        if len(chosen) not in counts or len(set(chosen) & set(range(len(self.options)))) < len(chosen):
            raise BadInput(self.instruction)

    def is_right(self, chosen: list[int]) -> bool:
        return sorted(chosen) == self.key

    def order(self, seed: object) -> list[int]:
        """The options' indexes, shuffled the same way for the same seed in every Python."""
        return sorted(range(len(self.options)), key=lambda index: digest(f"{seed} {self.id} {index}"))


def read_items(path: Path, blueprint: Blueprint) -> list[Item]:
    items, implied = [], {"lesson": path.stem} if path.parent.name == "quiz" else {}
    allowed = {"task": list(blueprint.tasks), "scenario": list(blueprint.scenarios), "form": blueprint.forms}
    for number, entry in enumerate(load_yaml(path, list[dict[str, Any]]), 1):
        place = f"{path}, item {entry.get('id', number)}"
        items.append(item := validate(implied | entry, Item, place))
        for field, known in allowed.items():
            if (value := getattr(item, field)) and value not in known:
                raise BadInput(f"{place}: `{field}` must be one of {', '.join(known)}.")
    return items
