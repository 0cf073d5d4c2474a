"""Loading `graders/LESSON/ID.py`."""

import importlib
import sys
import threading
import traceback
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from archlab.catalog.exercises import Exercise, Task
from archlab.catalog.pack import Pack
from archlab.catalog.paths import digest, digest_of_files
from archlab.catalog.quizzes import Quiz
from archlab.errors import Fault
from archlab.grading.checks import Check, Fixture
from archlab.grading.decisions import quiz_checks
from archlab.grading.surroundings import grading
from archlab.grading.variants import Alternative, Mistake

_importing = threading.Lock()


class Grader(NamedTuple):
    checks: list[Check]
    fixtures: dict[str, Fixture]
    mistakes: list[Mistake]
    alternatives: list[Alternative]

    @property
    def max_score(self) -> int:
        return sum(check.points for check in self.checks)


@cache
def grader(task: Task) -> Grader:
    if isinstance(task, Quiz):
        return Grader(quiz_checks(task), {}, [], [])
    assert isinstance(task, Exercise)
    try:
        names = _import(task)
    except Exception as error:
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == str(task.grader_file)]
        where = f"{task.grader_file}, line {lines[-1]}," if lines else task.grader_file
        raise Fault(f"{where} does not load: {type(error).__name__}: {error}") from error
    checks = [*names.get("CHECKS", []), *(value for value in names.values() if isinstance(value, Check))]
    fixtures = {name: value for name, value in names.items() if isinstance(value, Fixture)}
    rules = Grader(list(dict.fromkeys(checks)), fixtures, names.get("MISTAKES", []), names.get("ALTERNATIVES", []))
    if rules.max_score <= 0:
        raise Fault(f"{task.grader_file} has no check that is worth a point. A check starts with `@check()`.")
    return rules


def _import(task: Exercise) -> dict[str, Any]:
    if not task.grader_file.is_file():
        raise FileNotFoundError("there is no such file")
    with _importing, grading(task):
        # Python would take its bytecode for current after a second edit within one second.
        was_off, sys.dont_write_bytecode = sys.dont_write_bytecode, sys.dont_write_bytecode or bool(task.pack.base)
        try:
            return vars(importlib.import_module(f"{_package(task.pack)}.{task.id}"))
        finally:
            sys.dont_write_bytecode = was_off


@cache
def _package(pack: Pack) -> str:
    """As one flat package, a pack's graders can share helpers with `from ._name import ...`."""
    name = f"archlab_graders_{id(pack)}"
    sys.modules[name] = package = ModuleType(name)
    package.__path__ = [str(folder) for folder in [pack.root / "graders", *pack.find("graders/*/")]]
    importlib.invalidate_caches()
    return name


def max_score(task: Task) -> int:
    return grader(task).max_score


@cache
def grader_version(task: Task) -> str:
    """Changes with anything that could change this task's grades."""
    rules = task.rules_digest if isinstance(task, Exercise) else repr(task.solution)
    return digest(_engine_version(), rules, task.task)


@cache
def _engine_version() -> str:
    from importlib.metadata import version

    package = Path(__file__).parents[1]
    sources = sorted([*package.glob("grading/*.py"), *package.glob("sandbox/**/*.py")])
    return digest(digest_of_files(sources), version("claude-agent-sdk"), version("mcp"))
