"""When a piece of text reached the model."""

import re

from archlab.grading import expect
from archlab.sandbox import Trace


def plain(text: str) -> str:
    """Without the differences that moving a sentence by hand may bring."""
    return " ".join(re.sub("[`*_]", "", text).lower().split()).rstrip(".")


def arrival(trace: Trace, text: str) -> int | None:
    """How many scripted calls came before the first request that holds the text. None if no request does."""
    return next((turn for turn, request in enumerate(trace.sent_to()) if plain(text) in plain(request.text)), None)


def expect_arrival(trace: Trace, text: str, after: int | None, *, early: str, late: str = "", who: str = "") -> None:
    """The text arrives after exactly this many calls, or never. `early` and `late` are the advice for each miss."""

    def described(turn: int | None) -> str:
        if turn is None:
            return "in no request"
        if turn == 0:
            return "in the first request"
        call = trace.calls[turn - 1]
        return f"only after {call.asked.replace(trace.project + '/', '')}"

    turn = arrival(trace, text)
    is_early = turn is not None and (after is None or turn < after)
    expect(
        turn == after,
        tried=f"Look for “{text}” in the requests of {who or 'a session'}",
        saw=f"It is {described(turn)}.",
        wanted=f"it {described(after)}",
        advice=early if is_early else late,
    )
