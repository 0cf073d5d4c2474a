"""Carrying a learner's work into a newer build of the same notebook."""

from archlab.catalog.answer_cells import parse_answer
from archlab.catalog.cells import Cell, Notebook
from archlab.catalog.paths import digest
from archlab.workspace.saved_answers import carried_by

KEPT = "*Your best attempt is kept. Run this cell for a new report.*"


def merge(theirs: Notebook, fresh: Notebook) -> Notebook:
    """The fresh text, with their answers in place and every cell that they added or changed after its neighbour."""
    cells = {cell["id"]: cell for cell in fresh["cells"]}
    slots = {answer[:2]: cell["id"] for cell in fresh["cells"] if (answer := parse_answer(cell["source"]))}
    pristine = {cell["source"]: cell["id"] for cell in fresh["cells"]}
    sections = {_heading(cell): cell["id"] for cell in fresh["cells"] if _heading(cell)}
    kept: dict[str, list[Cell]] = {cell_id: [] for cell_id in cells}
    neighbour = fresh["cells"][0]["id"]
    originals = _originals(theirs["cells"])
    for position, cell in enumerate(theirs["cells"]):
        stamp, our_id = cell["metadata"].get("archlab", {}), originals.get(position, "")
        answer = parse_answer(cell["source"])
        if our_id and stamp.get("digest") in _digests(cell["source"]):
            successor = pristine.get(cell["source"]) or sections.get(_heading(cell), neighbour)
            neighbour = our_id if our_id in cells else successor
            if our_id in cells and (best := next(carried_by(cell), None)):
                cells[our_id]["outputs"] = [best.as_output({"text/markdown": KEPT})]
        elif not stamp and cell["source"] in pristine:
            neighbour = pristine.pop(cell["source"])
        elif answer and answer[:2] in slots:
            neighbour = slots.pop(answer[:2])
            cells[neighbour]["source"] = cell["source"]
        else:
            neighbour = our_id if our_id in cells else neighbour
            kept[neighbour].append(_as_their_own(cell, position, bool(our_id) or cell.get("id") in cells))
    merged = [each for cell_id, cell in cells.items() for each in (cell, *kept[cell_id])]
    return fresh | {"cells": merged, "metadata": theirs["metadata"] | fresh["metadata"]}


def _heading(cell: Cell) -> str:
    first_line: str = cell["source"].partition("\n")[0]
    return first_line if cell["cell_type"] == "markdown" and first_line.startswith("#") else ""


def _digests(source: str) -> set[str]:
    """An editor's own line endings are no change of the learner's."""
    return {digest(source), digest(source.replace("\r\n", "\n").rstrip("\n"))}


def _originals(cells: list[Cell]) -> dict[int, str]:
    """Position -> our id, for the cells that we wrote. A pasted copy has the same stamp and an id of its own.

    Colab moves ids into the metadata, and other editors drop them. Then the first with a stamp is the original.
    """
    positions: dict[str, int] = {}
    for position, cell in enumerate(cells):
        our_id = cell["metadata"].get("archlab", {}).get("id")
        if our_id and (our_id not in positions or our_id == cell.get("id", cell["metadata"].get("id"))):
            positions[our_id] = position
    return {position: our_id for our_id, position in positions.items()}


def _as_their_own(cell: Cell, position: int, needs_new_id: bool) -> Cell:
    ours = ("id", "archlab", "nbgrader", "deletable", "editable")
    metadata = {key: value for key, value in cell["metadata"].items() if key not in ours}
    cell_id = cell.get("id") if not needs_new_id else None
    return cell | {"metadata": metadata, "id": cell_id or digest("kept", str(position), cell["source"])}
