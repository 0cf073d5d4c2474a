from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command

from ._client_functions import Json, asks_for, call, same_items
from ._reviewer import CRITERIA, finding, reports

DIFF = "+ postage = weight_grams // 1000 * 250"
BUG = finding("bug", "postage.py:1", "A parcel under a kilogram travels free.")
UNTRIED = finding("security", "postage.py:1", "The weight comes from a form, unchecked.")
STRAYS = [finding(category, "postage.py:1", "Nobody asked about this.") for category in ("test-gap", "comment")]


def history(counts: dict[str, tuple[int, int]]) -> list[Json]:
    return [
        {"category": name, "dismissed": number < dismissed}
        for name, (dismissed, total) in counts.items()
        for number in range(total)
    ]


def expect_noisy(attempt: Attempt, counts: dict[str, tuple[int, int]], wanted: list[str], advice: str) -> None:
    described = ", ".join(f"{name} {dismissed} of {total}" for name, (dismissed, total) in counts.items())
    done = call(attempt, "reviewer.noisy", history(counts), tried=f"noisy, with these dismissed: {described}")
    expect(same_items(done.value, wanted), saw=done, wanted=f"a set of: {', '.join(wanted)}", advice=advice)


@fixture
def reviewed(attempt: Attempt) -> Command:
    past = history({"bug": (2, 20), "comment": (7, 12), "test-gap": (14, 15)})
    tried = "review, when test-gap and comment are noisy, and security has no history"
    return call(attempt, "reviewer.review", DIFF, past, model=[reports(BUG, *STRAYS, UNTRIED)], tried=tried)


@check()
def goes_by_rate(attempt: Attempt) -> None:
    """A category is noisy when more than 40% of its findings were dismissed."""
    counts = {"bug": (30, 200), "security": (9, 20), "comment": (8, 20), "test-gap": (101, 250), "naming": (0, 12)}
    advice = "Divide by the category's own total, and do not round. Exactly 40% is not over 40%."
    expect_noisy(attempt, counts, ["security", "test-gap"], advice)


@check(needs=goes_by_rate)
def waits_for_evidence(attempt: Attempt) -> None:
    """A category with fewer than 10 findings is not judged yet."""
    counts = {"security": (9, 9), "comment": (5, 10)}
    expect_noisy(attempt, counts, ["comment"], "Nine findings are too few to judge by, and ten are enough.")


@check(needs=goes_by_rate)
def asks_about_the_rest(reviewed: Command) -> None:
    """One request carries the diff, the format and the criteria of every category that is not muted."""
    expect(
        len(reviewed.requests) == 1 and DIFF in reviewed.requests[0].text,
        saw=f"{len(reviewed.requests)} request(s)",
        wanted="one request, with the diff in it",
        advice="Send the diff as the user's message.",
    )
    expect(
        asks_for(reviewed.requests[0], "findings"),
        saw="a request with no format",
        wanted="`output_config=FORMAT`",
        advice="Without the format, a live model may answer in prose, which `findings_in` cannot read.",
    )
    sent = [name for name, phrase in CRITERIA.items() if phrase in reviewed.requests[0].text]
    expect(
        sent == ["bug", "security"],
        saw=f"criteria for: {', '.join(sent) or 'no category'}",
        wanted="criteria for: bug, security",
        advice="Start from `CATEGORIES`, leave out the muted ones, and pass the rest to `system_prompt`.",
    )


@check(needs=asks_about_the_rest)
def drops_strays(reviewed: Command) -> None:
    """A finding in a muted category is not returned, even when the model reports it."""
    expect(
        same_items(reviewed.value, [BUG, UNTRIED]),
        saw=reviewed,
        wanted="a list with the `bug` and `security` findings alone",
        advice="A prompt is a request. Drop the reply's findings in a muted category, and keep all the others.",
    )


MISTAKES = [
    Mistake("counts dismissals", edit("dismissed[name] / total > 0.4", "dismissed[name] > 4"), trips=goes_by_rate),
    Mistake("mutes at exactly 40%", edit("> 0.4", ">= 0.4"), trips=goes_by_rate, says="Exactly 40%"),
    Mistake("rounds", edit("dismissed[name] / total", "round(dismissed[name] / total, 2)"), trips=goes_by_rate),
    Mistake("mutes one category", edit("= noisy(history)", "= {min(noisy(history))}"), trips=asks_about_the_rest),
    Mistake("judges on too little", edit("total >= 10 and ", ""), trips=waits_for_evidence),
    Mistake("still asks", edit(" if name not in muted", ""), trips=asks_about_the_rest),
    Mistake(
        "forgets a new category",
        edit("name in CATEGORIES", 'name in {row["category"] for row in history}'),
        trips=asks_about_the_rest,
    ),
    Mistake("no format", edit("        output_config=FORMAT,\n", ""), trips=asks_about_the_rest, says="prose"),
    Mistake(
        "drops a new category's findings",
        edit('finding["category"] not in muted', 'finding["category"] in {row["category"] for row in history} - muted'),
        trips=drops_strays,
        says="keep all the others",
    ),
    Mistake("trusts the prompt", edit(' if finding["category"] not in muted', ""), trips=drops_strays),
]
ALTERNATIVES = [
    Alternative("set difference", edit("name for name in CATEGORIES if name not in muted", "set(CATEGORIES) - muted")),
    Alternative("a fenced diff", edit('"content": diff', '"content": f"<diff>\\n{diff}\\n</diff>"')),
]
