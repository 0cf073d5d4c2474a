"""The answers whose cells have run in this kernel."""

import os
import time
from collections.abc import Callable
from typing import NamedTuple, TypeVar

from archlab.errors import Fault
from archlab.workspace.progress import Progress

T = TypeVar("T")


class Saved(NamedTuple):
    text: str
    version: int | None
    at: str

    def __str__(self) -> str:
        return f"version {self.version}, run at {self.at}" if self.version else f"run at {self.at}"


_saved: dict[str, dict[str, Saved]] = {}


def nbgrader_mode() -> str | None:
    """`validate` or `autograde` while nbgrader is running the notebook."""
    return os.environ.get("NBGRADER_EXECUTION")


def remember(write: Callable[[Progress], T]) -> T | None:
    """Write to the progress database. If it is damaged, say so and let the lesson go on."""
    if nbgrader_mode():
        return None
    try:
        return write(Progress())
    except Fault as fault:
        print(fault)
        return None


def save(exercise: str, path: str, text: str) -> Saved:
    version = remember(lambda progress: progress.save_answer(exercise, path, text))
    saved = _saved.setdefault(exercise, {})[path] = Saved(text, version, time.strftime("%H:%M:%S"))
    return saved


def saved_files(exercise: str) -> dict[str, Saved]:
    return dict(_saved.get(exercise, {}))


def texts(exercise: str) -> dict[str, str]:
    return {path: saved.text for path, saved in saved_files(exercise).items()}
