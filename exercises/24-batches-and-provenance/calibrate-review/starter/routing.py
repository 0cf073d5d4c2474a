from random import Random


def segment(row: dict) -> str:
    return f"{row['doc_type']}/{row['field']}"


def lowest_safe(labelled: list[dict]) -> float | None:
    """The lowest confidence at or above which there are 20 rows or more, and 95% of them are correct."""
    for level in sorted({row["confidence"] for row in labelled}):
        kept = [row["correct"] for row in labelled if row["confidence"] >= level]
        if len(kept) >= 20 and sum(kept) / len(kept) >= 0.95:
            return level
    return None


def thresholds(labelled: list[dict]) -> dict[str, float | None]:
    return {segment(row): lowest_safe(labelled) for row in labelled}


def review_queue(rows: list[dict], limits: dict[str, float | None]) -> list[dict]:
    return [row for row in rows if row["confidence"] < (limits.get(segment(row)) or 0.9)]


def audit_sample(accepted: list[dict], per_segment: int, rng: Random) -> list[dict]:
    return accepted[:per_segment]
