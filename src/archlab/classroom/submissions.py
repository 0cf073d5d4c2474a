"""Finding the answers in a submitted folder, whatever has happened to its notebook. Nothing here runs them."""

import math
from pathlib import Path
from typing import Any

from msgspec import Struct

from archlab.catalog.cells import Notebook
from archlab.catalog.exercises import Files
from archlab.catalog.paths import digest
from archlab.catalog.quizzes import Quiz
from archlab.classroom.course import Assignment
from archlab.errors import BadInput
from archlab.workspace.notebook_files import grade_id, read_notebook
from archlab.workspace.saved_answers import SavedAnswers

MAX_NOTEBOOKS = 20


class Submission(Struct):
    # For each exercise, every answer that the notebooks could mean, the likeliest first.
    answers: dict[str, list[Files]] = {}
    self_reported: dict[str, float] = {}
    # Cells of the instructor's own that are marked by hand, by nbgrader id.
    written: dict[str, str] = {}
    flags: list[str] = []
    # Exercises whose answer was written for another pack, or another version of it.
    foreign: set[str] = set()

    @property
    def fingerprint(self) -> str:
        likeliest = {name: readings[0] for name, readings in self.answers.items()}
        return digest(repr(likeliest), *(repr(other) for readings in self.answers.values() for other in readings[1:]))


def read_submission(folder: Path, assignment: Assignment) -> Submission:
    submission, cells = Submission(), []
    for path in _notebooks(folder, assignment, submission.flags):
        try:
            notebook = read_notebook(path)
        except BadInput as error:
            submission.flags.append(str(error).replace(f"{folder}/", ""))
            continue
        _note_the_rest(notebook, assignment, submission)
        cells += notebook["cells"]
    saved = SavedAnswers(cells, assignment.points, assignment.slots)
    for task in assignment.gradable.values():
        # A quiz shows no verdict, so grading more than one sheet would reward guessing.
        submission.answers[task.id] = saved.readings(task)[: 1 if isinstance(task, Quiz) else None] or [
            dict(task.starter)
        ]
        for file, texts in saved.versions(task).items():
            if len({text.rstrip() for text in texts}) > 1:
                which = "last" if isinstance(task, Quiz) else "best"
                submission.flags.append(f"{task.id} has differing answers for {file}. The {which} one counts.")
    for carried in saved.carried:
        if (ours := assignment.gradable.get(carried.exercise)) and carried.edition != ours.edition:
            pack = (ours.edition or carried.edition).partition(" ")[0][:60]
            submission.flags.append(f"{ours.id} was answered with another version of the pack {pack}, or without it.")
            submission.foreign.add(ours.id)
    for name, score in ((carried.exercise, carried.score) for carried in saved.carried):
        if score is not None and 0 <= score < math.inf:
            submission.self_reported[name] = max(score, submission.self_reported.get(name, 0))
    return submission


def _notebooks(folder: Path, assignment: Assignment, flags: list[str]) -> list[Path]:
    """The one with the released name comes last, so that it wins a tie."""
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


def _note_the_rest(notebook: Notebook, assignment: Assignment, submission: Submission) -> None:
    if isinstance(remarks := notebook["metadata"].get("archlab_import"), str):
        submission.flags.append(remarks[:300])
    for cell in notebook["cells"]:
        name = grade_id(cell)
        if name in assignment.points and (score := _shown_score(cell)) is not None:
            submission.self_reported[name] = score
        elif name and name not in assignment.slots:
            submission.written[name] = cell["source"]


def _shown_score(cell: dict[str, Any]) -> float | None:
    try:
        score = float("".join(cell["outputs"][-1]["data"]["text/plain"]))
    except (LookupError, TypeError, ValueError):
        return None
    return score if math.isfinite(score) and score >= 0 else None
