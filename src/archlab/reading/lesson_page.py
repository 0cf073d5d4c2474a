"""Running a lesson with its solutions, and turning the recording into the body of a page with nbconvert."""

import html
import re
from collections.abc import Iterator
from functools import cache
from typing import Any

import nbformat
from nbconvert import HTMLExporter

from archlab import views
from archlab.catalog import Catalog
from archlab.catalog.answer_cells import parse_answer, split_magic
from archlab.catalog.cells import INSTRUCTOR_TAG, Edition, build
from archlab.catalog.lessons import Lesson
from archlab.grading.graders import max_score
from archlab.reading.practice import questions
from archlab.reading.running import execute
from archlab.reading.withholding import withhold
from archlab.workspace.saving import WIDGET

STYLE = re.compile(r"<style>.*?</style>", re.DOTALL)
NOTEBOOK_ONLY = re.compile(r"<!-- notebook -->.*?<!-- /notebook -->", re.DOTALL)
RECORDING = (
    "This page is a recording of a notebook. Each cell of code has been run, with our solutions as the answers, and "
    "its result is below it. Where the text says to run, edit, check or press something, you need only read on."
)


def record(catalog: Catalog, page: Lesson) -> Any:
    notebook = build(catalog, page, Edition(max_score, solved=True))
    # Checks are left out of the page, so they need not run.
    for cell in notebook["cells"]:
        if cell["metadata"].get("nbgrader", {}).get("grade"):
            cell["metadata"]["tags"] = ["skip-execution"]
    return execute(catalog, page, notebook, proving=True)


def render(catalog: Catalog, page: Lesson, notebook: Any) -> str:
    """The body of a page, from a run of its solved notebook. A cell of prose keeps its id, which links lead to."""
    notebook.metadata.pop("widgets", None)
    has_code = any(cell.cell_type == "code" for cell in notebook.cells)
    notebook.cells = [shown for cell in notebook.cells for shown in _for_reading(catalog, cell, page.id)]
    if has_code:
        notebook.cells.insert(1, _raw(views.fragment("notice", tone="info", message=RECORDING)))
    return str(_exporter().from_notebook_node(notebook)[0])


@cache
def _exporter() -> HTMLExporter:
    return HTMLExporter(template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True)


def _raw(content: str) -> Any:
    """As the output of a hidden cell, because nbconvert escapes most of the tags in a raw cell."""
    output = nbformat.v4.new_output("display_data", {"text/html": content})
    return nbformat.v4.new_code_cell(outputs=[output], metadata={"transient": {"remove_source": True}})


def _listing(caption: str, path: str, text: str) -> Any:
    language = {"py": "python", "json": "json", "sh": "bash"}.get(path.rpartition(".")[2], "text")
    return nbformat.v4.new_markdown_cell(f"{caption} `{path}`\n\n````{language}\n{text.rstrip()}\n````")


def _for_reading(catalog: Catalog, cell: Any, page_id: str) -> Iterator[Any]:
    if INSTRUCTOR_TAG in cell.metadata.get("tags", []):
        return
    if cell.cell_type != "code":
        cell.source = NOTEBOOK_ONLY.sub("", cell.source)
        yield cell
    elif answer := parse_answer(cell.source):
        starter = catalog.task(answer.exercise).starter[answer.path]
        yield _listing("You start from", answer.path, starter or "(empty)")
    elif cell.metadata.get("nbgrader", {}).get("grade"):
        yield _raw(views.fragment("book/help", exercise=catalog.task(cell.metadata.nbgrader.grade_id)))
    elif cell.source.startswith("quiz("):
        yield _raw(questions(catalog, catalog.quiz_items(page_id)))
    elif magic := split_magic(cell.source):
        yield _listing("The file", magic.line.split()[-1], magic.body)
    else:
        yield nbformat.v4.new_code_cell(re.sub(r"\A%%predict.*\n", "", cell.source))
        shown = "".join(_recorded(output) for output in cell.outputs if not output.get("metadata", {}).get("reveal"))
        hidden = "".join(_recorded(output) for output in cell.outputs if output.get("metadata", {}).get("reveal"))
        yield _raw(
            shown + (f"<details><summary>Decide, then see what happened</summary>{hidden}</details>" * bool(hidden))
        )


def _recorded(output: Any) -> str:
    data = output.get("data", {})
    if WIDGET in data:
        return views.fragment("notice", message="In the live notebook, this is something to try by hand.")
    text = f'<div class="output_text"><pre>{html.escape(output.get("text") or data.get("text/plain", ""))}</pre></div>'
    page = STYLE.sub("", data.get("text/html", text)).replace(
        "The real Claude Code,", "A recording of the real Claude Code,"
    )
    return f'<div class="output_area">{withhold(page)}</div>'
