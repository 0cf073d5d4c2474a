"""The progress database, which several kernels and terminals may use at once."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path

from archlab.errors import Fault
from archlab.workspace.location import STATE_FOLDER

# Entry N takes a database from version N to N + 1. Append only.
MIGRATIONS = [
    """
    CREATE TABLE answers (id INTEGER PRIMARY KEY, exercise TEXT, path TEXT, text TEXT, at REAL);
    CREATE INDEX answers_by_file ON answers (exercise, path);
    CREATE TABLE results (id INTEGER PRIMARY KEY, exercise TEXT, score INTEGER, max_score INTEGER, at REAL);
    CREATE TABLE hints (exercise TEXT PRIMARY KEY, shown INTEGER);
    CREATE TABLE responses (
        id INTEGER PRIMARY KEY, item TEXT, task TEXT, chosen TEXT, correct INTEGER, source TEXT, at REAL
    );
    CREATE INDEX responses_by_item ON responses (item);
    CREATE TABLE cards (item TEXT PRIMARY KEY, due REAL, missed INTEGER, card TEXT);
    CREATE TABLE sittings (id INTEGER PRIMARY KEY, kind TEXT, finished INTEGER, state TEXT)
    """
]


@contextlib.contextmanager
def transaction(workspace: Path, *, write: bool = False) -> Iterator[sqlite3.Connection]:
    """Reading a workspace that has no database yet creates none."""
    path = workspace / STATE_FOLDER / "progress.db"
    try:
        if write:
            path.parent.mkdir(parents=True, exist_ok=True)
        location = path if write or path.exists() else ":memory:"
        with contextlib.closing(sqlite3.connect(location, timeout=30, isolation_level=None)) as database:
            # Locking before reading makes two writers queue instead of deadlocking.
            database.execute("BEGIN IMMEDIATE" if write or _version(database) < len(MIGRATIONS) else "BEGIN")
            _migrate(database, path)
            yield database
            database.execute("COMMIT")
    except (sqlite3.DatabaseError, OSError) as error:
        raise Fault(f"Progress cannot be kept in {path}: {error}. Your answers are safe in the notebooks.") from error


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])


def _migrate(database: sqlite3.Connection, path: Path) -> None:
    version = _version(database)
    if version > len(MIGRATIONS):
        raise Fault(f"{path} was written by a newer Architect Lab. Upgrade to open it.")
    for reached, migration in enumerate(MIGRATIONS[version:], version + 1):
        for statement in migration.split(";"):
            database.execute(statement)
        database.execute(f"PRAGMA user_version = {reached}")
