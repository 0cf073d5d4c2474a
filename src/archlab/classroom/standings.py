"""Everyone's scores as they stand: graded where possible, self-reported until then. No submitted code runs."""

import contextlib
import csv
from pathlib import Path
from typing import Literal, NamedTuple

from archlab.catalog.quizzes import Quiz
from archlab.classroom.course import Assignment, Course
from archlab.classroom.marks import Mark, stored_mark
from archlab.classroom.roster import Person, enrolled
from archlab.classroom.submissions import read_submission
from archlab.errors import BadInput
from archlab.grading import grade
from archlab.grading.graders import grader
from archlab.views import printable

Basis = Literal["graded", "self-reported", "not graded", "missing"]


class Standing(NamedTuple):
    basis: Basis
    scores: dict[str, float | None]
    flags: list[str]
    mark: Mark | None = None
    penalty: float = 0

    @property
    def total(self) -> float:
        return sum(score or 0 for score in self.scores.values()) - self.penalty


class Row(NamedTuple):
    person: Person
    lessons: dict[str, Standing]

    @property
    def total(self) -> float:
        return sum(standing.total for standing in self.lessons.values())


Entered = dict[tuple[str, str], tuple[dict[str, float | None], float]]


def standings(course: Course) -> list[Row]:
    people = {person.id: person for person in enrolled(course)}
    people |= {student: Person(student) for student, _ in course.submitted() if student not in people}
    entered = _entered_scores(course)
    return [
        Row(person, {a.id: _standing(course, person.id, a, entered) for a in course.assignments.values()})
        for _, person in sorted(people.items())
    ]


def _entered_scores(course: Course) -> Entered:
    """The gradebook's scores, in which manual grades and extra credit count, and its late penalties."""
    from nbgrader.api import BaseCell, Grade, Notebook, SubmittedAssignment, SubmittedNotebook

    columns = (Grade.auto_score, Grade.manual_score, Grade.extra_credit, SubmittedNotebook.late_submission_penalty)
    entered: Entered = {}
    with course.gradebook() as gradebook:
        query = gradebook.db.query(SubmittedAssignment.student_id, Notebook.name, BaseCell.name, *columns)
        query = query.select_from(Grade).join(BaseCell, Grade.cell_id == BaseCell.id)
        query = query.join(SubmittedNotebook, Grade.notebook_id == SubmittedNotebook.id)
        query = query.join(SubmittedAssignment, SubmittedNotebook.assignment_id == SubmittedAssignment.id)
        query = query.join(Notebook, SubmittedNotebook.notebook_id == Notebook.id)
        for student, lesson, name, auto, manual, extra, penalty in query:
            score = auto if manual is None else manual
            scores, _ = entered.setdefault((student, lesson), ({}, penalty or 0))
            scores[name] = None if score is None else score + (extra or 0)
    return entered


def _standing(course: Course, student: str, assignment: Assignment, entered: Entered) -> Standing:
    folder = course.folder("submitted", student, assignment.id)
    if not folder.exists():
        return Standing("missing", dict.fromkeys(assignment.points), [])
    submission, mark = read_submission(folder, assignment), stored_mark(course, student, assignment.id)
    if mark and mark.fingerprint == submission.fingerprint and (student, assignment.id) in entered:
        scores, penalty = entered[student, assignment.id]
        basis: Basis = "not graded" if any(scores.get(name) is None for name in mark.points) else "graded"
        return Standing(basis, scores, [*mark.flags, *mark.faults.values()], mark, penalty)
    claimed: dict[str, float | None] = {}
    for name, (answer, *_) in submission.answers.items():
        most = grader(task := assignment.gradable[name]).max_score
        score = 0 if task.is_untouched(answer) else submission.self_reported.get(name)
        if isinstance(task, Quiz):
            # Letters are compared with the key, and nothing is run.
            with contextlib.suppress(BadInput):
                score = grade(task, answer).score
        claimed[name] = None if score is None else round(assignment.points[name] * min(score, most) / most, 4)
    return Standing("self-reported", claimed, submission.flags)


def as_text(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


def write_csv(course: Course, rows: list[Row], path: Path) -> None:
    """One row for each person and one column for each exercise. Each lesson's column says what its scores rest on."""
    header = ["id", "name", "email"]
    for assignment in course.assignments.values():
        header += [assignment.id, *assignment.points]
    try:
        # Without the byte order mark, Excel misreads accents.
        with path.open("w", encoding="utf-8-sig", errors="replace", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*header, "total", "flags"])
            for row in rows:
                cells = [as_text(text) for text in (row.person.id, row.person.name, row.person.email)]
                for lesson, standing in row.lessons.items():
                    scores = [standing.scores.get(name) for name in course.assignments[lesson].points]
                    cells += [standing.basis, *("" if score is None else f"{score:g}" for score in scores)]
                flags = " ".join(flag for standing in row.lessons.values() for flag in standing.flags)
                writer.writerow([*cells, f"{row.total:g}", as_text(flags)])
    except OSError as error:
        raise BadInput(f"{path} cannot be written: {error.strerror}.") from None
