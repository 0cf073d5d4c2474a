import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from archlab.sandbox.link import shared_pool
from archlab.workspace.lab import use_own_programs

# Tests share the machine with each other, and a deadline is not what they measure.
os.environ.setdefault("ARCHLAB_PATIENCE", "4")
use_own_programs()


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """Keeps every test away from the real home folder's progress."""
    folder = tmp_path / "workspace"
    monkeypatch.setenv("ARCHLAB_WORKSPACE", str(folder))
    return folder


@pytest.fixture
def archlab():
    """Runs the command as a user would."""

    def run(*arguments, env=None, **options):
        command = [sys.executable, "-m", "archlab", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, text=True, env={**os.environ, **(env or {})}, **options)

    return run


@pytest.fixture
def scratch(monkeypatch):
    """A folder for this test's sandboxes alone, so that it can see what they leave behind."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        monkeypatch.setenv("ARCHLAB_TMPDIR", folder)
        shared_pool.close()
        yield Path(folder).resolve()
        shared_pool.close()


@pytest.fixture(params=["forked", "cold"])
def either_start(request, scratch, monkeypatch):
    """Once as on Linux, and once as on other systems."""
    if request.param == "cold":
        monkeypatch.setenv("ARCHLAB_NO_FORK", "1")
