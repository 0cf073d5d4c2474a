"""Recording answers to questions, and scheduling each one's next review."""

from datetime import UTC, datetime
from pathlib import Path

from archlab.catalog.questions import Item
from archlab.record.study import Response, Study


def record_response(workspace: Path, item: Item, chosen: list[int], source: str) -> None:
    study = Study(workspace)
    study.atomically(lambda: record_in(study, item, chosen, source))


def record_in(study: Study, item: Item, chosen: list[int], source: str) -> None:
    from fsrs import Card, Rating, Scheduler

    now, right = datetime.now(UTC), item.is_right(chosen)
    card = Card.from_json(stored) if (stored := study.card(item.id)) else Card(card_id=0)
    # With no learning steps, a right answer is not asked again the same day.
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, _ = scheduler.review_card(card, Rating.Good if right else Rating.Again, now)
    study.add_response(Response(item.id, item.task, chosen, right, source, now.timestamp()))
    study.put_card(item.id, (card.due if right else now).timestamp(), not right, card.to_json())
