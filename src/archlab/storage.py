"""Changing a learner's files so that a crash or a full disk loses nothing."""

import contextlib
import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

STATE_FOLDER = ".archlab"
CLASS_STATE_FOLDER = ".archlab-class"


def user_state() -> Path:
    """What belongs to the user, and to no one workspace."""
    return Path(os.environ.get("XDG_STATE_HOME") or Path.home() / ".local/state", "archlab")


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A draft that becomes `path` when the block ends: all or nothing."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".writing-", dir=path.parent) as scratch:
        yield (draft := Path(scratch, "draft"))
        draft.replace(path)


def set_aside(path: Path, workspace: Path) -> Path:
    """Keep a copy of a file that is about to be replaced, and return where."""
    parent = workspace / STATE_FOLDER / "backups"
    parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copy2(path, tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M-"), dir=parent)))
