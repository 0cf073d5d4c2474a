import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from programs import install_what_is_missing, require

from archlab.sandbox.link import shared_pool
from archlab.workspace.lab import use_own_programs

# Tests share the machine with each other, and a deadline is not what they measure.
os.environ.setdefault("ARCHLAB_PATIENCE", "4")
use_own_programs()


def pytest_configure(config):
    if not hasattr(config, "workerinput") and not config.option.help:
        install_what_is_missing()


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    # One more than there are cores, because some tests mostly wait for a deadline or a browser.
    return (yield) + 1


def pytest_runtest_setup(item):
    for mark in item.iter_markers("needs"):
        for name in mark.args:
            require(name)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome, report.longrepr = "failed", f"Under CI nothing may be skipped. {report.longrepr[-1]}"
    return report


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    """Keeps every test away from the real home folder's progress."""
    folder = tmp_path / "workspace"
    monkeypatch.setenv("ARCHLAB_WORKSPACE", str(folder))
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "state"))
    return folder


@pytest.fixture
def clock(monkeypatch):
    """Call it to move the time on by some minutes."""
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    return lambda minutes: now.__setitem__(0, now[0] + 60 * minutes)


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
