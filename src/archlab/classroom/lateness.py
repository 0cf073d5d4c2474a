"""Late penalties. Only the points that were gained after the due date are at stake."""

import logging
from datetime import UTC
from typing import Any, NamedTuple

from archlab.classroom.course import Course


class Earned(NamedTuple):
    name: str
    # None counts as in time.
    at: float | None
    points: float


def due_time(gradebook: Any, assignment: str, entry: Any) -> float | None:
    """With the extension of the submission `entry`, if there is one."""
    if not (due := gradebook.find_assignment(assignment).duedate):
        return None
    extension = entry and entry.assignment.extension
    return float((due + extension if extension else due).replace(tzinfo=UTC).timestamp())


def late_penalty(course: Course, student: str, due: float, earned: list[Earned]) -> tuple[float, list[str]]:
    """By the course's own nbgrader plugin, and the exercises that gained late. More work never lowers a total."""
    in_time, gained, kept = _best_by(due, earned), 0.0, 0.0
    times = sorted({each.at for each in earned if each.at and each.at > due})
    for at in times:
        if gained := sum(_best_by(at, earned).values()) - sum(in_time.values()):
            penalty = _plugin(course).late_submission_penalty(student, gained, at - due) or 0
            kept = max(kept, gained - max(0, penalty))
    late = [name for name, points in _best_by(max(times, default=due), earned).items() if points > in_time.get(name, 0)]
    return round(gained - kept, 4), late


def _best_by(time: float, earned: list[Earned]) -> dict[str, float]:
    best: dict[str, float] = {}
    for name, _, points in (each for each in earned if (each.at or 0) <= time):
        best[name] = max(points, best.get(name, 0))
    return best


def _plugin(course: Course) -> Any:
    from nbgrader.preprocessors import AssignLatePenalties

    step = AssignLatePenalties(config=course.config, log=logging.Logger("nbgrader", logging.ERROR))
    step.init_plugin()
    return step.plugin_inst
