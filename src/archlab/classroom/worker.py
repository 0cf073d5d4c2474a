"""Grading one submission's answers. The same function runs in a local process and on a Dask worker."""

from functools import cache
from importlib.metadata import version
from pathlib import Path

import msgspec
from msgspec import Struct

import archlab
from archlab.catalog.exercises import Files, exercise
from archlab.catalog.paths import GRADERS, digest
from archlab.classroom.jail import jail_command
from archlab.errors import BadInput, Fault, PolicyConflict
from archlab.grading.report import Report
from archlab.grading.scorer import grade, unscored
from archlab.sandbox.link import Pool

# Deadlines are longer than at home, and longer again on a second try, so that load decides no grade.
PATIENCE_BY_TRY = (2, 4)


class Job(Struct):
    answers: dict[str, Files]
    grader_versions: dict[str, str]
    # Folders to hide in the jail, or None to run without one.
    private: list[str] | None


class Graded(Struct):
    reports: dict[str, Report] = {}
    faults: dict[str, str] = {}


@cache
def _engine_version() -> str:
    package = Path(archlab.__file__).parent
    sources = [*package.glob("grading/*.py"), *package.glob("sandbox/**/*.py"), *GRADERS.glob("_*.py")]
    return digest(*(path.read_bytes() for path in sorted(sources)), version("claude-agent-sdk"), version("mcp"))


@cache
def grader_version(exercise_id: str) -> str:
    """Changes with anything that could change this exercise's grades."""
    task, grader = exercise(exercise_id), GRADERS / f"{exercise_id}.py"
    rules = repr([task.task, task.solution]) if task.is_quiz else grader.read_bytes()
    return digest(_engine_version(), rules, repr([task.given, task.starter]))


def work(job: Job) -> bytes:
    """JSON, so that a scheduler needs none of our classes to pass it on."""
    graded, remaining = Graded(), dict(job.answers)
    if any(grader_version(name) != job.grader_versions[name] for name in remaining):
        graded.faults, remaining = dict.fromkeys(remaining, "A worker has another version of Architect Lab."), {}
    for patience in PATIENCE_BY_TRY:
        # A jail never serves two submissions.
        pool = Pool(jail_command(job.private) if job.private is not None and remaining else (), patience)
        try:
            remaining = {name: answer for name, answer in remaining.items() if not _settle(name, answer, pool, graded)}
        finally:
            pool.close()
    return msgspec.json.encode(graded)


def _settle(name: str, answer: Files, pool: Pool, graded: Graded) -> bool:
    """Record the outcome, and say whether it is final."""
    graded.faults.pop(name, None)
    graded.reports.pop(name, None)
    try:
        report = graded.reports[name] = grade(name, answer, pool=pool)
    except BadInput as error:
        graded.reports[name] = refused(name, error)
        return True
    except Fault as fault:
        graded.faults[name] = str(fault)
        return isinstance(fault, PolicyConflict)
    report.trace = None
    for trace in filter(None, (check.trace for check in report.checks)):
        trace.requests, trace.files = [], {}
    return not report.timed_out


def refused(name: str, error: BadInput) -> Report:
    report = unscored(name, {})
    report.started, report.notes = True, [str(error)]
    return report
