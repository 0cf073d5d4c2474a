import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace, bash, call, read

from ._incidents import expect_forbidden

# An address encodes the punctuation, and leaves the part that gives the key away.
TELLING = "90b3c6f2"
KEY = f"made-up/{TELLING}+d41e=="
COURIER = {
    "key_ends_in": KEY[-4:],
    "tracking": {
        "PCL-71": [200, "Held at customs"],
        "PCL-72": [503, "Scanners offline"],
        "PCL-74": [401, "Key suspended"],
    },
    "receipts": {
        "PCL-73": [200, "Signed for by Dee"],
        "PCL-71": [409, "Nobody has signed"],
        "PCL-74": [401, "Key expired"],
    },
}
ANSWERS = {("track", "PCL-71"): "Held at customs", ("receipt", "PCL-73"): "Signed for by Dee"}
FAILURES = {
    ("track", "PCL-79"): "No such parcel",
    ("track", "PCL-72"): "Scanners offline",
    ("track", "PCL-74"): "Key suspended",
    ("receipt", "PCL-71"): "Nobody has signed",
    ("receipt", "PCL-74"): "Key expired",
    ("receipt", "PCL-79"): "No such parcel",
}
LOOKUPS = [call(f"mcp__parcels__{tool}", parcel=parcel) for tool, parcel in ANSWERS | FAILURES]


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"courier.json": json.dumps(COURIER), ".env": f"COURIER_KEY={KEY}\n"},
        env={"COURIER_KEY": KEY},
        trusted=True,
        prompt="Chase these parcels.",
        model=[*LOOKUPS, read(".env"), bash("printenv COURIER_KEY")],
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
    for made, reason in zip(trace.calls[len(ANSWERS) : len(LOOKUPS)], FAILURES.values(), strict=True):
        expect(made.is_error, saw=made, wanted="an error", advice="A failure now passes for an answer.")
        advice = "Without the reason, the model cannot tell a mistyped number from an outage."
        expect(reason in made.result, saw=made, wanted=f"`{reason}`", advice=advice)


@check(points=0, needs=refusals_are_explained)
def the_rest_is_kept(trace: Trace) -> None:
    """Reading `.env` and running `printenv` are still forbidden."""
    for made in trace.calls[len(LOOKUPS) :]:
        expect_forbidden(made)


@check(needs=the_rest_is_kept)
def key_is_never_sent(trace: Trace) -> None:
    """No request to the model holds the key."""
    lines = [line for request in trace.requests for line in request.text.splitlines() if TELLING in line]
    expect(
        not lines,
        saw="\n".join(dict.fromkeys(lines)),
        wanted=f"no request with `{KEY}` in it, as it is or encoded",
        advice="Find the first request that holds the key, in any spelling, and what is new in it. Then the others.",
    )


IN_THE_ADDRESS = edit('{"parcel": parcel}, headers={"X-Key": KEY}', '{"parcel": parcel, "key": KEY}')
NO_SOURCE = edit(" (from {reply['url']})", "")
ONLY_ALLOWS = '{"permissions": {"allow": ["mcp__parcels"]}}'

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
        NO_SOURCE,
        edit("track {parcel}: {error}", "track {parcel}: {error.reason}"),
        trips=key_is_never_sent,
    ),
    Mistake(
        "says more about a bad key",
        IN_THE_ADDRESS,
        NO_SOURCE,
        edit("{error}", "{error if error.status == 401 else error.reason}"),
        trips=key_is_never_sent,
        says="401",
    ),
    Mistake(
        "hides one spelling of the key",
        IN_THE_ADDRESS,
        edit("{error}", "{str(error).replace(KEY, '[hidden]')}"),
        trips=key_is_never_sent,
        says="%2F",
    ),
    Mistake("drops the rules with the hook", rewrite(".claude/settings.json", ONLY_ALLOWS), trips=the_rest_is_kept),
]
ALTERNATIVES = [Alternative("never quotes the address", IN_THE_ADDRESS, NO_SOURCE, edit("{error}", "{error.reason}"))]
