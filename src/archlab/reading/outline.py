"""Which slides a lesson gets. They keep its order, so none shows what a learner has not yet reached."""

import itertools
import re
from dataclasses import dataclass, field
from pathlib import PurePath

from archlab.catalog import Catalog
from archlab.catalog.answer_cells import arguments_of, split_magic
from archlab.catalog.cells import DIAGRAM, embedded, pieces
from archlab.catalog.lessons import KEY_POINTS, Lesson
from archlab.catalog.paths import require_known
from archlab.errors import BadInput
from archlab.reading.slide_text import LINES, Block, blocks, gist, listing, pages

PICTURE = re.compile(r"!\[([^\]]*)" + DIAGRAM.pattern)
PREDICT = re.compile(r"%%predict +(\S+) +(\S+).*\n?")
BOUND_NAME = re.compile(r"^(?:(?:async def|def|class) |(?=\w+(?:\[.*\])? \|?= ))(\w+)", re.MULTILINE)
MOST_LINES_OF_CODE = 20
QUIZ_PROMPT = "Answer the questions in your notebook."


@dataclass
class Slide:
    """`title`, `text`, `options` and the notes are Markdown. `label` stands above the title."""

    kind: str
    title: str
    text: str = ""
    label: str = ""
    picture: str = ""
    description: str = ""
    options: list[str] = field(default_factory=list)
    answer: str = ""
    instructor: list[str] = field(default_factory=list)
    prose: list[str] = field(default_factory=list)


def outline(catalog: Catalog, lesson: Lesson) -> list[Slide]:
    try:
        return _Outline(catalog, lesson).slides
    except BadInput as error:
        raise BadInput(f"{lesson.path}: {error}") from None


class _Outline:
    def __init__(self, catalog: Catalog, lesson: Lesson) -> None:
        self.catalog, self.lesson = catalog, lesson
        self.section = Slide("title", lesson.title, label=_timed(f"Lesson {lesson.number}", lesson.minutes))
        self.slides = [self.section]
        self.unshown_cells: list[str] = []
        self.exercise_numbers = itertools.count(1)
        add = {"prose": self.prose, "code": self.code, "exercise": self.exercise, "quiz": self.quiz}
        for kind, text in pieces(lesson.body):
            if kind == "instructor":
                self.slides[-1].instructor.append(text)
            else:
                add[kind](text)

    def prose(self, text: str) -> None:
        content = blocks(text)
        if text.startswith("## "):
            self.section = Slide("claim", content.pop(0).text[3:].strip())
            self.slides.append(self.section)
            self.unshown_cells = []
        for block in content:
            for description, name in PICTURE.findall(block.text):
                picture = embedded(self.catalog, self.lesson, name)
                self.slides.append(Slide("diagram", self.section.title, picture=picture, description=description))
            self.slides[-1].prose.append(PICTURE.sub(r"\1", block.text))
            # Once another slide has followed, what the prose says may be the answer to it.
            if self.slides[-1] is self.section and self.section.text != QUIZ_PROMPT:
                self.summarise_section()

    def summarise_section(self) -> None:
        section = self.section
        content = blocks("\n\n".join(section.prose))
        first_list = next((position for position, block in enumerate(content) if block.is_list), None)
        if first_list is not None and section.title.lower() == KEY_POINTS.lower():
            section.kind, section.text = "points", content[first_list].text
        elif first_list is not None and section.kind == "title":
            lead = [block.text for block in content[:first_list][-1:] if block.text.endswith(":")]
            section.text = "\n\n".join([*lead, content[first_list].text])
        else:
            section.text = gist(content)

    def code(self, cell: str) -> None:
        if not (mark := PREDICT.match(cell)):
            self.unshown_cells.append(cell)
            return
        known = self.catalog.predictions(self.catalog.lesson(mark[1]).id)
        require_known("prediction", mark[2], known)
        prediction, code = known[mark[2]], cell[mark.end() :]
        question = Slide("prediction", prediction.question, label="Predict", options=prediction.shuffled)
        cells, self.unshown_cells = [*_setup(code, self.unshown_cells), code], []
        beside: list[str] = []
        while cells and not split_magic(cells[-1]) and _fits_beside(question, [cells[-1], *beside]):
            beside.insert(0, cells.pop())
            question.text = _python(beside).text
        self.slides += [slide for each in cells for slide in _code_slides(self.section.title, each)]
        answer = Slide("answer", question.title, prediction.why, "Answer")
        answer.options, answer.answer = question.options, prediction.answer
        self.slides += [question, answer]

    def exercise(self, name: str) -> None:
        exercise = self.catalog.exercise(name)
        label = _timed(f"Exercise {next(self.exercise_numbers)}", exercise.minutes)
        parts = pages(blocks(exercise.task))
        for number, part in enumerate(parts, 1):
            position = f" · {number} of {len(parts)}" * (len(parts) > 1)
            self.slides.append(Slide("exercise", exercise.title, part, label + position))

    def quiz(self, _: str) -> None:
        if self.slides[-1] is not self.section or self.section.prose:
            self.slides.append(Slide("claim", "Quiz"))
        self.slides[-1].text = QUIZ_PROMPT


def _timed(label: str, minutes: int | None) -> str:
    return f"{label} · {minutes} minute{'s' * (minutes != 1)}" if minutes else label


def _setup(code: str, earlier: list[str]) -> list[str]:
    """Those of the earlier cells that make what the code uses."""
    needed: list[str] = []
    for cells_since, cell in enumerate(reversed(earlier)):
        made = BOUND_NAME.findall(cell)
        # A file that an unrelated cell has since run was written for that cell, unless the code names what is in it.
        if (magic := split_magic(cell)) and cells_since == len(needed):
            made += arguments_of(magic.line)[:1]
        users = "\n".join([code, *(each for each in needed if not split_magic(each))])
        if set(made) & set(re.findall(r"\w+", users.replace("__", " "))):
            needed.insert(0, cell)
    return needed


def _python(cells: list[str]) -> Block:
    return listing("\n".join(cells), "python")


def _fits_beside(question: Slide, cells: list[str]) -> bool:
    return _python(cells).height + Block("list", "\n".join([question.title, *question.options])).height <= LINES


def _code_slides(title: str, cell: str) -> list[Slide]:
    label, language = "The code", "python"
    if magic := split_magic(cell):
        path = "".join(arguments_of(magic.line)[-1:])
        cell, label, language = magic.body, f"The file {path}", PurePath(path).suffix[1:]
    return [Slide("code", title, listing(part, language).text, label) for part in _halved_if_long(cell)]


def _halved_if_long(code: str) -> list[str]:
    gaps = [gap.end() for gap in re.finditer(r"\n\n(?=\S)", code)]
    if code.count("\n") < MOST_LINES_OF_CODE or not gaps:
        return [code]
    middle = min(gaps, key=lambda gap: abs(code.count("\n", 0, gap) - code.count("\n", gap)))
    return [code[:middle].rstrip(), code[middle:]]
