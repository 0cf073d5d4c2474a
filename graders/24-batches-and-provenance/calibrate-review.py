import json
from collections import Counter

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._client_functions import Json, call, field, listed, same_items


def row(name: str, segment: str, confidence: float, conflict: bool = False) -> Json:
    doc_type, extracted = segment.split("/")
    return {"id": name, "doc_type": doc_type, "field": extracted, "confidence": confidence, "conflict": conflict}


# Invented: segment, confidence, correct rows, rows.
COUNTS = [
    ("pdf/total", 0.7, 196, 200),
    ("pdf/date", 0.7, 10, 20),
    ("pdf/date", 0.92, 40, 40),
    ("photo/total", 0.98, 21, 30),
    ("fax/total", 0.99, 5, 5),
    ("form/date", 0.0, 20, 20),
]
LABELLED = [
    row(f"{segment}-{confidence}-{number}", segment, confidence) | {"correct": number < correct}
    for segment, confidence, correct, total in COUNTS
    for number in range(total)
]
LIMITS = {"pdf/total": 0.7, "pdf/date": 0.92, "photo/total": None, "fax/total": None, "form/date": 0.0}
INCOMING = [
    row("no-safe-level", "photo/total", 0.97),
    row("at-its-threshold", "pdf/total", 0.7),
    row("sure-but-in-conflict", "pdf/total", 0.99, conflict=True),
    row("never-measured", "email/total", 0.98),
    row("under-its-threshold", "pdf/date", 0.91),
    row("unsure-and-in-conflict", "pdf/date", 0.6, conflict=True),
    row("far-under", "pdf/total", 0.3),
    row("over-a-threshold-of-zero", "form/date", 0.2),
    row("well-over", "pdf/date", 0.96),
]
QUEUE = [
    "unsure-and-in-conflict",
    "sure-but-in-conflict",
    "far-under",
    "under-its-threshold",
    "no-safe-level",
    "never-measured",
]
SIZES = {"pdf/total": 60, "pdf/date": 8, "photo/total": 2}
ACCEPTED = [row(f"{segment} {number}", segment, 0.99) for segment, size in SIZES.items() for number in range(size)]
SAMPLING = """
import json, pathlib, random
from routing import audit_sample
[audit_sample(json.loads(pathlib.Path("rows.json").read_text()), 4, random.Random(seed)) for seed in [*range(30), 0]]
"""


def ids(rows: object) -> list[str]:
    return [str(field(entry, "id")) for entry in listed(rows)]


@fixture
def queue(attempt: Attempt) -> list[str]:
    tried = f"review_queue with the limits {json.dumps(LIMITS)}, on rows whose ids describe them"
    return ids(call(attempt, "routing.review_queue", INCOMING, LIMITS, tried=tried).value)


@fixture
def samples(attempt: Attempt) -> list[list[str]]:
    tried = f"audit_sample with per_segment=4 and 30 seeds, on segments of these sizes: {SIZES}"
    done = attempt.python(SAMPLING, files={"rows.json": json.dumps(ACCEPTED)}, tried=tried)
    expect(done.value, saw=done, wanted="a sample for each seed", advice="Return the rows, and do not exit.")
    return [ids(sample) for sample in done.value]


@check()
def calibrates_each_segment(attempt: Attempt) -> None:
    """Each segment's threshold comes from its own rows."""
    done = call(attempt, "routing.thresholds", LABELLED, tried="thresholds, on labelled rows from five segments")
    advice = "Group by `segment(row)` first. In one pool, a large, easy segment vouches for the others."
    expect(done.value == LIMITS, saw=done, wanted=json.dumps(LIMITS), advice=advice)


@check()
def queues_the_doubtful(queue: list[str]) -> None:
    """Conflicts, low confidence and segments without a threshold all go to a person."""
    advice = "No threshold means no evidence, but 0 is a threshold. A row exactly at its threshold is accepted."
    expect(same_items(queue, QUEUE), saw=", ".join(queue), wanted=", ".join(QUEUE), advice=advice)


@check(needs=queues_the_doubtful)
def puts_the_worst_first(queue: list[str]) -> None:
    """The queue starts with conflicts, and then goes from least to most confident."""
    advice = "People may not reach the end of the queue. Sort by conflict, then by confidence."
    expect(queue == QUEUE, saw=", ".join(queue), wanted=", ".join(QUEUE), advice=advice)


@check()
def samples_each_segment(samples: list[list[str]]) -> None:
    """The audit takes the same number of distinct rows from each segment, or all of a small one."""
    wanted = {segment: min(4, size) for segment, size in SIZES.items()}
    for sample in samples:
        counts = Counter(name.partition(" ")[0] for name in set(sample))
        expect(
            counts == wanted and len(sample) == counts.total(),
            saw=f"{len(sample)} rows; distinct in each segment: {dict(counts)}",
            wanted=str(wanted),
            advice="Draw within each segment, and never the same row twice.",
        )


@check(needs=samples_each_segment)
def samples_at_random(samples: list[list[str]]) -> None:
    """The rows are drawn at random."""
    seen = {name for sample in samples for name in sample}
    expect(
        len(seen) > len(ACCEPTED) / 2,
        saw=f"30 draws reached {len(seen)} of {len(ACCEPTED)} rows",
        wanted="draws that vary, and reach most rows",
        advice="The first rows may all be from one day or one supplier. Let `rng` choose.",
    )
    expect(
        set(samples[0]) == set(samples[-1]),
        saw="two different samples from one seed",
        wanted="the same rows from the same seed",
        advice="Draw with the `rng` that you are given, and not with the `random` module.",
    )


MISTAKES = [
    Mistake("one pool", edit("lowest_safe(group)", "lowest_safe(labelled)"), trips=calibrates_each_segment),
    Mistake("trusts the unmeasured", edit("get(segment(row))", "get(segment(row), 0.9)"), trips=queues_the_doubtful),
    Mistake("zero as no threshold", edit("limit is None", "not limit"), trips=queues_the_doubtful, says="0 is a"),
    Mistake("its own generator", edit("rng.sample", "Random().sample"), trips=samples_at_random, says="you are given"),
    Mistake("ignores conflicts", edit('row["conflict"] or ', ""), trips=queues_the_doubtful),
    Mistake("conflicts last", edit('(not row["conflict"]', '(row["conflict"]'), trips=puts_the_worst_first),
    Mistake("draws with repeats", edit("sample(group, min", "choices(group, k=min"), trips=samples_each_segment),
    Mistake(
        "the first of each",
        edit("rng.sample(group, min(per_segment, len(group)))", "group[:per_segment]"),
        trips=samples_at_random,
    ),
]
ALTERNATIVES = [
    Alternative(
        "sorts by a random key",
        edit(
            "rng.sample(group, min(per_segment, len(group)))", "sorted(group, key=lambda _: rng.random())[:per_segment]"
        ),
    )
]
