"""Lessons: `notebooks/NN-name.md`. Other Markdown files there are pages with no exercises."""

import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from archlab.catalog.paths import digest
from archlab.documents import split_front_matter

START_PAGE = "00-start"
EXERCISE_MARK = re.compile(r"^<!-- *exercise: *(\S+) *-->$", re.MULTILINE)
QUIZ_MARK = "<!-- quiz -->"
KEY_POINTS = "Key points"


class Header(Struct, forbid_unknown_fields=True):
    title: str
    minutes: int = 0
    tasks: list[str] = []
    # The task statements for which a study plan turns to this lesson. Each has exactly one.
    main_for: list[str] = []
    beyond: str = ""


class Lesson(Header, kw_only=True):
    id: str
    body: str
    path: Path
    part: str

    @property
    def exercises(self) -> list[str]:
        return EXERCISE_MARK.findall(self.body)

    @property
    def number(self) -> str:
        return number_of(self.id)

    @property
    def is_lesson(self) -> bool:
        return self.number.isdigit() and self.id != START_PAGE

    @property
    def key_points(self) -> str:
        return self.body.partition(f"## {KEY_POINTS}\n")[2].strip().partition("\n\n")[0]

    @property
    def label(self) -> str:
        return f"{self.number} {self.title}" if self.is_lesson else self.title


class Prediction(Struct, forbid_unknown_fields=True):
    question: str
    options: list[str]
    answer: str
    why: str
    # A Python expression about `result`, the cell's value. The gate holds it true.
    proof: str

    def __post_init__(self) -> None:
        if self.answer not in self.options:
            raise ValueError("`answer` must repeat one of the `options`")

    @property
    def shuffled(self) -> list[str]:
        """The same for everyone, so that a room can talk about the second option."""
        return sorted(self.options, key=digest)


def number_of(page_id: str) -> str:
    return page_id.partition("-")[0]


def read_page(path: Path, part: str) -> Lesson:
    header, body = split_front_matter(path, Header)
    return Lesson(**asdict(header), id=path.stem, body=body, path=path, part=part)
