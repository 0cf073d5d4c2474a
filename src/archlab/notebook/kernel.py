"""Whose work a kernel is doing. It keeps none of that work itself, so a restart changes nothing."""

import os
import tempfile
from functools import cache
from pathlib import Path

from archlab.learner import Learner
from archlab.workspace.location import find_workspace

# A `%cd` must not move a lesson's work to another workspace.
STARTED_IN = Path.cwd()


def nbgrader_mode() -> str | None:
    """`validate` or `autograde` while nbgrader is running the notebook."""
    return os.environ.get("NBGRADER_EXECUTION")


def learner() -> Learner:
    """nbgrader judges the notebook alone, so its runs get a record of their own."""
    return Learner(Path(_scratch().name) if nbgrader_mode() else find_workspace(STARTED_IN))


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="archlab-record-")
