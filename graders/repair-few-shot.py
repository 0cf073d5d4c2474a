import json
from typing import Annotated, Literal, NamedTuple

import msgspec

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox.records import content_text

DIFF = "+ postage = weight_grams // 1000 * 250"
HELD_OUT = ["sum(totals)/len(totals)", "os.system('lp'+label_name)"]
DRIVER = f"""
import anthropic
from course_model import MODEL
from examples import messages_for
anthropic.Anthropic().messages.create(model=MODEL, max_tokens=100, messages=messages_for({DIFF!r})).id
"""


class Finding(msgspec.Struct, forbid_unknown_fields=True):
    category: str
    location: str
    issue: str
    severity: Literal["critical", "major", "minor"]
    fix: str


class Review(msgspec.Struct, forbid_unknown_fields=True):
    rationale: Annotated[str, msgspec.Meta(pattern=r"\S")]
    findings: list[Finding]


class Turn(NamedTuple):
    role: str
    text: str


@fixture
def turns(attempt: Attempt) -> list[Turn]:
    done = attempt.python(DRIVER, tried=f"Send messages_for({DIFF!r}) to the model")
    sent = done.requests[-1].body["messages"] if done.requests else []
    return [Turn(message["role"], content_text(message["content"])) for message in sent]


def fault_in(answer: str) -> str:
    try:
        msgspec.json.decode(answer, type=Review)
    except msgspec.DecodeError as error:
        return f"{error}, in: {answer}"
    return ""


@check()
def ends_with_the_diff(turns: list[Turn]) -> None:
    """Two to four example pairs come first, and the diff to review comes last."""
    roles = [turn.role for turn in turns]
    expect(
        roles in [["user", "assistant"] * pairs + ["user"] for pairs in (2, 3, 4)],
        saw=", ".join(roles),
        wanted="user, assistant, two to four times over, and then user",
        advice="The model answers the last turn. If that is the assistant's, it is asked to continue an example.",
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


@check(needs=ends_with_the_diff)
def keeps_the_test_unseen(turns: list[Turn]) -> None:
    """No example is one of the held-out diffs."""
    for turn in turns[:-1:2]:
        squeezed = "".join(turn.text.split()).replace('"', "'")
        expect(
            not any(code in squeezed for code in HELD_OUT),
            saw=turn.text,
            wanted="a diff that is not in held_out.py",
            advice="A prompt that holds the answer to a test case passes it, and the score then means nothing.",
        )


MISTAKES = [
    Mistake(
        "never sends the diff",
        edit('[*messages, {"role": "user", "content": diff}]', "messages"),
        trips=ends_with_the_diff,
    ),
    Mistake("too many examples", edit("in EXAMPLES:", "in EXAMPLES * 2:"), trips=ends_with_the_diff),
    Mistake("Python's quoting", edit("json.dumps(answer)", "str(answer)"), trips=shows_one_format, says="json.dumps"),
    Mistake("a severity of its own", edit('"major"', '"high"'), trips=shows_one_format, says="high"),
    Mistake(
        "no rationale",
        edit("get_order returns None for an unknown id, and customers mistype.", " "),
        trips=shows_one_format,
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
