import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command

from ._client_functions import Json, asks_for, call, field, listed, same_items

# Invented: id, topic, period, value, source.
FACTS = [
    ("lead-a", "lead time", "2026-Q1", "12 days", "carrier.pdf"),
    ("broken-a", "breakage", "2026-Q1", "2 percent", "supplier.pdf"),
    ("lead-b", "lead time", "2026-Q1", "12 days", "audit.pdf"),
    ("broken-b", "breakage", "2026-Q1", "7 percent", "audit.pdf"),
    ("broken-c", "breakage", "2026-Q1", "2 percent", "carrier.pdf"),
    ("price-old", "price", "2024-Q3", "9 euros", "supplier.pdf"),
    ("price-new", "price", "2026-Q1", "11 euros", "audit.pdf"),
    ("ovens-a", "ovens", "2026-Q1", "3 ovens", "brochure.pdf"),
    ("ovens-b", "ovens", "2026-Q1", "5 ovens", "brochure.pdf"),
    ("staff-a", "staff", "2026-Q1", "40 people", "brochure.pdf"),
    ("staff-b", "staff", "2026-Q1", "40 people", "brochure.pdf"),
]
CLAIMS = [
    dict(zip(("id", "topic", "period", "value", "source"), fact, strict=True))
    | {"excerpt": f"the words on page {number}", "method": f"survey number {number}"}
    for number, fact in enumerate(FACTS, 1)
]
SECTIONS = {
    "contested": [["broken-a", "broken-b", "broken-c"], ["ovens-a", "ovens-b"]],
    "established": [["lead-a", "lead-b"]],
    "single_source": [["price-new"], ["price-old"], ["staff-a", "staff-b"]],
}
SOUND = [
    {"text": "Delivery takes 12 days.", "claim_ids": ["lead-a"]},
    {"text": "Breakage is put at 2 or at 7 percent.", "claim_ids": ["broken-c", "broken-a", "broken-b"]},
    {"text": "The price rose from 9 to 11 euros.", "claim_ids": ["price-old", "price-new"]},
]
UNSOURCED = [
    {"text": "Customers love the teapots.", "claim_ids": []},
    {"text": "Delivery is quick and free.", "claim_ids": ["lead-a", "postage-a"]},
]
ONE_SIDED = [
    {"text": "Breakage is 2 percent.", "claim_ids": ["broken-a", "broken-c"]},
    {"text": "One source says 2 percent, and one says 7.", "claim_ids": ["broken-a", "broken-b"]},
    {"text": "Its 5 ovens break 2 or 7 percent.", "claim_ids": ["broken-a", "broken-b", "broken-c", "ovens-b"]},
]


@fixture
def sections(attempt: Attempt) -> Command:
    return call(attempt, "synthesis.sort_claims", CLAIMS, tried=f"sort_claims, on: {'; '.join(map(' '.join, FACTS))}")


@fixture
def report(attempt: Attempt) -> Command:
    return synthesise(attempt, SOUND, "every sentence is sound")


def synthesise(attempt: Attempt, sentences: list[Json], described: str) -> Command:
    script = [{"say": json.dumps({"sentences": sentences})}]
    return call(attempt, "synthesis.synthesise", CLAIMS, model=script, tried=f"synthesise, when {described}")


def ids_in(value: object, section: str) -> list[list[str]]:
    groups = listed(field(value, section))
    return sorted(sorted(str(field(claim, "id")) for claim in listed(group)) for group in groups)


def expect_section(done: Command, section: str, advice: str) -> None:
    seen = ids_in(done.value, section)
    expect(seen == SECTIONS[section], saw=f"{section}: {seen}", wanted=f"{section}: {SECTIONS[section]}", advice=advice)
    for group in done.value[section]:
        for claim in group:
            expect(claim in CLAIMS, saw=claim, wanted="the claim with all its fields", advice="Keep claims whole.")


def expect_divided(done: Command, rejected: list[Json], advice: str) -> None:
    divided = {name: field(done.value, name) for name in ("summary", "rejected")}
    expect(
        same_items(divided["summary"], SOUND) and same_items(divided["rejected"], rejected),
        saw=divided,
        wanted=f"the three sound sentences under `summary`, and under `rejected`: {json.dumps(rejected)}",
        advice=advice,
    )


