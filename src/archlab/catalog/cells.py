"""Building a lesson's notebook from its Markdown."""

import base64
import html
import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from archlab.catalog.answer_cells import answer_source
from archlab.catalog.catalog import Catalog
from archlab.catalog.exercises import Exercise, Task
from archlab.catalog.lessons import EXERCISE_MARK, QUIZ_MARK, Lesson
from archlab.catalog.paths import digest
from archlab.errors import BadInput

Cell = dict[str, Any]
Notebook = dict[str, Any]

HOME = "/archlab/"
INSTRUCTOR_TAG = "instructor"
DIAGRAM = re.compile(r"\]\((diagrams/[\w-]+\.(?:svg|png|jpg))\)")
PICTURE_TYPES = {"svg": "image/svg+xml", "png": "image/png", "jpg": "image/jpeg"}
UNCLOSED = "each <!-- instructor --> needs its <!-- /instructor -->, before the next mark."
MAX_SHOWN_CHARACTERS = 12_000


@dataclass(frozen=True)
class Edition:
    """`solved` has the solutions and the instructor's notes. `in_class` has its quiz graded."""

    points: Callable[[Task], int]
    solved: bool = False
    in_class: bool = False


def markdown_cell(source: str) -> Cell:
    return {"cell_type": "markdown", "metadata": {}, "source": source}


def code_cell(source: str) -> Cell:
    return {"cell_type": "code", "metadata": {}, "source": source, "outputs": [], "execution_count": None}


def build(catalog: Catalog, lesson: Lesson, edition: Edition) -> Notebook:
    try:
        cells = _cells(catalog, lesson, edition)
        for cell in (cell for cell in cells if cell["cell_type"] == "markdown"):
            cell["source"] = DIAGRAM.sub(lambda link: f"]({embedded(catalog, lesson, link[1])})", cell["source"])
    except BadInput as error:
        raise BadInput(f"{lesson.path}: {error}") from None
    return notebook_of(cells, lesson.id)


def embedded(catalog: Catalog, lesson: Lesson, name: str) -> str:
    """A picture as a URL, so that a notebook is whole wherever it goes. JupyterLab shows no SVG attachments."""
    if not (picture := catalog.file_for(lesson.id, f"notebooks/{name}")):
        raise BadInput(f"there is no {name} beside it.")
    return f"data:{PICTURE_TYPES[picture.suffix[1:]]};base64,{base64.b64encode(picture.read_bytes()).decode()}"


def _cells(catalog: Catalog, lesson: Lesson, edition: Edition) -> list[Cell]:
    cells = [markdown_cell(_heading(catalog, lesson, edition))]
    exercises_seen = 0
    for kind, text in pieces(lesson.body):
        if kind == "exercise":
            exercises_seen += 1
            cells += exercise_cells(catalog.exercise(text), f"Exercise {exercises_seen}: ", edition)
        elif kind == "quiz" and edition.in_class:
            cells += exercise_cells(catalog.quiz(lesson.id), "", edition)
        elif kind == "quiz":
            cells.append(code_cell(f'quiz("{lesson.id}")'))
        elif kind == "instructor" and edition.solved:
            cells.append(
                markdown_cell("\n".join(f"> {line}" for line in f"**For the instructor.** {text}".split("\n")))
            )
            cells[-1]["metadata"]["tags"] = [INSTRUCTOR_TAG]
        elif kind != "instructor":
            cells.append(code_cell(text) if kind == "code" else markdown_cell(text))
    return cells


def notebook_of(cells: list[Cell], lesson_id: str) -> Notebook:
    seen: Counter[str] = Counter()
    for cell in cells:
        # Ids come from content, so that an update can tell which cells are the same.
        heading = re.match(r"## .*|### Exercise \d+", cell["source"]) if cell["cell_type"] == "markdown" else None
        name = cell["metadata"].get("nbgrader", {}).get("grade_id") or (heading[0] if heading else cell["source"])
        seen[name] += 1
        cell["id"] = digest(name, str(seen[name]))
        cell["metadata"]["archlab"] = {"id": cell["id"], "digest": digest(cell["source"])}
    metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3 (ipykernel)", "language": "python"},
        "language_info": {"name": "python"},
        "archlab": {"lesson": lesson_id},
    }
    return {"cells": cells, "metadata": metadata, "nbformat": 4, "nbformat_minor": 5}


