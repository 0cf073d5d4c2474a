"""Whose work a kernel is doing. It keeps none of that work itself, so a restart changes nothing."""

import os
import tempfile
from functools import cache
from pathlib import Path

from archlab.catalog import Catalog, PackList
from archlab.learner import Learner
from archlab.storage import CLASS_STATE_FOLDER, STATE_FOLDER
from archlab.workspace.location import find_workspace

# A `%cd` must not move a lesson's work to another workspace.
STARTED_IN = Path.cwd()


def nbgrader_mode() -> str | None:
    """`validate` or `autograde` while nbgrader is running the notebook."""
    return os.environ.get("NBGRADER_EXECUTION")


def learner() -> Learner:
    """nbgrader judges the notebook alone, so its runs get a record of their own."""
    return Learner(Path(_scratch().name) if nbgrader_mode() else find_workspace(STARTED_IN), catalog())


def catalog() -> Catalog:
    """An instructor's own copies of the lessons are inside their class, and use its packs."""
    in_class = (folder / CLASS_STATE_FOLDER for folder in [STARTED_IN, *STARTED_IN.parents])
    return PackList(next(filter(os.path.isdir, in_class), find_workspace(STARTED_IN) / STATE_FOLDER)).catalog()


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="archlab-record-")
