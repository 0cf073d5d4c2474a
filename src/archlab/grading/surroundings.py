"""What a grader can ask about its own exercise and pack, while it loads or runs."""

import contextlib
from collections.abc import Iterator
from contextvars import ContextVar

from archlab.catalog.exercises import Exercise, Files, Task

_current: ContextVar[Task] = ContextVar("the task being graded")


@contextlib.contextmanager
def grading(task: Task) -> Iterator[None]:
    token = _current.set(task)
    try:
        yield
    finally:
        _current.reset(token)


def task_text() -> str:
    """The words of this exercise's task."""
    return _current.get().task


def shared(name: str) -> Files:
    """The files of `exercises/_NAME`, or the solution of the exercise NAME."""
    assert isinstance(task := _current.get(), Exercise)
    return task.pack.shared(name)
