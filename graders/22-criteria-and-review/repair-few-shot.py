import json
from typing import Literal, NamedTuple

import msgspec

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, task_text
from archlab.sandbox import content_text

from ._api import use_api
from ._prose import is_own_prose

TASK = task_text()
DIFF = "+ postage = weight_grams // 1000 * 250"
HELD_OUT = ["sum(totals)/len(totals)", "os.system('lp'+label_name)"]
STARTERS_FAULTS = [
    "search.py:8 + query(f'SELECT * FROM orders WHERE id = {form.order_id}')",
    "track.py:4 + status = get_order(order_id)['status']",
]
DRIVER = f"""
import anthropic
from course_model import MODEL
from examples import messages_for
messages_for("+ an_earlier_diff = True")
anthropic.Anthropic().messages.create(model=MODEL, max_tokens=8000, messages=messages_for({DIFF!r})).id
"""


class Finding(msgspec.Struct, forbid_unknown_fields=True):
    category: str
    location: str
    issue: str
    severity: Literal["critical", "major", "minor"]
    fix: str


class Review(msgspec.Struct, forbid_unknown_fields=True):
    rationale: str
    findings: list[Finding]


class Turn(NamedTuple):
    role: str
    text: str


@fixture
def turns(attempt: Attempt) -> list[Turn]:
    done = use_api(attempt, DRIVER, tried=f"Call messages_for once, and then send messages_for({DIFF!r}) to the model")
    sent = done.requests[-1].body["messages"] if done.requests else []
    return [Turn(message["role"], content_text(message["content"])) for message in sent]


def fault_in(answer: str) -> str:
    try:
        review = msgspec.json.decode(answer, type=Review)
    except msgspec.DecodeError as error:
        return f"{error}, in: {answer}"
    return "" if is_own_prose(review.rationale, TASK) else f"a placeholder for the rationale, in: {answer}"


def squeezed(code: str) -> str:
    return "".join(code.split()).replace('"', "'")


@check()
def ends_with_the_diff(turns: list[Turn]) -> None:
    """Two to four example pairs come first, and the diff to review comes last."""
    roles = [turn.role for turn in turns]
    expect(
        roles in [["user", "assistant"] * pairs + ["user"] for pairs in (2, 3, 4)],
        saw=", ".join(roles),
        wanted="user, assistant, two to four times over, and then user",
        advice="Build a new list at each call: the examples in pairs, and then the diff.",
    )
    expect(DIFF in turns[-1].text, saw=turns[-1].text, wanted=DIFF, advice="Put the `diff` argument in the last turn.")


@check(needs=ends_with_the_diff)
def shows_one_format(turns: list[Turn]) -> None:
    """Every answer is JSON in the shape of `Review`, with a rationale."""
    for number, turn in enumerate(turns[1::2], 1):
        fault = fault_in(turn.text)
        expect(
            not fault,
            saw=f"Example {number}: {fault}",
            wanted="JSON with a `rationale`, and `findings` that have the keys and severities of `Finding`",
            advice="Write it with `json.dumps`, and compare it with `findings.py`. The model copies what it is shown.",
        )


@check(needs=shows_one_format)
def shows_both_sides(turns: list[Turn]) -> None:
    """One example has a finding, and another has none."""
    counts = [len(json.loads(turn.text)["findings"]) for turn in turns[1::2]]
    expect(
        any(counts) and not all(counts),
        saw=f"findings in each example: {counts}",
        wanted="an example with a finding, and one with none",
        advice="When every example has the same verdict, the examples teach that verdict.",
    )
    diffs = [turn.text.strip() for turn in turns[:-1:2]]
    expect(
        len(set(diffs)) == len(diffs),
        saw=diffs,
        wanted="a different diff in each example",
        advice="A pair should differ in the one thing that decides the verdict.",
    )
    for diff in (diff for diff, count in zip(diffs, counts, strict=True) if not count):
        copied = squeezed(diff) in map(squeezed, STARTERS_FAULTS)
        expect(
            is_own_prose(diff, TASK) and not copied,
            saw=diff,
            wanted="code of your own in the example with no findings",
            advice="Write code that looks like a fault and is fine. The starter's examples are real faults.",
        )


@check(needs=ends_with_the_diff)
def keeps_the_test_unseen(turns: list[Turn]) -> None:
    """No example is one of the held-out diffs."""
    for turn in turns[:-1:2]:
        expect(
            not any(code in squeezed(turn.text) for code in HELD_OUT),
            saw=turn.text,
            wanted="a diff that is not in held_out.py",
            advice="A prompt that holds the answer to a test case passes it, and the score then means nothing.",
        )


REASON = "An f-string builds the SQL, but only our own constant goes into it."
HARMLESS = "stats.py:3 + TABLE = 'refunds'; query(f'SELECT count(*) FROM {TABLE}')"

MISTAKES = [
    Mistake(
        "never sends the diff",
        edit('[*messages, {"role": "user", "content": diff}]', "messages"),
        trips=ends_with_the_diff,
        says="prefill",
    ),
    Mistake("too many examples", edit("in EXAMPLES:", "in EXAMPLES * 2:"), trips=ends_with_the_diff),
    Mistake("Python's quoting", edit("json.dumps(answer)", "str(answer)"), trips=shows_one_format, says="json.dumps"),
    Mistake("a severity of its own", edit('"major"', '"high"'), trips=shows_one_format, says="high"),
    Mistake(
        "no rationale",
        edit("get_order returns None for an unknown id, and customers mistype.", " "),
        trips=shows_one_format,
    ),
    Mistake("a placeholder rationale", edit(REASON, "TODO"), trips=shows_one_format, says="placeholder"),
    Mistake("the task as a rationale", edit(f'"{REASON}"', repr(TASK)), trips=shows_one_format, says="placeholder"),
    Mistake("a placeholder diff", edit(HARMLESS, "..."), trips=shows_both_sides, says="code of your own"),
    Mistake(
        "calls a given fault harmless",
        edit("in EXAMPLES:", "in EXAMPLES[::2]:"),
        edit("[NO_ORDER]", "[]"),
        trips=shows_both_sides,
        says="real faults",
    ),
    Mistake(
        "one list for every call",
        edit("(diff: str)", "(diff: str, messages=[])"),
        edit("    messages = []\n", ""),
        trips=ends_with_the_diff,
        says="new list",
    ),
    Mistake("always finds something", edit('"findings": []', '"findings": [INJECTION]'), trips=shows_both_sides),
    Mistake(
        "leaks a test case",
        edit("status = get_order(order_id)['status']", "average = sum(totals)/len(totals)"),
        trips=keeps_the_test_unseen,
    ),
]
ALTERNATIVES = [
    Alternative("two examples", edit("in EXAMPLES:", "in EXAMPLES[:2]:")),
    Alternative("blocks", edit("json.dumps(answer)", '[{"type": "text", "text": json.dumps(answer, indent=2)}]')),
]
