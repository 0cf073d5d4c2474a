"""nbgrader's own steps, run for several assignments at once."""

import logging
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from archlab.classroom.course import Course
from archlab.classroom.exchange import Collect, Fetch
from archlab.errors import Fault
from archlab.workspace.notebook_files import write_json


def _run(step: Any, course: Course, assignment: str, **options: Any) -> Any:
    from nbgrader.auth import Authenticator
    from nbgrader.converters import NbGraderException
    from nbgrader.exchange import Exchange, ExchangeError

    log = logging.Logger("nbgrader", logging.ERROR)
    log.addHandler(logging.StreamHandler(sys.stderr))
    options |= {"authenticator": Authenticator(config=course.config)} if issubclass(step, Exchange) else {}
    course.directory.assignment_id, course.directory.student_id = assignment, "*"
    try:
        (running := step(coursedir=course.directory, config=course.config, log=log, **options)).start()
    except (NbGraderException, ExchangeError, OSError) as error:
        raise Fault(f"nbgrader could not process {assignment}: {error}") from None
    return running


def generate(course: Course, assignments: list[str]) -> None:
    from nbgrader.converters import GenerateAssignment

    for assignment in assignments:
        _run(GenerateAssignment, course, assignment, force=True)


def release(course: Course, assignments: list[str], again: Sequence[str] = ()) -> None:
    from nbgrader.exchange.default import ExchangeReleaseAssignment

    exchange = Path(course.config.Exchange.root)
    if not exchange.exists():
        exchange.mkdir(parents=True)
        # nbgrader has every learner write here. The sticky bit keeps them from moving the course's folder.
        exchange.chmod(0o1777)
    for assignment in assignments:
        if assignment in again or not (course.in_exchange("outbound") / assignment).exists():
            _run(ExchangeReleaseAssignment, course, assignment, force=True)
    _write_learners_settings(course)


def _write_learners_settings(course: Course) -> None:
    """With this file's folder in JUPYTER_CONFIG_PATH, a learner's JupyterLab finds the course."""
    settings = {
        "Exchange": {"root": str(course.config.Exchange.root)},
        "CourseDirectory": {"course_id": course.directory.course_id},
        "ExchangeFactory": {"fetch_assignment": f"{Fetch.__module__}.{Fetch.__name__}"},
    }
    write_json(path := course.in_exchange("nbgrader_config.json"), settings)
    path.chmod(0o644)


def collect(course: Course) -> list[str]:
    """Bring in what learners have submitted through the exchange. Returns what was refused."""
    waiting = {folder.name.split("+")[1] for folder in course.in_exchange("inbound").glob("*+*+*")}
    return [
        refusal
        for name in sorted(waiting & course.assignments.keys())
        for refusal in _run(Collect, course, name).refusals
    ]
