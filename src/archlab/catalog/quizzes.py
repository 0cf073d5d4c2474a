"""A lesson's quiz or a mock form as a class sets it: questions on a page, answered in a file of letters."""

import re
from string import ascii_lowercase
from typing import NamedTuple

from archlab.catalog.exercises import Files, Task
from archlab.catalog.paths import digest
from archlab.catalog.questions import Item

ANSWER_FILE = "choices.txt"
LINE = re.compile(r"\W*(q\d+)\b(.*)")
BETWEEN_LETTERS = r"(?:\b(?:and|or)\b|[\s,;/&+()\[\]\"'`.*])"
# Nothing but letters, which may be run together; or letters with a comma or a word between them, and then a reason.
ONLY_LETTERS = re.compile(rf"\W*((?:[a-e]|{BETWEEN_LETTERS})+?)\W*")
LEADING_LETTERS = re.compile(r"\W*([a-e]\b(?:[\s)]*(?:\b(?:and|or)\b|[,;/&+])[\s(]*(?:(?:and|or) )?[a-e]\b)*)")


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


class Quiz(Task, kw_only=True):
    questions: list[Question]

    @property
    def fingerprint(self) -> str:
        """Changes when a letter would come to mean something else."""
        return digest(repr([(question.item.id, question.letters, question.key) for question in self.questions]))

    def letters_in(self, answer: Files) -> dict[str, list[str]]:
        """For each question's label. One that is answered twice gets both answers, so hedging never counts."""
        found: dict[str, set[str]] = {question.label: set() for question in self.questions}
        for line in answer.get(ANSWER_FILE, "").lower().splitlines():
            if (match := LINE.match(line.partition("#")[0][:300])) and match[1] in found:
                written = ONLY_LETTERS.fullmatch(match[2]) or LEADING_LETTERS.match(match[2])
                found[match[1]] |= set(re.sub(BETWEEN_LETTERS, "", written[1])) if written else set()
        return {label: sorted(letters) for label, letters in found.items()}

    def answer_file(self, chosen: dict[str, list[int]]) -> Files:
        """The answer of someone who chose these options, by item id."""
        return _answer_file(self.questions, chosen)


def quiz_id(name: str) -> str:
    """What its cells are called in released notebooks and in gradebooks."""
    return f"quiz-{name}"


def make_quiz(name: str, items: list[Item]) -> Quiz:
    letters = [dict(zip(ascii_lowercase, item.order("paper"), strict=False)) for item in items]
    questions = [Question(f"q{n}", item, letters[n - 1]) for n, item in enumerate(items, 1)]
    return Quiz(
        id=quiz_id(name),
        title="Questions",
        task="\n\n---\n\n".join(question.as_markdown() for question in questions),
        starter=_answer_file(questions, {}),
        solution=_answer_file(questions, {item.id: item.key for item in items}),
        questions=questions,
    )


def _answer_file(questions: list[Question], chosen: dict[str, list[int]]) -> Files:
    lines = ["# One letter after each colon, or as many as the question asks for: a, c"]
    for question in questions:
        letters = [letter for letter, index in question.letters.items() if index in chosen.get(question.item.id, [])]
        lines.append(f"{question.label}: {', '.join(letters)}".rstrip())
    return {ANSWER_FILE: "\n".join(lines) + "\n"}
