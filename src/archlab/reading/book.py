"""Running each lesson with its solutions, and turning the recording into a page with nbconvert."""

import html
import itertools
import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import nbformat
from nbconvert import HTMLExporter
from pygments.formatters import HtmlFormatter

from archlab import views
from archlab.catalog import Catalog
from archlab.catalog.answer_cells import parse_answer, split_magic
from archlab.catalog.cells import INSTRUCTOR_TAG, Edition, build
from archlab.catalog.lessons import START_PAGE, Lesson
from archlab.errors import BadInput
from archlab.grading.graders import max_score
from archlab.reading.running import execute
from archlab.reading.withholding import withhold
from archlab.workspace.saving import WIDGET

INTERACTIVE_PAGES = {START_PAGE, "exam-practice"}
STYLE = re.compile(r"<style>.*?</style>", re.DOTALL)
INTRODUCTION = """\
# Architect Lab: the reading edition

Every output here is a recording of real MCP servers and the real Claude Code, run against a scripted model. To do \
the exercises and sit the mock exams, install the course. Architect Lab is independent of Anthropic.
"""


def build_book(catalog: Catalog, folder: Path, names: list[str]) -> Iterator[Path]:
    wanted = {catalog.lesson(name).id for name in names}
    readable = sorted((p for p in catalog.pages if p.id not in INTERACTIVE_PAGES), key=lambda p: not p.is_lesson)
    chosen = [page for page in readable if page.id in wanted or not (wanted and page.is_lesson)]
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise BadInput(f"{folder} cannot be written: {error.strerror}.") from None
    if (index := folder / "index.html").exists() and "the reading edition" not in index.read_text("utf-8", "replace"):
        raise BadInput(f"{folder} holds another site, so nothing was written. Choose a new folder.")
    with ThreadPoolExecutor(min(4, os.cpu_count() or 1)) as pool:
        for position, recording in enumerate(pool.map(lambda page: _recording(catalog, page), chosen)):
            page, body = chosen[position], render(catalog, chosen[position], recording)
            near = [*chosen[max(0, position - 1) : position], *chosen[position + 1 : position + 2]]
            links = "".join(f'<a href="{other.id}.html">{html.escape(other.label)}</a>' for other in near)
            navigation = f'<nav><a href="index.html">Contents</a>{links}</nav>'
            yield write_page(folder / f"{page.id}.html", page.label, navigation + body + navigation)
    yield write_page(index, "Architect Lab", views.markdown(INTRODUCTION + _contents(chosen)))


def _contents(chosen: list[Lesson]) -> str:
    lines = []
    for heading, pages in itertools.groupby(chosen, lambda page: page.part if page.is_lesson else "Reference"):
        lines += [f"\n## {heading}\n", *(f"- [{page.label}]({page.id}.html)" for page in pages)]
    return "\n".join(lines)


def write_page(path: Path, title: str, body: str) -> Path:
    styles = views.stylesheet("archlab") + views.stylesheet("book") + HtmlFormatter().get_style_defs(".highlight")
    body = re.sub(
        r'href="([\w-]+)\.ipynb', lambda m: f'href="{"index" if m[1] in INTERACTIVE_PAGES else m[1]}.html', body
    )
    path.write_text(views.document(title, f"<style>{styles}</style>{body}"), "utf-8")
    return path


def _recording(catalog: Catalog, page: Lesson) -> Any:
    notebook = build(catalog, page, Edition(max_score, solved=True))
    # Checks are left out of the page, so they need not run.
    for cell in notebook["cells"]:
        if cell["metadata"].get("nbgrader", {}).get("grade"):
            cell["metadata"]["tags"] = ["skip-execution"]
    return execute(catalog, page, notebook, proving=True)


def render(catalog: Catalog, page: Lesson, notebook: Any) -> str:
    """The body of a page, from a run of its solved notebook."""
    notebook.metadata.pop("widgets", None)
    notebook.cells = [shown for cell in notebook.cells for shown in _for_reading(catalog, cell, page.id)]
    exporter = HTMLExporter(template_name="basic", exclude_input_prompt=True, exclude_output_prompt=True)
    return str(exporter.from_notebook_node(notebook)[0])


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
        yield cell
    elif answer := parse_answer(cell.source):
        starter = catalog.task(answer.exercise).starter[answer.path]
        yield _listing("You start from", answer.path, starter or "(empty)")
    elif cell.metadata.get("nbgrader", {}).get("grade"):
        yield _raw(views.fragment("book_help", exercise=catalog.task(cell.metadata.nbgrader.grade_id)))
    elif cell.source.startswith("quiz("):
        yield _raw(views.fragment("book_quiz", items=catalog.quiz_items(page_id)))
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
