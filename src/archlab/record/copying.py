"""Adding one database's rows to another, as far as they can be read. Merging and repairing both come to this."""

import contextlib
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from archlab.record.schema import connect, migrate, require_sound, tables, version_of

PAGE_BYTES = 4096
# A lost page takes its rows with it. After this many unreadable ids in a row, the rest of the table is gone too.
MAX_GAP = 2000


def absorb(database: sqlite3.Connection, other: Path) -> bool:
    """A union, so neither the order nor a repeat changes the outcome. Returns whether `other` was sound."""
    with contextlib.closing(sqlite3.connect(":memory:")) as theirs:
        is_sound = _load(theirs, other)
        for table in ("attempts", "reports", "predictions"):
            _insert(database, table, theirs.execute(f"SELECT * FROM {table}"))
        more_hints = "INSERT INTO hints VALUES (?, ?) ON CONFLICT (exercise) DO UPDATE SET shown = max(shown, ?2)"
        database.executemany(more_hints, theirs.execute("SELECT * FROM hints"))
        the_later = "INSERT INTO settings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET at = ?2, value = ?3 WHERE ?2 > at"
        database.executemany(the_later, theirs.execute("SELECT * FROM settings"))
        _absorb_responses(database, theirs)
        _absorb_sittings(database, theirs)
    return is_sound


def _absorb_responses(database: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    last_answered = "SELECT item, max(at) FROM responses GROUP BY item"
    here, there = dict(database.execute(last_answered)), dict(theirs.execute(last_answered))
    for card in theirs.execute("SELECT * FROM cards"):
        if there.get(card[0], 0) >= here.get(card[0], 0):
            database.execute("REPLACE INTO cards VALUES (?, ?, ?, ?)", card)
    responses = "SELECT NULL, item, task, chosen, correct, source, at FROM responses"
    known = set(database.execute(responses))
    _insert(database, "responses", (row for row in theirs.execute(responses) if row not in known))


def _absorb_sittings(database: sqlite3.Connection, theirs: sqlite3.Connection) -> None:
    """Of two copies of one sitting, the one that got further stays."""
    for kind, finished, state, started in theirs.execute("SELECT kind, finished, state, started FROM sittings"):
        query = "SELECT id, finished, state FROM sittings WHERE kind = ? AND started = ?"
        number, ours_finished, ours = database.execute(query, (kind, started)).fetchone() or (None, False, "")
        if (finished, len(state), state) > (ours_finished, len(ours), ours):
            database.execute("REPLACE INTO sittings VALUES (?, ?, ?, ?, ?)", (number, kind, finished, state, started))


def _insert(database: sqlite3.Connection, table: str, rows: Iterator[tuple[Any, ...]]) -> None:
    for row in rows:
        database.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def _load(empty: sqlite3.Connection, path: Path) -> bool:
    """Fill `empty` with what is readable, at the current version, and say whether that was all."""
    content, is_sound = path.read_bytes(), False
    with tempfile.TemporaryDirectory() as scratch, contextlib.suppress(sqlite3.DatabaseError):
        # SQLite would read the missing part of a cut page as zeros.
        (copy := Path(scratch, "copy")).write_bytes(content[: len(content) - len(content) % PAGE_BYTES])
        with connect(copy) as stored:
            # With this, SQLite opens a file that is shorter than its header says.
            stored.execute("PRAGMA writable_schema = ON")
            version = version_of(stored)
            migrate(stored, path, until=0)
            migrate(empty, path, until=version)
            for table in tables(empty):
                _insert(empty, table, _readable_rows(stored, table))
            require_sound(stored)
            is_sound = version > 0
    migrate(empty, path)
    return is_sound


def _readable_rows(stored: sqlite3.Connection, table: str) -> Iterator[tuple[Any, ...]]:
    after = gap = 0
    while gap < MAX_GAP:
        try:
            row = stored.execute(f"SELECT rowid, * FROM {table} WHERE rowid > ? LIMIT 1", (after,)).fetchone()
        except sqlite3.DatabaseError:
            after, gap = after + 1, gap + 1
            continue
        if row is None or row[0] <= after:
            return
        after, gap = row[0], 0
        yield row[1:]