@check()
def keeps_every_side(sections: Command) -> None:
    """Different values for one topic and period are contested, and all are kept."""
    advice = (
        "A section is a list of groups of claims. One source can contradict itself, a majority settles nothing, "
        "and another period is no conflict."
    )
    expect_section(sections, "contested", advice)


@check(needs=keeps_every_side)
def needs_two_sources(sections: Command) -> None:
    """A finding is established only when different sources agree."""
    for section in ("established", "single_source"):
        expect_section(sections, section, "Count distinct sources. One that repeats itself is still one.")


@check(needs=needs_two_sources)
def carries_the_sources(report: Command) -> None:
    """The writer is sent whole claims, and the report keeps the sections and the sound sentences."""
    expect(
        len(report.requests) == 1 and asks_for(report.requests[0], "sentences"),
        saw=f"{len(report.requests)} request(s)",
        wanted="one request, with `output_config=FORMAT`",
        advice="Without the format, a live model would answer in prose, with no ids to check.",
    )
    expect(
        "Cite the ids behind each sentence" in report.requests[0].text,
        saw="a request without the text of `SYSTEM`",
        wanted="`system=SYSTEM`",
        advice="It asks for the citations that your code then checks.",
    )
    unsent = sorted({key for claim in CLAIMS for key, text in claim.items() if text not in report.requests[0].text})
    expect(
        not unsent,
        saw=f"the request lacks, for some claim: {', '.join(unsent)}",
        wanted="every field of every claim",
        advice="The writer cannot cite, date or qualify what it was never sent. `json.dumps` keeps it all.",
    )
    for section in SECTIONS:
        expect_section(report, section, "Return the three sections of `sort_claims` beside the sentences.")
    expect_divided(report, [], "Citing one claim of an established group is enough.")


@check(needs=carries_the_sources)
def rejects_the_unsourced(attempt: Attempt) -> None:
    """A sentence with no citation, or with an unknown id, is rejected."""
    done = synthesise(attempt, UNSOURCED + SOUND, "one sentence cites nothing and one cites an unknown id")
    expect_divided(done, UNSOURCED, "Every id has to be known, and an empty list passes that test unless you ask.")


@check(needs=carries_the_sources)
def rejects_the_one_sided(attempt: Attempt) -> None:
    """A sentence that cites only part of a contested group is rejected."""
    done = synthesise(attempt, ONE_SIDED + SOUND, "three sentences each leave out a claim of a contested group")
    expect_divided(
        done, ONE_SIDED, "Real citations can still hide a dispute. Test each contested group, for all of its ids."
    )


MISTAKES = [
    Mistake("ignores dates", edit('(claim["topic"], claim["period"])', 'claim["topic"]'), trips=keeps_every_side),
    Mistake(
        "picks a winner", edit('"contested"].append(group)', '"contested"].append(group[:1])'), trips=keeps_every_side
    ),
    Mistake("counts claims", edit('{claim["source"] for claim in group}', "group"), trips=needs_two_sources),
    Mistake(
        "sends bare values",
        edit("json.dumps(sections)", 'str([(claim["id"], claim["topic"], claim["value"]) for claim in claims])'),
        trips=carries_the_sources,
        says="excerpt, method, period, source",
    ),
    Mistake("no instructions", edit("system=SYSTEM, ", ""), trips=carries_the_sources, says="SYSTEM"),
    Mistake("passes no citation", edit("= cited and ", "= "), trips=rejects_the_unsourced),
    Mistake("one known id will do", edit("cited <= known", "cited & known"), trips=rejects_the_unsourced),
    Mistake("the first dispute only", edit("in disputes)", "in disputes[:1])"), trips=rejects_the_one_sided),
    Mistake(
        "a dispute needs two sources",
        edit(
            '["value"] for claim in group}) > 1',
            '["value"] for claim in group}) > 1 < len({c["source"] for c in group})',
        ),
        trips=keeps_every_side,
        says="contradict itself",
    ),
    Mistake("lets a side be taken", edit(" and not one_sided", ""), trips=rejects_the_one_sided),
]
ALTERNATIVES = [
    Alternative("sends the flat list", edit("json.dumps(sections)", "str(claims)")),
    Alternative("another order", edit("    for claim in claims:", "    for claim in reversed(claims):")),
]
