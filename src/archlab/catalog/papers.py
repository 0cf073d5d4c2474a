"""A lesson's quiz or a mock form as an exercise, whose answer is a file of letters. Classes grade these."""

from functools import cache
from string import ascii_lowercase
from typing import NamedTuple

from archlab.catalog.exercises import QUIZ_PREFIX, Exercise
from archlab.catalog.paths import digest
from archlab.catalog.questions import Item, bank, quiz_items
from archlab.errors import BadInput

ANSWER_FILE = "choices.txt"
MOCK_PREFIX = "mock-"


class Question(NamedTuple):
    label: str
    item: Item
    # Letter -> index into the item's options.
    letters: dict[str, int]

    @property
    def key(self) -> list[str]:
        return [letter for letter, index in self.letters.items() if index in self.item.key]

    def as_markdown(self) -> str:
        options = "\n".join(f"- **{letter}.** {self.item.options[i].text}" for letter, i in self.letters.items())
        return f"**{self.label}.** {self.item.stem.strip()}\n\n*{self.item.instruction}*\n\n{options}"


class Paper(NamedTuple):
    name: str
    questions: list[Question]

    @property
    def fingerprint(self) -> str:
        """Changes when a letter would come to mean something else."""
        return digest(repr([(question.item.id, question.letters, question.key) for question in self.questions]))

    def answer_file(self, chosen: dict[str, list[int]]) -> dict[str, str]:
        """The answer of someone who chose these options, by item id."""
        lines = ["# One letter after each colon, or as many as the question asks for: a, c"]
        for question in self.questions:
            letters = [
                letter for letter, index in question.letters.items() if index in chosen.get(question.item.id, [])
            ]
            lines.append(f"{question.label}: {', '.join(letters)}".rstrip())
        return {ANSWER_FILE: "\n".join(lines) + "\n"}

    def as_exercise(self) -> Exercise:
        return Exercise(
            id=QUIZ_PREFIX + self.name,
            title="Questions",
            task="\n\n---\n\n".join(question.as_markdown() for question in self.questions),
            starter=self.answer_file({}),
            solution=self.answer_file({question.item.id: question.item.key for question in self.questions}),
        )


def form_items(form: str) -> list[Item]:
    """Grouped by scenario, as on the exam."""
    items = [item for item in bank().values() if item.form == form]
    return sorted(items, key=lambda item: (item.scenario, digest(item.id)))


@cache
def paper(name: str) -> Paper:
    items = form_items(name.removeprefix(MOCK_PREFIX)) if name.startswith(MOCK_PREFIX) else quiz_items(name)
    if not items:
        raise BadInput(f"There are no questions for {name!r}.")
    letters = [dict(zip(ascii_lowercase, item.order("paper"), strict=False)) for item in items]
    return Paper(name, [Question(f"q{n}", item, letters[n - 1]) for n, item in enumerate(items, 1)])
