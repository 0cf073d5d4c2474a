"""The shop's database. It is created from shop.sql, and all of its data is invented."""

import sqlite3
from contextlib import closing
from pathlib import Path

HERE = Path(__file__).parent


def query(sql: str, *values: object) -> list[dict]:
    """Run one SQL statement, and return its rows as dictionaries."""
    with closing(sqlite3.connect(HERE / "shop.db")) as database, database:
        database.row_factory = sqlite3.Row
        database.execute("PRAGMA synchronous = OFF")
        if not database.execute("SELECT name FROM sqlite_master").fetchall():
            database.executescript(f"BEGIN IMMEDIATE; {(HERE / 'shop.sql').read_text()} COMMIT;")
        return [dict(row) for row in database.execute(sql, values)]


def get_order(order_id: str) -> dict | None:
    """The order's id, email, item, status, total_cents and placed_on, or None if there is no such order."""
    rows = query("SELECT * FROM orders WHERE id = ?", order_id)
    return rows[0] if rows else None


def refunded_cents(order_id: str) -> int:
    """How much of the order has been refunded so far."""
    return sum(row["amount_cents"] for row in query("SELECT * FROM refunds WHERE order_id = ?", order_id))


def record_refund(order_id: str, amount_cents: int, reason: str) -> dict:
    """Store a refund without checking anything, and return its id, order_id, amount_cents and reason."""
    return query("INSERT INTO refunds VALUES (NULL, ?, ?, ?) RETURNING *", order_id, amount_cents, reason)[0]
