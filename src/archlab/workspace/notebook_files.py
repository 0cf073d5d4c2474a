"""Reading and writing .ipynb files. nbformat would add over a second to every start."""

import json
import tempfile
from pathlib import Path
from typing import Any

from archlab.catalog.answer_cells import AnswerCell, parse_answer
from archlab.catalog.cells import Notebook
from archlab.errors import BadInput

MAX_NOTEBOOK_BYTES = 50_000_000


def parse_notebook(content: bytes, name: object) -> Notebook:
    """A notebook in which every cell has a text `source` and a `metadata` dictionary."""
    try:
        notebook: Notebook = json.loads(content)
        for cell in notebook["cells"]:
            cell["source"] = "".join(cell.get("source") or "")
            cell["metadata"] = dict(cell.get("metadata") or {})
        notebook["metadata"] = dict(notebook.get("metadata") or {})
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError) as error:
        cause = error if isinstance(error, ValueError) else "it has no list of cells"
        raise BadInput(f"{name} is not a readable notebook: {cause}.") from None
    return notebook


def read_notebook(path: Path) -> Notebook:
    try:
        if not path.is_file():
            raise BadInput(f"{path} is not a file.")
        if path.stat().st_size > MAX_NOTEBOOK_BYTES:
            raise BadInput(f"{path} is larger than {MAX_NOTEBOOK_BYTES:,} bytes. Clear its outputs and save it.")
        return parse_notebook(path.read_bytes(), path)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None


def answer_cells(notebook: Notebook) -> list[AnswerCell]:
    return [answer for cell in notebook["cells"] if (answer := parse_answer(cell["source"]))]


def write_json(path: Path, document: Any) -> None:
    """All or nothing, so that a crash cannot leave half a notebook."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as scratch:
        draft = Path(scratch) / "draft"
        draft.write_text(json.dumps(document, indent=1) + "\n")
        draft.replace(path)
