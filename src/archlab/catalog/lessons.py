"""Lessons: `notebooks/NN-name.md`. Other Markdown files there are pages with no exercises."""

import re
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import asdict

from archlab.catalog.paths import NOTEBOOKS, require_known
from archlab.documents import load_yaml, split_front_matter

START_PAGE = "00-start"
PARTS = {"01": "I. MCP", "09": "II. Claude Code", "16": "III. Agents and prompts"}
EXERCISE_MARK = re.compile(r"^<!-- exercise: (\S+) -->$", re.MULTILINE)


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

    @property
    def exercises(self) -> list[str]:
        return EXERCISE_MARK.findall(self.body)

    @property
    def number(self) -> str:
        return self.id[:2]

    @property
    def is_lesson(self) -> bool:
        return self.number.isdigit() and self.id != START_PAGE


class Prediction(Struct, forbid_unknown_fields=True):
    question: str
    options: list[str]
    answer: str
    why: str
    # A Python expression about `result`, the cell's value. The content tests hold it true.
    proof: str

    def __post_init__(self) -> None:
        if self.answer not in self.options:
            raise ValueError("`answer` must repeat one of the `options`")


def _page_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(NOTEBOOKS.glob("*.md"))}


@cache
def page(page_id: str) -> Lesson:
    require_known("lesson", page_id, _page_files())
    header, body = split_front_matter(_page_files()[page_id], Header)
    return Lesson(**asdict(header), id=page_id, body=body)


def page_ids() -> list[str]:
    return list(_page_files())


def pages() -> list[Lesson]:
    return [page(page_id) for page_id in page_ids()]


def lessons() -> list[Lesson]:
    return [found for found in pages() if found.is_lesson]


def lesson(name: str) -> Lesson:
    """By id, or by number alone."""
    by_number = {page_id[:2]: page_id for page_id in _page_files()}
    return page(by_number.get(name.zfill(2), name))


def predictions(lesson_id: str) -> dict[str, Prediction]:
    path = NOTEBOOKS / "predictions" / f"{lesson(lesson_id).id}.yaml"
    return load_yaml(path, dict[str, Prediction]) if path.exists() else {}
