"""Grading a class: reuse what is known, run the rest in parallel, and record each submission as it ends."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path

import msgspec

from archlab.catalog.exercises import Files, exercise
from archlab.catalog.paths import digest
from archlab.classroom.course import Assignment, Course
from archlab.classroom.executors import default_workers, run_jobs
from archlab.classroom.jail import require_a_jail
from archlab.classroom.marks import Mark
from archlab.classroom.recording import record
from archlab.classroom.submissions import Submission, read_submission
from archlab.classroom.worker import Job, grader_version, refused
from archlab.errors import BadInput
from archlab.grading.report import Report
from archlab.grading.scorer import check_answer, unscored
from archlab.workspace.notebook_files import write_json

OUTDATED = "{} is not graded: it has changed since this course was made. Grade with the version that made it."


class Results:
    """Reports by answer and grader. This is all that resuming and regrading need."""

    def __init__(self, course: Course) -> None:
        self._folder = course.state / "results"

    def _path(self, name: str, answer: Files) -> Path:
        return self._folder / f"{name}-{grader_version(name)}-{digest(repr(sorted(answer.items())))}.json"

    def get(self, name: str, answer: Files) -> Report | None:
        try:
            report = msgspec.json.decode(self._path(name, answer).read_bytes(), type=Report)
        except (OSError, msgspec.DecodeError):
            return None
        return report if report.answer == answer else None

    def put(self, report: Report) -> None:
        write_json(self._path(report.exercise, report.answer), msgspec.to_builtins(report))


def grade_class(
    course: Course,
    chosen: list[tuple[str, Assignment]],
    *,
    isolated: bool = True,
    force: bool = False,
    scheduler: str | None = None,
    workers: int | None = None,
) -> Iterator[Mark]:
    private = [str(course.root), str(course.config.Exchange.root)] if isolated else None
    if private and not scheduler:
        require_a_jail(private)
    results = Results(course)

    def jobs() -> Iterator[tuple[tuple[Mark, Submission], Job]]:
        for student, assignment in chosen:
            submission = read_submission(course.folder("submitted", student, assignment.id), assignment)
            mark = Mark(student, assignment.id, submission.fingerprint, assignment.points, submission.flags)
            mark.faults = {name: OUTDATED.format(name) for name in mark.points if name not in submission.answers}
            unknown = _fill_in_what_is_known(mark, submission, None if force else results)
            yield (mark, submission), Job(unknown, {name: grader_version(name) for name in unknown}, private)

    with _one_at_a_time(course), course.gradebook() as gradebook:
        for (mark, submission), graded in run_jobs(jobs(), scheduler, workers or default_workers()):
            for report in graded.reports.values():
                results.put(report)
            mark.reports |= graded.reports
            mark.faults, mark.ran = mark.faults | graded.faults, len(graded.reports)
            try:
                record(course, gradebook, mark, submission)
            except Exception as error:
                gradebook.db.rollback()
                mark.faults["gradebook"] = f"This submission could not be recorded: {error!r}"
            yield mark


def _fill_in_what_is_known(mark: Mark, submission: Submission, results: Results | None) -> dict[str, Files]:
    """Returns the answers that still have to run."""
    for name, answer in submission.answers.items():
        try:
            check_answer(exercise(name), answer)
        except BadInput as error:
            mark.reports[name] = refused(name, error)
            mark.flags.append(str(error))
            continue
        if exercise(name).is_untouched(answer):
            mark.reports[name] = unscored(name, answer)
        elif results and (report := results.get(name, answer)):
            mark.reports[name] = report
    return {name: answer for name, answer in submission.answers.items() if name not in mark.reports}


@contextlib.contextmanager
def _one_at_a_time(course: Course) -> Iterator[None]:
    course.state.mkdir(exist_ok=True)
    with (course.state / "grading.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput("This course is being graded already. Try again when that run has ended.") from None
        yield
