"""Grading a class: reuse what is known, run the rest in parallel, and record each submission as it ends."""

import contextlib
import fcntl
from collections.abc import Iterator
from pathlib import Path

import msgspec

from archlab.catalog.archives import zipped
from archlab.catalog.exercises import Files, Task, fingerprint
from archlab.classroom.course import Assignment, Course
from archlab.classroom.executors import default_workers, run_jobs
from archlab.classroom.jail import require_a_jail
from archlab.classroom.marks import Mark
from archlab.classroom.recording import record
from archlab.classroom.submissions import Submission, read_submission
from archlab.classroom.worker import Graded, Job, refused
from archlab.errors import BadInput
from archlab.grading.graders import grader_version
from archlab.grading.report import Report
from archlab.grading.scorer import check_answer, unscored
from archlab.workspace.notebook_files import write_json

OUTDATED = "{} is not graded: it has changed since this course was made. Grade with the version that made it."
FOREIGN = "{} is not graded: it fails here. Have it handed in with this class's pack, or mark it in Formgrader."


class Results:
    """Reports by answer and grader. This is all that resuming and regrading need."""

    def __init__(self, course: Course) -> None:
        self._folder = course.state / "results"
        self._catalog = course.catalog

    def _path(self, name: str, answer: Files) -> Path:
        return self._folder / f"{name}-{grader_version(self._catalog.task(name))}-{fingerprint(answer)}.json"

    def get(self, name: str, answer: Files) -> Report | None:
        try:
            report = msgspec.json.decode(self._path(name, answer).read_bytes(), type=Report)
        except (OSError, msgspec.DecodeError):
            return None
        return report if report.answer == answer else None

    def put(self, report: Report) -> None:
        write_json(self._path(report.exercise, report.answer), msgspec.to_builtins(report))


class Readings:
    """The answers that a submission could mean. For each exercise, the best counts, and the first among equals."""

    def __init__(self, submission: Submission, tasks: dict[str, Task], results: Results | None) -> None:
        self._foreign = submission.foreign
        self._flags: list[str] = []
        answers = [(name, files) for name, readings in submission.answers.items() for files in readings]
        self._known = [(name, self._look_up(tasks[name], files, results)) for name, files in answers]
        self.unknown = [answer for answer, (_, report) in zip(answers, self._known, strict=True) if not report]

    def _look_up(self, task: Task, answer: Files, results: Results | None) -> Report | None:
        try:
            check_answer(task, answer)
        except BadInput as error:
            self._flags.append(str(error))
            return refused(task, error)
        if task.is_untouched(answer):
            return unscored(task, answer)
        return results.get(task.id, answer) if results else None

    def enter_best(self, mark: Mark, graded: Graded) -> None:
        fresh = (graded.reports.get(position) for position in range(len(self.unknown)))
        for name, known in self._known:
            if (report := known or next(fresh)) and (
                name not in mark.reports or report.score > mark.reports[name].score
            ):
                mark.reports[name] = report
        for position, fault in graded.faults.items():
            # The answer that could not be graded might have been the best.
            if (name := self.unknown[position][0]) not in mark.reports or not mark.reports[name].passed:
                mark.reports.pop(name, None)
                mark.faults[name] = fault
        for name in (name for name in self._foreign if name in mark.reports and not mark.reports[name].score):
            del mark.reports[name]
            mark.faults[name] = FOREIGN.format(name)
        mark.flags, mark.ran = [*mark.flags, *self._flags], len(graded.reports)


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
    # A cluster's workers share no disk with us.
    packs = [zipped(pack.root) if scheduler else str(pack.root) for pack in course.catalog.added]
    if private and not scheduler:
        require_a_jail(private)
    results = Results(course)

    def jobs() -> Iterator[tuple[tuple[Mark, Submission, Readings], Job]]:
        for student, assignment in chosen:
            submission = read_submission(course.folder("submitted", student, assignment.id), assignment)
            mark = Mark(student, assignment.id, submission.fingerprint, assignment.points, submission.flags)
            mark.faults = {name: OUTDATED.format(name) for name in mark.points if name not in submission.answers}
            readings = Readings(submission, assignment.gradable, None if force else results)
            versions = {name: grader_version(assignment.gradable[name]) for name, _ in readings.unknown}
            yield (mark, submission, readings), Job(readings.unknown, versions, private, packs)

    with _one_at_a_time(course), course.gradebook() as gradebook:
        for (mark, submission, readings), graded in run_jobs(jobs(), scheduler, workers or default_workers()):
            for report in graded.reports.values():
                results.put(report)
            readings.enter_best(mark, graded)
            try:
                record(course, gradebook, mark, submission)
            except Exception as error:
                gradebook.db.rollback()
                mark.faults["gradebook"] = f"This submission could not be recorded: {error!r}"
            yield mark


@contextlib.contextmanager
def _one_at_a_time(course: Course) -> Iterator[None]:
    course.state.mkdir(exist_ok=True)
    with (course.state / "grading.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BadInput("This course is being graded already. Try again when that run has ended.") from None
        yield
