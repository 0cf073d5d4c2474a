"""Carrying a learner's work into a newer build of the same notebook."""

from archlab.catalog.answer_cells import parse_answer
from archlab.catalog.cells import Cell, Notebook
from archlab.catalog.paths import digest


def merge(theirs: Notebook, fresh: Notebook) -> Notebook:
    """The fresh text, with their answers in place and every cell that they added or changed after its neighbour."""
    cells = {cell["id"]: cell for cell in fresh["cells"]}
    slots = {answer[:2]: cell["id"] for cell in fresh["cells"] if (answer := parse_answer(cell["source"]))}
    pristine = {cell["source"]: cell["id"] for cell in fresh["cells"]}
    kept: dict[str, list[Cell]] = {cell_id: [] for cell_id in cells}
    neighbour = fresh["cells"][0]["id"]
    for position, cell in enumerate(theirs["cells"]):
        stamp = cell["metadata"].get("archlab", {})
        # A pasted copy has the original's metadata and a new id.
        is_original = bool(stamp) and stamp.get("id") == cell.get("id")
        answer = parse_answer(cell["source"])
        if is_original and stamp.get("digest") == digest(cell["source"]):
            neighbour = cell["id"] if cell["id"] in cells else neighbour
        elif not stamp and cell["source"] in pristine:
            neighbour = pristine.pop(cell["source"])
        elif answer and answer[:2] in slots:
            neighbour = slots.pop(answer[:2])
            cells[neighbour]["source"] = cell["source"]
        else:
            neighbour = cell["id"] if is_original and cell["id"] in cells else neighbour
            kept[neighbour].append(_as_their_own(cell, position, is_original or cell.get("id") in cells))
    merged = [each for cell_id, cell in cells.items() for each in (cell, *kept[cell_id])]
    return fresh | {"cells": merged, "metadata": theirs["metadata"] | fresh["metadata"]}


def _as_their_own(cell: Cell, position: int, needs_new_id: bool) -> Cell:
    ours = ("archlab", "nbgrader", "deletable", "editable")
    metadata = {key: value for key, value in cell["metadata"].items() if key not in ours}
    cell_id = cell.get("id") if not needs_new_id else None
    return cell | {"metadata": metadata, "id": cell_id or digest("kept", str(position), cell["source"])}
