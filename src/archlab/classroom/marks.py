"""What grading found for one submission, as kept beside its autograded notebook."""

from pathlib import Path

import msgspec
from msgspec import Struct

from archlab.classroom.course import Course
from archlab.grading.report import Report

MARK_FILE = "archlab-mark.json"


class Mark(Struct):
    student: str
    assignment: str
    fingerprint: str
    points: dict[str, float]
    flags: list[str]
    reports: dict[str, Report] = {}
    faults: dict[str, str] = {}
    # How many answers had to be run, and were not known from earlier.
    ran: int = 0

    def score(self, exercise: str) -> float | None:
        report = self.reports.get(exercise)
        return None if report is None else round(self.points[exercise] * report.score / report.max_score, 4)

    def __str__(self) -> str:
        total = sum(self.score(exercise) or 0 for exercise in self.points)
        headline = f"{self.student}/{self.assignment}: {total:g} of {sum(self.points.values()):g}"
        return "\n".join([headline, *(f"  ! {remark}" for remark in [*self.flags, *self.faults.values()])])


def mark_path(course: Course, student: str, assignment: str) -> Path:
    return course.folder("autograded", student, assignment) / MARK_FILE


def stored_mark(course: Course, student: str, assignment: str) -> Mark | None:
    try:
        return msgspec.json.decode(mark_path(course, student, assignment).read_bytes(), type=Mark)
    except (OSError, msgspec.DecodeError):
        return None
