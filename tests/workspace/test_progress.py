import contextlib
import sqlite3
import subprocess
import sys

import pytest

from archlab.errors import Fault
from archlab.workspace import database
from archlab.workspace.progress import Progress

WRITER = """
import sys
from archlab.workspace.progress import Progress
for number in range(40):
    Progress().save_answer("first-tool", "server.py", f"{sys.argv[1]} {number}")
"""


def test_several_kernels_can_write_at_once(workspace):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name]) for name in "abc"]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert len(Progress(workspace).versions("first-tool")) == 120


def test_a_migration_keeps_what_was_stored(workspace, monkeypatch):
    Progress(workspace).record("first-tool", 2, 3)
    monkeypatch.setattr(database, "MIGRATIONS", [*database.MIGRATIONS, "ALTER TABLE results ADD COLUMN later"])
    assert Progress(workspace).best_scores() == {"first-tool": (2, 3)}
    with contextlib.closing(sqlite3.connect(workspace / ".archlab" / "progress.db")) as stored:
        assert stored.execute("PRAGMA user_version").fetchone() == (len(database.MIGRATIONS),)
    monkeypatch.setattr(database, "MIGRATIONS", database.MIGRATIONS[:-1])
    with pytest.raises(Fault, match="newer"):
        Progress(workspace).best_scores()


def test_reading_creates_nothing(workspace):
    assert Progress(workspace).best_scores() == {} and not workspace.exists()
