"""Which workspace a command means."""

import contextlib
import os
from pathlib import Path

from archlab.storage import STATE_FOLDER, user_state

DEFAULT_NAME = "archlab-workspace"
# In an exported folder, this file names the workspace that it came from.
ORIGIN_FILE = ".archlab-workspace"


def find_workspace(near: Path | None = None) -> Path:
    """`ARCHLAB_WORKSPACE`, else the one that `near` or we are inside or came from, else the last one started."""
    if chosen := os.environ.get("ARCHLAB_WORKSPACE"):
        return Path(chosen)
    starts = []
    # The current folder may have been deleted.
    with contextlib.suppress(FileNotFoundError):
        starts += [near.resolve()] if near else []
        starts.append(Path.cwd())
    for start in starts:
        folders = [start, *start.parents]
        origins = (_named_in(folder / ORIGIN_FILE) for folder in folders)
        if found := next(filter(is_workspace, folders), None) or next(filter(None, origins), None):
            return found
    return _named_in(_last_started()) or Path.home() / DEFAULT_NAME


def is_workspace(folder: Path) -> bool:
    return os.path.isdir(folder / STATE_FOLDER)  # noqa: PTH112 (Path.is_dir raises where we may not look)


def remember_workspace(workspace: Path) -> None:
    # A home folder that cannot be written must not stop a start.
    with contextlib.suppress(OSError):
        _last_started().parent.mkdir(parents=True, exist_ok=True)
        point_to(workspace, _last_started())


def point_to(workspace: Path, file: Path) -> None:
    file.write_bytes(os.fsencode(workspace.resolve()) + b"\n")


def _last_started() -> Path:
    return user_state() / "workspace"


def _named_in(file: Path) -> Path | None:
    try:
        named = Path(os.fsdecode(file.read_bytes().rstrip(b"\r\n")))
    except OSError:
        return None
    return named if named.is_absolute() and is_workspace(named) else None
