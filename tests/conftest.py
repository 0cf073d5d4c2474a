import os
import subprocess
import sys

import pytest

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
