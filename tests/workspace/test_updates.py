"""`start` and `init` never lose work."""

import json
import random

import msgspec
import nbformat
import pytest

from archlab.catalog.cells import Edition, build, code_cell
from archlab.catalog.lessons import lesson
from archlab.workspace import update
from archlab.workspace.merge import merge
from archlab.workspace.notebook_files import read_notebook, write_json
from archlab.workspace.update import max_score, update_workspace

OLD = lesson("01")
NEW = msgspec.structs.replace(
    OLD, body=OLD.body.replace("kitchenware", "garden").replace("<!-- exercise: strict-arguments -->", "")
)


@pytest.fixture
def release_an_update(monkeypatch):
    def release():
        monkeypatch.setattr(update, "pages", lambda: [NEW])
        monkeypatch.setattr(update, "course_version", lambda: "newer")

    return release


def find(notebook, text):
    return next(cell for cell in notebook["cells"] if text in cell["source"])


def test_an_update_brings_new_text_and_keeps_their_work(workspace, release_an_update):
    update_workspace(workspace)
    path = workspace / "01-tools.ipynb"
    theirs = read_notebook(path)
    for text in ("%%answer first-tool", "%%answer strict-arguments", "wire(server)"):
        find(theirs, text)["source"] += "\n# mine"
    theirs["cells"].insert(4, code_cell("my_own = 1") | {"id": "added"})
    write_json(path, theirs)
    before = path.read_bytes()
    assert update_workspace(workspace) == [] and path.read_bytes() == before

    release_an_update()
    assert "Updated 01-tools.ipynb" in update_workspace(workspace)[0]
    merged = read_notebook(path)
    nbformat.validate(nbformat.from_dict(merged))
    assert "garden shop" in str(merged) and "kitchenware" not in str(merged)
    assert str(merged).count("# mine") == 3 and merged["cells"][4]["source"] == "my_own = 1"
    assert find(merged, "%%answer first-tool")["metadata"]["nbgrader"]["solution"]
    assert [backup.read_bytes() for backup in workspace.glob(".archlab/backups/*/*")] == [before]


def test_a_damaged_notebook_is_left_alone_and_a_deleted_one_comes_back(workspace, release_an_update):
    update_workspace(workspace)
    (workspace / "05-structured-errors.ipynb").unlink()
    update_workspace(workspace)
    assert (workspace / "05-structured-errors.ipynb").exists()
    (workspace / "01-tools.ipynb").write_text('{"cells": [')
    release_an_update()
    assert "01-tools.ipynb is not a readable notebook" in update_workspace(workspace)[0]
    assert (workspace / "01-tools.ipynb").read_text() == '{"cells": ['


@pytest.mark.parametrize("seed", range(25))
def test_nothing_typed_is_lost_whatever_was_done_to_the_cells(seed):
    chance = random.Random(seed)
    theirs = build(OLD, Edition(max_score))
    cells = theirs["cells"]
    for number in range(15):
        cell = chance.choice(cells)
        match chance.choice(["edit", "edit", "copy", "move", "strip", "delete"]):
            case "edit":
                cell["source"] += f"\n# typed {number}."
            case "copy":
                cells.append(json.loads(json.dumps(cell)) | {"id": f"copy-{number}"})
            case "move":
                cells.insert(chance.randrange(len(cells)), cells.pop(cells.index(cell)))
            case "strip":
                cell["metadata"] = {}
            case "delete":
                cells.remove(cell)
    typed = {cell["source"] for cell in cells if "# typed" in cell["source"]}
    merged = merge(merge(theirs, build(NEW, Edition(max_score))), build(OLD, Edition(max_score)))
    assert typed <= {cell["source"] for cell in merged["cells"]}
    assert len({cell["id"] for cell in merged["cells"]}) == len(merged["cells"])
