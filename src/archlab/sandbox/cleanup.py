"""Ending a sandbox's processes and removing its folder."""

import contextlib
import os
import shutil
import time
from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process

GIVE_UP_SECONDS = 5


def end_processes(root: Path, *, adopted: bool, keep: Collection[int] = ()) -> None:
    """Kill what runs in the sandbox, except `keep` and its descendants.

    A runner that has `adopted` orphans finds them all among its descendants. Anyone else goes by the
    sandbox's home folder in a process's environment.
    """
    import psutil

    give_up = time.monotonic() + GIVE_UP_SECONDS
    # Repeated, because a process can fork between being listed and being killed.
    while time.monotonic() < give_up:
        found = psutil.Process().children(recursive=True) if adopted else _marked(root)
        doomed = [process for process in found if not _is_kept(process, keep)]
        if not doomed:
            return
        for process in doomed:
            with contextlib.suppress(psutil.Error):
                process.kill()
        psutil.wait_procs(doomed, timeout=0.05)


def _marked(root: Path) -> list["Process"]:
    import psutil

    home = str(root / "home")
    return [p for p in psutil.process_iter(["environ"]) if (p.info["environ"] or {}).get("HOME") == home]


def _is_kept(process: "Process", keep: Collection[int]) -> bool:
    import psutil

    with contextlib.suppress(psutil.Error):
        return bool(keep) and any(ancestor.pid in keep for ancestor in [process, *process.parents()])
    return False


def remove_folder(root: Path) -> None:
    shutil.rmtree(root, ignore_errors=True)
    if os.path.lexists(root):
        import subprocess

        # Sandboxed code may have locked a folder, or nested it too deeply for Python.
        subprocess.run(["/bin/sh", "-c", 'chmod -R u+rwX "$0"; rm -rf "$0"', root], capture_output=True, check=False)
