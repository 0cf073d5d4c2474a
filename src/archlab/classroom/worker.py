"""Grading one submission's answers. The same function runs in a local process and on a Dask worker."""

import msgspec
from msgspec import Struct

from archlab.catalog.exercises import Files
from archlab.classroom.jail import jail_command
from archlab.errors import BadInput, Fault, PolicyConflict
from archlab.grading.graders import grader_version
from archlab.grading.report import Report
from archlab.grading.scorer import grade, unscored
from archlab.sandbox.link import Pool

# Deadlines are longer than at home, and longer again on a second try, so that load decides no grade.
PATIENCE_BY_TRY = (2, 4)


class Job(Struct):
    # An exercise may have several answers, of which the best will count.
    answers: list[tuple[str, Files]]
    grader_versions: dict[str, str]
    # Folders to hide in the jail, or None to run without one.
    private: list[str] | None


class Graded(Struct):
    # Both by position in the job's answers.
    reports: dict[int, Report] = {}
    faults: dict[int, str] = {}


def work(job: Job) -> bytes:
    """JSON, so that a scheduler needs none of our classes to pass it on."""
    graded, remaining = Graded(), dict(enumerate(job.answers))
    if any(grader_version(name) != job.grader_versions[name] for name, _ in job.answers):
        graded.faults, remaining = dict.fromkeys(remaining, "A worker has another version of Architect Lab."), {}
    for patience in PATIENCE_BY_TRY:
        # A jail never serves two submissions.
        pool = Pool(jail_command(job.private) if job.private is not None and remaining else (), patience)
        try:
            remaining = {n: entry for n, entry in remaining.items() if not _settle(n, *entry, pool, graded)}
        finally:
            pool.close()
    return msgspec.json.encode(graded)


def _settle(position: int, name: str, answer: Files, pool: Pool, graded: Graded) -> bool:
    """Record the outcome, and say whether it is final."""
    graded.faults.pop(position, None)
    graded.reports.pop(position, None)
    try:
        report = graded.reports[position] = grade(name, answer, pool=pool)
    except BadInput as error:
        graded.reports[position] = refused(name, error)
        return True
    except Fault as fault:
        graded.faults[position] = str(fault)
        return isinstance(fault, PolicyConflict)
    report.trace = None
    for trace in filter(None, (check.trace for check in report.checks)):
        trace.requests, trace.files = [], {}
    return not report.timed_out


def refused(name: str, error: BadInput) -> Report:
    report = unscored(name, {})
    report.started, report.notes = True, [str(error)]
    return report
