"""Recording answers to questions, and scheduling each one's next review."""

import json
import sqlite3
from datetime import UTC, datetime
from pathlib import Path

from archlab.catalog.questions import Item
from archlab.workspace.database import transaction


def record_response(workspace: Path, item: Item, chosen: list[int], source: str) -> None:
    with transaction(workspace, write=True) as database:
        record_in(database, item, chosen, source)


def record_in(database: sqlite3.Connection, item: Item, chosen: list[int], source: str) -> None:
    from fsrs import Card, Rating, Scheduler

    now, right = datetime.now(UTC), item.is_right(chosen)
    response = (item.id, item.task, json.dumps(chosen), right, source, now.timestamp())
    database.execute("INSERT INTO responses VALUES (NULL, ?, ?, ?, ?, ?, ?)", response)
    stored = database.execute("SELECT card FROM cards WHERE item = ?", (item.id,)).fetchone()
    card = Card.from_json(stored[0]) if stored else Card(card_id=0)
    # With no learning steps, a right answer is not asked again the same day.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now)
    due = card.due if right else now
    database.execute("REPLACE INTO cards VALUES (?, ?, ?, ?)", (item.id, due.timestamp(), not right, card.to_json()))
