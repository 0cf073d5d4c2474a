"""Loading `graders/ID.py`."""

import importlib
import sys
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from archlab.catalog.exercises import QUIZ_PREFIX, exercise
from archlab.catalog.papers import paper
from archlab.catalog.paths import GRADERS, digest
from archlab.errors import Fault
from archlab.grading.checks import Check, Fixture
from archlab.grading.decisions import paper_checks
from archlab.grading.variants import Alternative, Mistake

PACKAGE = "archlab_graders"


class Grader(NamedTuple):
    checks: list[Check]
    fixtures: dict[str, Fixture]
    mistakes: list[Mistake]
    alternatives: list[Alternative]

    @property
    def max_score(self) -> int:
        return sum(check.points for check in self.checks)


@cache
def grader(exercise_id: str) -> Grader:
    if exercise_id.startswith(QUIZ_PREFIX):
        return Grader(paper_checks(paper(exercise_id.removeprefix(QUIZ_PREFIX))), {}, [], [])
    # As one package, graders can share helpers with `from ._name import ...`.
    sys.modules.setdefault(PACKAGE, ModuleType(PACKAGE)).__path__ = [str(GRADERS)]
    try:
        names = vars(importlib.import_module(f"{PACKAGE}.{exercise_id}"))
    except Exception as error:
        raise Fault(f"The grader of {exercise_id} does not load: {error!r}") from error
    checks = [*names.get("CHECKS", []), *(value for value in names.values() if isinstance(value, Check))]
    fixtures = {name: value for name, value in names.items() if isinstance(value, Fixture)}
    return Grader(checks, fixtures, names.get("MISTAKES", []), names.get("ALTERNATIVES", []))


def max_score(exercise_id: str) -> int:
    return grader(exercise_id).max_score


@cache
def grader_version(exercise_id: str) -> str:
    """Changes with anything that could change this exercise's grades."""
    task, source = exercise(exercise_id), GRADERS / f"{exercise_id}.py"
    rules = repr([task.task, task.solution]) if task.is_quiz else source.read_bytes()
    return digest(_engine_version(), rules, repr([task.given, task.starter]))


@cache
def _engine_version() -> str:
    from importlib.metadata import version

    package = Path(__file__).parents[1]
    sources = [*package.glob("grading/*.py"), *package.glob("sandbox/**/*.py"), *GRADERS.glob("_*.py")]
    return digest(*(path.read_bytes() for path in sorted(sources)), version("claude-agent-sdk"), version("mcp"))
