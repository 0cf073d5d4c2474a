"""One check of an attempt, and what the learner is told beside its report."""

import contextlib
from typing import NamedTuple

from archlab.catalog.exercises import Exercise, Files
from archlab.errors import Fault
from archlab.grading import Report, grade
from archlab.learner.scoring import Scorer
from archlab.record.work import Attempt, Score, Work
from archlab.workspace.saved_answers import Carried


class Checked(NamedTuple):
    task: Exercise
    report: Report
    attempt: Attempt | None
    # An earlier attempt's score, if that is higher.
    better: Score | None = None
    # Why the record lacks this check, if it does.
    unrecorded: str = ""

    @property
    def remarks(self) -> list[str]:
        extras = ", ".join(f"`{name}`" for name in self.task.extra_files(self.report.answer))
        taken = f"Also checked: {extras}. An extra file is handed in only if the score needs it."
        best = f"Your best attempt has {self.better}, and that is the one that counts."
        return [taken] * bool(extras) + [best] * bool(self.better)


def check(work: Work, task: Exercise, files: Files, attempt: Attempt | None) -> Checked:
    report = grade(task.id, files)
    try:
        score = Scorer(work, task).keep(report)
        better = next((best for _, best in work.ranked(task.id)[:1] if best.share > score.share), None)
    except Fault as fault:
        return Checked(task, report, attempt, unrecorded=str(fault))
    return Checked(task, report, attempt, better)


def to_carry(work: Work, task: Exercise) -> Carried | None:
    """The best attempt, as it may leave the machine inside a notebook."""
    with contextlib.suppress(Fault):
        for answer, score in work.ranked(task.id)[:1]:
            if score.score:
                if task.extra_files(files := work.files(task.id, answer)):
                    files, score = Scorer(work, task).trimmed(files)
                return Carried(task.id, files, score.score)
    return None
