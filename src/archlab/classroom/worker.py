"""Grading one submission's answers. The same function runs in a local process and on a Dask worker."""

import tempfile
from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from archlab.catalog import Catalog
from archlab.catalog.archives import unpack
from archlab.catalog.exercises import Files, Task
from archlab.catalog.pack_lists import with_packs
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
    # The class's packs: each a folder, or a zip.
    packs: list[str | bytes] = []
    # Otherwise, an exercise's answers after its first pass are left out.
    every_answer: bool = True


class Graded(Struct):
    # Both by position in the job's answers.
    reports: dict[int, Report] = {}
    faults: dict[int, str] = {}


def work(job: Job) -> bytes:
    """JSON, so that a scheduler needs none of our classes to pass it on."""
    graded, remaining = Graded(), dict(enumerate(job.answers))
    catalog = _catalog(job.packs)
    hidden = [str(pack.root) for pack in catalog.added]
    if any(grader_version(catalog.task(name)) != version for name, version in job.grader_versions.items()):
        graded.faults, remaining = dict.fromkeys(remaining, "A worker has another version of Architect Lab."), {}
    for patience in PATIENCE_BY_TRY:
        # A jail never serves two submissions.
        pool = Pool(jail_command([*job.private, *hidden]) if job.private is not None and remaining else (), patience)
        try:
            for position, (name, files) in list(remaining.items()):
                earlier = (report for n, report in graded.reports.items() if n < position and report.exercise == name)
                is_needed = job.every_answer or not any(report.passed for report in earlier)
                if not is_needed or _settle(position, catalog.task(name), files, pool, graded):
                    del remaining[position]
        finally:
            pool.close()
    return msgspec.json.encode(graded)


def _catalog(packs: list[str | bytes]) -> Catalog:
    return with_packs(
        [Path(each) if isinstance(each, str) else unpack(each, Path(_store().name), "A pack") for each in packs]
    )


@cache
def _store() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="archlab-packs-")


def _settle(position: int, task: Task, answer: Files, pool: Pool, graded: Graded) -> bool:
    """Record the outcome, and say whether it is final."""
    graded.faults.pop(position, None)
    graded.reports.pop(position, None)
    try:
        report = graded.reports[position] = grade(task, answer, pool=pool)
    except BadInput as error:
        graded.reports[position] = refused(task, error)
        return True
    except Fault as fault:
        graded.faults[position] = str(fault)
        return isinstance(fault, PolicyConflict)
    report.trace = None
    for trace in filter(None, (check.trace for check in report.checks)):
        trace.requests, trace.files = [], {}
    return not report.timed_out


def refused(task: Task, error: BadInput) -> Report:
    report = unscored(task, {})
    report.started, report.notes = True, [str(error)]
    return report
