"""The gate that every lesson passes."""

import re
import symtable

import nbformat
import pytest
from nbclient import NotebookClient

import archlab.notebook
from archlab.catalog.blueprint import TASKS
from archlab.catalog.cells import Edition, build
from archlab.catalog.lessons import lessons, pages, predictions
from archlab.catalog.questions import quiz_items
from archlab.grading.graders import max_score

every_page = pytest.mark.parametrize("lesson", pages(), ids=lambda lesson: lesson.id)
every_lesson = pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)


def prose_of(lesson):
    cells = build(lesson, Edition(max_score, solved=True))["cells"]
    texts = [cell["source"] for cell in cells if cell["cell_type"] == "markdown"]
    return re.sub(r"(`+).*?\1", "", "\n\n".join(texts), flags=re.DOTALL)


@every_lesson
def test_it_has_every_part(lesson):
    assert len(lesson.exercises) >= 3
    assert len(quiz_items(lesson.id)) >= 5 and "<!-- quiz -->" in lesson.body
    assert "<!-- instructor -->" in lesson.body
    assert lesson.minutes and set(lesson.tasks) <= set(TASKS)
    asked = re.findall(rf"^%%predict {lesson.number} (\S+)$", lesson.body, re.MULTILINE)
    assert len(asked) >= 2 and sorted(asked) == sorted(predictions(lesson.id))
    exported = re.search(r"archlab export (\S+) \S+ --mine", lesson.body)
    assert exported and exported[1] in lesson.exercises


@every_page
def test_its_prose_follows_the_style(lesson):
    prose = prose_of(lesson)
    assert not re.findall(r"\b(?:simply|just|obviously)\b", prose, re.IGNORECASE)
    assert not re.findall(r"(?<!\\)\$.*", prose), "JupyterLab reads a bare dollar sign as the start of a formula"
    assert set(re.findall(r"\]\(<?([\w-]+)\.ipynb", prose)) <= {page.id for page in pages()}


@every_page
def test_it_hides_none_of_the_kernels_own_names(lesson):
    sources = [cell["source"] for cell in build(lesson, Edition(max_score))["cells"] if cell["cell_type"] == "code"]
    for source in (source for source in sources if not source.startswith("%%")):
        symbols = symtable.symtable(source, lesson.id, "exec").get_symbols()
        assert {symbol.get_name() for symbol in symbols if symbol.is_assigned()}.isdisjoint(archlab.notebook.__all__)


@every_page
def test_the_learners_copy_is_valid_and_has_no_notes(lesson):
    notebook = build(lesson, Edition(max_score))
    nbformat.validate(nbformat.from_dict(notebook))
    assert "For the instructor" not in str(notebook)


# After Run All, and backwards, so that none can lean on another or on the state that it was shown in.
CLICK_EVERY_PREDICTION = """
import ipywidgets as _widgets
from archlab.notebook.predictions import PredictionPanel as _Panel
_panels = [_each for _each in _widgets.widgets.widget._instances.values() if isinstance(_each, _Panel)]
assert [_panel._commit.disabled for _panel in _panels] == [True] * {}
for _panel in reversed(_panels):
    _panel._choices.children[0].value = True
    _panel._commit.click()
_astray = [_panel._name for _panel in _panels if "You chose" not in _panel._still]
assert not _astray, _astray
"""


@pytest.mark.full
@every_page
@pytest.mark.parametrize("solved", [False, True], ids=["starters", "solutions"])
def test_it_runs_from_top_to_bottom(lesson, solved, tmp_path, monkeypatch):
    if solved:
        monkeypatch.setenv("ARCHLAB_PROVE_PREDICTIONS", "1")
    notebook = nbformat.from_dict(build(lesson, Edition(max_score, solved=solved)))
    if not solved:
        notebook.cells.append(nbformat.v4.new_code_cell(CLICK_EVERY_PREDICTION.format(len(predictions(lesson.id)))))
    NotebookClient(notebook, timeout=300, resources={"metadata": {"path": tmp_path}}).execute()
    for cell in notebook.cells:
        if cell.metadata.get("nbgrader", {}).get("grade"):
            shown = cell.outputs[-1].data
            assert float(shown["text/plain"]) == (cell.metadata.nbgrader.points if solved else 0), cell.source
            assert solved or "not started" in shown["text/html"]
        assert not [output.text for output in cell.get("outputs", []) if output.get("name") == "stderr"], cell.source
