"""Finding the answers in a submitted folder, whatever has happened to its notebook. Nothing here runs them."""

import math
from pathlib import Path
from typing import Any

from msgspec import Struct

from archlab.catalog.answer_cells import AnswerCell, parse_answer, split_magic
from archlab.catalog.cells import Notebook
from archlab.catalog.exercises import Files, exercise
from archlab.catalog.paths import digest
from archlab.classroom.course import Assignment, grade_id
from archlab.errors import BadInput
from archlab.workspace.notebook_files import read_notebook

MAX_NOTEBOOKS = 20


class Submission(Struct):
    answers: dict[str, Files] = {}
    self_reported: dict[str, float] = {}
    # Cells of the instructor's own that are marked by hand, by nbgrader id.
    written: dict[str, str] = {}
    flags: list[str] = []

    @property
    def fingerprint(self) -> str:
        return digest(repr(self.answers))


def read_submission(folder: Path, assignment: Assignment) -> Submission:
    """Where a file has differing answers, the last one that is not the starter counts, as with Run All."""
    submission = Submission()
    gradable = assignment.gradable
    versions: dict[tuple[str, str], list[str]] = {}
    for path in _notebooks(folder, assignment, submission.flags):
        try:
            notebook = read_notebook(path)
        except BadInput as error:
            submission.flags.append(str(error).replace(f"{folder}/", ""))
            continue
        for answer in _answers(notebook, assignment, submission):
            if answer.exercise in gradable and not exercise(answer.exercise).is_untouched({answer.path: answer.text}):
                versions.setdefault(answer[:2], []).append(answer.text)
    submission.answers = {name: dict(exercise(name).starter) for name in gradable}
    for (name, file), texts in versions.items():
        submission.answers[name][file] = texts[-1]
        if len({text.rstrip() for text in texts}) > 1:
            submission.flags.append(f"{name} has differing answers for {file}. The last one was graded.")
    return submission


def _notebooks(folder: Path, assignment: Assignment, flags: list[str]) -> list[Path]:
    """The one with the released name comes last, so that it wins."""
    if folder.is_symlink() or folder.parent.is_symlink():
        flags.append("The submission is a link, which was not followed.")
        return []
    found = [path for path in folder.rglob("*.ipynb") if not _is_litter(path.relative_to(folder))]
    links = [path for path in found if not path.resolve().is_relative_to(folder)]
    flags += [f"{link.name} is a link, which was not followed." for link in links]
    paths = sorted(set(found) - set(links), key=lambda path: (path == folder / f"{assignment.id}.ipynb", path))
    if not found:
        flags.append("The submission holds no notebook.")
    elif len(paths) > MAX_NOTEBOOKS:
        flags.append(f"The submission holds {len(paths)} notebooks, and only {MAX_NOTEBOOKS} were read.")
    return paths[-MAX_NOTEBOOKS:]


def _is_litter(path: Path) -> bool:
    return any(part.startswith((".", "__MACOSX")) for part in path.parts)


def _answers(notebook: Notebook, assignment: Assignment, submission: Submission) -> list[AnswerCell]:
    if isinstance(remarks := notebook["metadata"].get("archlab_import"), str):
        submission.flags.append(remarks[:300])
    answers = []
    for cell in notebook["cells"]:
        name, answer = grade_id(cell), parse_answer(cell["source"])
        if answer and answer.exercise in assignment.points:
            answers.append(answer)
        elif name in assignment.slots:
            # Its first line was deleted or mistyped, and the cell still knows what it is.
            magic = split_magic(cell["source"])
            answers.append(AnswerCell(*assignment.slots[name], magic.body if magic else cell["source"] + "\n"))
        elif name in assignment.points and (score := _shown_score(cell)) is not None:
            submission.self_reported[name] = score
        elif name:
            submission.written[name] = cell["source"]
    return answers


def _shown_score(cell: dict[str, Any]) -> float | None:
    try:
        score = float("".join(cell["outputs"][-1]["data"]["text/plain"]))
    except (LookupError, TypeError, ValueError):
        return None
    return score if math.isfinite(score) and score >= 0 else None
