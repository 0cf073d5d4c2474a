"""nbgrader's own steps, run for several assignments at once."""

import logging
import sys
from pathlib import Path
from typing import Any

from archlab.classroom.course import Course
from archlab.errors import Fault
from archlab.workspace.notebook_files import write_json


def _run(step: Any, course: Course, assignment: str, student: str = "*", **options: Any) -> None:
    from nbgrader.auth import Authenticator
    from nbgrader.converters import NbGraderException
    from nbgrader.exchange import Exchange, ExchangeError

    log = logging.Logger("nbgrader", logging.ERROR)
    log.addHandler(logging.StreamHandler(sys.stderr))
    if issubclass(step, Exchange):
        options["authenticator"] = Authenticator(config=course.config)
    course.directory.assignment_id, course.directory.student_id = assignment, student
    try:
        step(coursedir=course.directory, config=course.config, log=log, **options).start()
    except (NbGraderException, ExchangeError, OSError) as error:
        raise Fault(f"nbgrader could not process {assignment}: {error}") from None


def _in_exchange(course: Course, box: str) -> Path:
    return Path(course.config.Exchange.root, course.config.CourseDirectory.course_id, box)


def generate(course: Course, assignments: list[str]) -> None:
    from nbgrader.converters import GenerateAssignment

    for assignment in assignments:
        _run(GenerateAssignment, course, assignment)


def release(course: Course, assignments: list[str]) -> None:
    from nbgrader.exchange.default import ExchangeReleaseAssignment

    exchange = Path(course.config.Exchange.root)
    if not exchange.exists():
        exchange.mkdir(parents=True)
        # nbgrader has every learner write here. The sticky bit keeps them from moving the course's folder.
        exchange.chmod(0o1777)
    for assignment in assignments:
        if not (_in_exchange(course, "outbound") / assignment).exists():
            _run(ExchangeReleaseAssignment, course, assignment)
    # With this folder in JUPYTER_CONFIG_PATH, a learner's JupyterLab finds the course.
    settings = {"Exchange": {"root": str(exchange)}, "CourseDirectory": {"course_id": course.directory.course_id}}
    write_json(for_learners := _in_exchange(course, "nbgrader_config.json"), settings)
    for_learners.chmod(0o644)


def collect(course: Course) -> list[str]:
    """Bring in what learners have submitted, newer versions included. Returns what went wrong."""
    from nbgrader.exchange.default import ExchangeCollect

    waiting = {tuple(folder.name.split("+")[:2]) for folder in _in_exchange(course, "inbound").glob("*+*+*")}
    problems = []
    # One at a time, so that a submission that cannot be copied stops no other.
    for student, assignment in sorted(waiting):
        try:
            if assignment in course.assignments:
                _run(ExchangeCollect, course, assignment, student, update=True)
        except (Fault, ValueError) as problem:
            problems.append(f"{student}/{assignment} was not collected. {problem}")
    return problems


def release_feedback(course: Course) -> int:
    """Return feedback to those who submitted through the exchange, and count the pages."""
    from nbgrader.exchange.default import ExchangeReleaseFeedback

    receipts = sorted(course.root.glob("feedback/*/*/submission_secret.txt"))
    for receipt in receipts:
        _run(ExchangeReleaseFeedback, course, receipt.parent.name, receipt.parent.parent.name)
    return len(receipts)
