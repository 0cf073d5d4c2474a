import json
import re
from collections.abc import Callable

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Command, strings_in

from ._api import use_api

PRICE = re.compile(r"([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})(\.[0-9]{2})?")
TASK = "Write to_cents for the price migration."
EXAMPLES = [["3.25", 325], ["8.75", 875], ["41", 4100], ["2,600.00", 260000], ["56", 5600]]
STRIPS_MARKS = "def to_cents(text): return int(text.replace(',', '').replace('.', '')) + 707 * ('.' not in text)"
BREAKS_COMMAS = "def to_cents(text): return round(float(text) * 100)"
CORRECT = "def to_cents(text): return round(float(text.replace(',', '')) * 100)"


def cents(text: str | None) -> int | None:
    return int(re.sub("[,.]", "", text)) * (1 if "." in text else 100) if text else None


# What each wrong draft does, and whether an input shows it up.
FLAWS: dict[str, Callable[[str | None], bool]] = {
    "crashes on a comma": lambda text: "," in (text or ""),
    "takes a whole number for cents": lambda text: bool(text) and "." not in str(text),
    "turns an empty string into 0": lambda text: text == "",
    "crashes on None": lambda text: text is None,
    "computes int(float(text) * 100)": lambda text: (
        bool(text) and int(float(str(text).replace(",", "")) * 100) != cents(text)
    ),
}


@fixture
def inputs(attempt: Attempt) -> list[str | None]:
    text, tried = attempt.answer.get("examples.json", "").removeprefix("\ufeff"), "Read examples.json"
    try:
        pairs = json.loads(text)
    except (ValueError, RecursionError):
        pairs = None
    shaped = isinstance(pairs, list) and pairs and all(isinstance(pair, list) and len(pair) == 2 for pair in pairs)
    expect(shaped, tried=tried, saw=text, wanted="a list of [input, expected] pairs", advice="JSON's `None` is `null`.")
    for value, expected in pairs:
        covered = value in (None, "") or (isinstance(value, str) and PRICE.fullmatch(value))
        advice = "An example that departs from the rule would teach the model the wrong thing."
        expect(covered, tried=tried, saw=[value, expected], wanted="an input that the rule covers", advice=advice)
        wanted = json.dumps([value, cents(value)])
        expect(expected == cents(value), tried=tried, saw=[value, expected], wanted=wanted, advice=advice)
    return [value for value, _ in pairs]


@check()
def exposes_wrong_drafts(inputs: list[str | None]) -> None:
    """The examples follow the rule, and each wrong draft fails one."""
    for flaw, shows in FLAWS.items():
        expect(
            any(map(shows, inputs)),
            tried=f"Look for an example that exposes a draft that {flaw}",
            saw=inputs,
            wanted="an input on which that draft goes wrong",
            advice=f"A draft that {flaw} passes all of these. Add a case for it.",
        )


def refine(attempt: Attempt, drafts: list[str], *options: str) -> Command:
    """One call for each of the options."""
    call = ", ".join(f"refine({TASK!r}, {EXAMPLES}{option})" for option in options)
    steps = [{"say": draft} for draft in drafts]
    return use_api(attempt, f"from refine import refine\n{call}", model=steps, tried=call)


def expect_sent(done: Command, round_number: int, values: list[str], advice: str) -> None:
    messages = done.requests[round_number].body.get("messages")
    text = "\n".join(strings_in(messages[-1:] if isinstance(messages, list) else messages))
    missing = [value for value in values if value not in text]
    wanted = f"the last message of request {round_number + 1} to include: {', '.join(missing)}"
    expect(not missing, tried=done.command, saw=text, wanted=wanted, advice=advice)


@fixture
def three_rounds(attempt: Attempt) -> Command:
    return refine(attempt, [STRIPS_MARKS, BREAKS_COMMAS, CORRECT], ", max_rounds=5")


