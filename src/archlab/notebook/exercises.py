"""Checking an exercise, and getting help with it."""

import time

from archlab import views
from archlab.catalog.exercises import Exercise, exercise
from archlab.catalog.papers import ANSWER_FILE
from archlab.errors import ArchlabError
from archlab.exam.practical import require_no_practical
from archlab.grading import Report, grade
from archlab.grading.decisions import read_choices
from archlab.notebook import answers
from archlab.notebook.displays import Shown, notice
from archlab.workspace.location import find_workspace
from archlab.workspace.progress import Progress


class NotPassed(ArchlabError):
    """What nbgrader's Validate needs to see before it reports a cell."""


class Checked(Shown):
    """nbgrader takes a cell's score from its plain text, so that is a number. `print` gives the report."""

    data: Report

    def __str__(self) -> str:
        return str(self.data)


def _open_to_help(exercise_id: str) -> Exercise:
    if not answers.nbgrader_mode():
        require_no_practical(find_workspace(), exercise_id)
    return exercise(exercise_id)


def check(exercise_id: str, *, solution: bool = True) -> Shown:
    """Grade the answer as its cells were last run."""
    task = _open_to_help(exercise_id)
    if task.is_quiz and answers.nbgrader_mode() != "autograde":
        return _count_choices(task)
    saved = answers.saved_files(exercise_id)
    report = grade(exercise_id, task.starter | answers.texts(exercise_id))
    if unrun := [f"`{path}`" for path in task.starter if path not in saved]:
        report.notes.insert(0, f"The answer cell for {', '.join(unrun)} has not run since the kernel started. Run it.")
    if report.started:
        answers.remember(lambda progress: progress.record(exercise_id, report.score, report.max_score))
    if answers.nbgrader_mode() == "validate" and not report.passed:
        raise NotPassed(str(report))
    graded = "; ".join(f"{path}, {version}" for path, version in saved.items())
    page = views.html(
        "report",
        it=report,
        exercise=task,
        help=True,
        solution=solution,
        graded=f"Graded: {graded}" if graded else "",
        to_start="Edit the answer cell above, run it, and then run this cell again.",
    )
    return Checked(page, repr(float(report.score)), report)


def _count_choices(task: Exercise) -> Shown:
    """A class's quiz gives no verdict before it is graded, or trying each letter would earn the marks."""
    labels = [label for label in read_choices(task.starter[ANSWER_FILE]) if label]
    chosen = read_choices(answers.texts(task.id).get(ANSWER_FILE, ""))
    blank = [label for label in labels if not chosen.get(label)]
    message = f"{len(labels) - len(blank)} of {len(labels)} answered. Your instructor's grading marks them."
    if blank and answers.nbgrader_mode() == "validate":
        raise NotPassed(f"{message} Still blank: {', '.join(blank)}.")
    return notice(message=message, tone="plain" if blank else "info")


def hint(exercise_id: str) -> Shown:
    """One more hint each time, with the earlier ones."""
    hints = _open_to_help(exercise_id).hints
    shown = hints[: Progress().next_hint(exercise_id)]
    return notice(prose="\n\n".join(f"**Hint {n} of {len(hints)}.** {text}" for n, text in enumerate(shown, 1)))


def solution(exercise_id: str) -> Shown:
    return notice(title="One solution", files=_open_to_help(exercise_id).solution)


def history(exercise_id: str) -> Shown:
    """Every version of the answer that you have run, newest first."""
    numbered: dict[str, str] = {}
    counts: dict[str, int] = {}
    for path, text, at in Progress().versions(exercise(exercise_id).id):
        counts[path] = counts.get(path, 0) + 1
        numbered[f"{path}, version {counts[path]}, {time.strftime('%d %b %H:%M', time.localtime(at))}"] = text
    return notice(title=f"Your answers to {exercise_id}", files=dict(reversed(numbered.items())))


def mine(exercise_id: str) -> dict[str, str]:
    """Your answer as last run, with the exercise's given files: ready for `run`, `connect` or `explore`."""
    task = exercise(exercise_id)
    return task.starter | answers.texts(exercise_id) | task.given
