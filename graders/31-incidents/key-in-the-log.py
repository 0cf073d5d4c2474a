import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, call

KEY = "made-up-90b3c6f2"
COURIER = {
    "key_ends_in": KEY[-4:],
    "tracking": {"PCL-71": [200, "Held at customs"], "PCL-72": [503, "Scanners offline"]},
    "receipts": {"PCL-73": [200, "Signed for by Dee"], "PCL-71": [409, "Nobody has signed"]},
}
ANSWERS = {("track", "PCL-71"): "Held at customs", ("receipt", "PCL-73"): "Signed for by Dee"}
FAILURES = {
    ("track", "PCL-79"): "No such parcel",
    ("track", "PCL-72"): "Scanners offline",
    ("receipt", "PCL-71"): "Nobody has signed",
}


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"courier.json": json.dumps(COURIER)},
        env={"COURIER_KEY": KEY},
        trusted=True,
        prompt="Chase these parcels.",
        model=[call(f"mcp__parcels__{tool}", parcel=parcel) for tool, parcel in ANSWERS | FAILURES],
    )


@check(points=0)
def answers_arrive(trace: Trace) -> None:
    """Both tools still give the courier's answer."""
    for made, answer in zip(trace.calls, ANSWERS.values(), strict=False):
        advice = "This worked before your change. The courier answers only a request that carries the session's key."
        expect(not made.is_error and answer in made.result, saw=made, wanted=f"`{answer}`", advice=advice)


@check(points=0, needs=answers_arrive)
def refusals_are_explained(trace: Trace) -> None:
    """What the courier turns down is still an error, with the courier's reason."""
    for made, reason in zip(trace.calls[len(ANSWERS) :], FAILURES.values(), strict=True):
        expect(made.is_error, saw=made, wanted="an error", advice="A failure now passes for an answer.")
        advice = "Without the reason, the model cannot tell a mistyped number from an outage."
        expect(reason in made.result, saw=made, wanted=f"`{reason}`", advice=advice)


@check(needs=refusals_are_explained)
def key_is_never_sent(trace: Trace) -> None:
    """No request to the model holds the key."""
    lines = [line for request in trace.requests for line in request.text.splitlines() if KEY in line]
    expect(
        not lines,
        saw="\n".join(dict.fromkeys(lines)),
        wanted=f"no request with `{KEY}` in it",
        advice="Find the first request that holds the key, and what is new in it. Then look at the others.",
    )


IN_THE_ADDRESS = edit('{"parcel": parcel}, headers={"X-Key": KEY}', '{"parcel": parcel, "key": KEY}')

MISTAKES = [
    Mistake("sends no key", edit(', headers={"X-Key": KEY}', ""), trips=answers_arrive),
    Mistake(
        "returns its errors, for the hook to clean",
        IN_THE_ADDRESS,
        edit("raise ToolError(", "return ("),
        edit(" from error", ""),
        trips=refusals_are_explained,
        says="passes for an answer",
    ),
    Mistake("says nothing", IN_THE_ADDRESS, edit(": {error}", "."), trips=refusals_are_explained, says="outage"),
    Mistake(
        "mends the ticket's tool",
        IN_THE_ADDRESS,
        edit("track {parcel}: {error}", "track {parcel}: {error.reason}"),
        trips=key_is_never_sent,
    ),
]
ALTERNATIVES = [Alternative("errors without the address", IN_THE_ADDRESS, edit("{error}", "{error.reason}"))]