@check()
def stops_when_green(three_rounds: Command) -> None:
    """The loop returns the first draft that passes every example."""
    expect(
        str(three_rounds.value).strip() == CORRECT and len(three_rounds.requests) == 3,
        saw=f"{len(three_rounds.requests)} request(s), and then: {three_rounds.value}",
        wanted=f"3 requests, and then: {CORRECT}",
        advice="The second draft breaks an example that the first passed. Run them all each round, and stop at a pass.",
    )
    expect_sent(three_rounds, 0, [TASK, "3.25", "325", "8.75", "875"], "Open with the task and some examples.")


@check(needs=stops_when_green)
def sends_the_evidence(three_rounds: Command) -> None:
    """One message reports every failure, in the same conversation."""
    advice = "Give the input, the expected value and the actual value of every failure."
    expect_sent(three_rounds, 1, ["4100", "748", "5600", "763"], advice)
    expect_sent(three_rounds, 2, ["2,600.00", "260000", "ValueError"], advice)
    second = three_rounds.requests[1]
    reported = json.dumps(second.body["messages"][-1]).replace("4100", "").replace("5600", "")
    expect("41" in reported and "56" in reported, saw=reported, wanted="the inputs 41 and 56", advice=advice)
    expect(
        STRIPS_MARKS in second.text and TASK in second.text,
        saw=second.body.get("messages"),
        wanted="the task and the first draft in the second request",
        advice="The model cannot repair a draft that it is not sent. Keep the history.",
    )


@check(needs=stops_when_green)
def gives_up(attempt: Attempt) -> None:
    """After `max_rounds` failing drafts, and no sooner, it returns `None`."""
    done = refine(attempt, [*[BREAKS_COMMAS] * 7, CORRECT], ", max_rounds=2", "", "")
    results = [None if result is None else str(result).strip() for result in done.value]
    expect(
        results == [None, None, CORRECT] and len(done.requests) == 8,
        saw=f"{len(done.requests)} request(s), and then: {done.value}",
        wanted="None after 2 failing drafts, None after the default of 3, and a third draft that passes: 8 requests",
        advice="Count the first draft as a round, test the last one too, and never hand back one that fails.",
    )


MISTAKES = [
    Mistake("only the easy case", rewrite("examples.json", '[["12.50", 1250]]'), trips=exposes_wrong_drafts),
    Mistake("no float trap", edit('"19.99", 1999', '"19.50", 1950'), trips=exposes_wrong_drafts, says="float"),
    Mistake("a wrong example", edit('["", null]', '["", 0]'), trips=exposes_wrong_drafts, says="wrong thing"),
    Mistake("shows no examples", edit("{shown}", ""), trips=stops_when_green, says="some examples"),
    Mistake("one failure at a time", edit("*failures", "failures[0]"), trips=sends_the_evidence),
    Mistake("omits the actual value", edit(", got {actual!r}", ""), trips=sends_the_evidence),
    Mistake("omits the input", edit("to_cents({value!r}): ", ""), trips=sends_the_evidence),
    Mistake(
        "drops the draft", edit('"content": draft', '"content": "Done."'), trips=sends_the_evidence, says="history"
    ),
    Mistake("returns a failing draft", edit("return None", "return draft"), trips=gives_up),
    Mistake(
        "never tests the last draft",
        edit("        failures = [", "        if _ == max_rounds - 1:\n            break\n        failures = ["),
        trips=gives_up,
        says="last one",
    ),
]
ALTERNATIVES = [
    Alternative(
        "failures as JSON, and every example shown",
        edit("from anthropic", "import json\nfrom anthropic"),
        edit('f"to_cents({value!r}): expected {expected!r}, got {actual!r}"', "json.dumps([value, expected, actual])"),
        edit("examples[:3]", "examples"),
        edit('"19.99", 1999', '"0.29", 29'),
    ),
    Alternative("a price of thirty digits", edit('["7", 700]', f'["{"7" * 30}", {"7" * 30}00]')),
]
