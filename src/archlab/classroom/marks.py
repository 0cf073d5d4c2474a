"""What grading found for one submission, as kept beside its autograded notebook."""

from pathlib import Path

import msgspec
from msgspec import Struct

from archlab.catalog.exercises import fingerprint
from archlab.classroom.course import Course
from archlab.grading.report import Report
from archlab.workspace.notebook_files import write_json

MARK_FILE = "archlab-mark.json"


class Mark(Struct):
    student: str
    assignment: str
    points: dict[str, float]
    flags: list[str] = []
    # For each exercise, the report on the answer that counts.
    reports: dict[str, Report] = {}
    faults: dict[str, str] = {}
    # How many answers had to be run, and were not known from earlier.
    ran: int = 0
    # The fingerprints of the answers that had arrived. None in what earlier releases stored.
    known: dict[str, list[str]] | None = None
    # The same, as it was when the instructor entered a mark or a comment that still stands.
    marked: dict[str, list[str]] = {}
    total: float = 0
    possible: float = 0

    def score(self, exercise: str) -> float | None:
        return self.scaled(report) if (report := self.reports.get(exercise)) else None

    def scaled(self, report: Report) -> float:
        return round(self.points[report.exercise] * report.score / report.max_score, 4)

    def had_seen(self, name: str) -> list[str]:
        if self.known is None:
            return [fingerprint(self.reports[name].answer)] if name in self.reports else []
        return self.known.get(name, [])

    def __str__(self) -> str:
        outcome = "not fully graded" if self.faults else f"{self.total:g} of {self.possible:g}"
        remarks = (f"  ! {remark}" for remark in [*self.flags, *self.faults.values()])
        return "\n".join([f"{self.student}/{self.assignment}: {outcome}", *remarks])


def store_mark(course: Course, mark: Mark) -> None:
    write_json(_path(course, mark.student, mark.assignment), msgspec.to_builtins(mark))


def stored_mark(course: Course, student: str, assignment: str) -> Mark | None:
    try:
        return msgspec.json.decode(_path(course, student, assignment).read_bytes(), type=Mark)
    except (OSError, msgspec.DecodeError):
        return None


def _path(course: Course, student: str, assignment: str) -> Path:
    return course.folder("autograded", student, assignment) / MARK_FILE
