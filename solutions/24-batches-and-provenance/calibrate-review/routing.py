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


def by_segment(rows: list[dict]) -> dict[str, list[dict]]:
    groups: dict[str, list[dict]] = {}
    for row in rows:
        groups.setdefault(segment(row), []).append(row)
    return groups


def thresholds(labelled: list[dict]) -> dict[str, float | None]:
    return {name: lowest_safe(group) for name, group in by_segment(labelled).items()}


def review_queue(rows: list[dict], limits: dict[str, float | None]) -> list[dict]:
    def needs_a_person(row: dict) -> bool:
        limit = limits.get(segment(row))
        return row["conflict"] or limit is None or row["confidence"] < limit

    return sorted(filter(needs_a_person, rows), key=lambda row: (not row["conflict"], row["confidence"]))


def audit_sample(accepted: list[dict], per_segment: int, rng: Random) -> list[dict]:
    groups = by_segment(accepted).values()
    return [row for group in groups for row in rng.sample(group, min(per_segment, len(group)))]