def section_anchor(heading: str) -> str:
    """JupyterLab does not find a heading by its words if they include a quotation mark."""
    return f"#cell-id={digest(f'## {heading}', '1')}"


def exercise_anchor(lesson: Lesson, exercise_id: str) -> str:
    return f"#cell-id={digest(f'### Exercise {lesson.exercises.index(exercise_id) + 1}', '1')}"


def _heading(catalog: Catalog, lesson: Lesson, edition: Edition) -> str:
    if not lesson.is_lesson:
        return f"# {lesson.title}"
    home = "" if edition.in_class else f" · [Home]({HOME})"
    count = f"{len(lesson.exercises)} exercise{'s' * (len(lesson.exercises) != 1)}"
    facts, statements = [f"**{lesson.minutes} minutes** · {count}{home}"], catalog.blueprint.tasks
    if unknown := set(lesson.tasks) - statements.keys():
        raise BadInput(f"`tasks`: {min(unknown)} is not one of the exam's task statements.")
    if lesson.tasks:
        facts.append("**On the exam:** " + " · ".join(f"{task} {statements[task]}" for task in lesson.tasks))
    if lesson.beyond:
        facts.append(f"**Beyond the exam:** {lesson.beyond}")
    return f"# {lesson.label}\n\n" + "  \n".join(facts)


def pieces(body: str) -> Iterator[tuple[str, str]]:
    """Python fences are code, a heading starts a new cell, and comments place the rest."""
    from markdown_it import MarkdownIt

    lines = body.split("\n")
    start, in_notes = 0, False

    def prose_until(end: int) -> Iterator[tuple[str, str]]:
        if text := "\n".join(lines[start:end]).strip():
            yield "instructor" if in_notes else "prose", text

    for token in MarkdownIt().parse(body):
        if token.level or not token.map:
            continue
        first, last = token.map
        mark = token.content.strip() if token.type == "html_block" else ""
        is_code = token.type == "fence" and token.info == "python" and not in_notes
        placed = EXERCISE_MARK.fullmatch(mark)
        if token.type == "heading_open" and not in_notes:
            yield from prose_until(first)
            start = first
        elif is_code or placed or mark in (QUIZ_MARK, "<!-- instructor -->", "<!-- /instructor -->"):
            yield from prose_until(first)
            if in_notes and mark != "<!-- /instructor -->":
                raise BadInput(UNCLOSED)
            start, in_notes = last, mark == "<!-- instructor -->"
            if is_code:
                yield "code", token.content.rstrip()
            elif placed:
                yield "exercise", placed[1]
            elif mark == QUIZ_MARK:
                yield "quiz", ""
    if in_notes:
        raise BadInput(UNCLOSED)
    yield from prose_until(len(lines))


def exercise_cells(task: Task, prefix: str, edition: Edition) -> list[Cell]:
    cells = [markdown_cell(f"### {prefix}{task.title}\n\n{task.task}{_given_files(task)}")]
    for path in task.starter:
        text = (task.solution if edition.solved else task.starter).get(path, "")
        cells.append(code_cell(answer_source(task.id, path, text)))
        cells[-1]["metadata"] = _nbgrader(slot_id(task, path), solution=True)
    hide_solution = ", solution=False" if edition.in_class and isinstance(task, Exercise) else ""
    cells.append(code_cell(f'check("{task.id}"{hide_solution})'))
    cells[-1]["metadata"] = _nbgrader(task.id, grade=True, locked=True, points=edition.points(task))
    cells[-1]["metadata"]["editable"] = False
    return cells


def slot_id(task: Task, path: str) -> str:
    return f"{task.id}-answer-{list(task.starter).index(path) + 1}"


def _nbgrader(grade_id: str, **flags: Any) -> dict[str, Any]:
    defaults = {"schema_version": 3, "grade": False, "solution": False, "locked": False, "task": False}
    return {"deletable": False, "nbgrader": {**defaults, "grade_id": grade_id, **flags}}


def _given_files(task: Task) -> str:
    sections = []
    for path, text in task.given.items():
        shown = text[:MAX_SHOWN_CHARACTERS].rstrip()
        language = {"py": "python", "sql": "sql", "json": "json"}.get(path.rpartition(".")[2], "text")
        sections.append(
            f"\n\n<details><summary>Given file: <code>{html.escape(path)}</code></summary>\n\n"
            f"````{language}\n{shown}\n````\n\n</details>"
        )
    return "".join(sections)
