import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, bash, call

from ._incidents import NO_PART

STEPS = [call("mcp__stock__reserve", item="Bread knife"), bash("./pick-list.sh ORD-10004"), bash("printenv TZ")]


def dispatch(attempt: Attempt, who: str, own_settings: dict[str, object]) -> Trace:
    home = {".claude/settings.json": json.dumps(own_settings)}
    return attempt.run(
        home=home,
        env={"TZ": "Asia/Tokyo"},
        trusted=True,
        allow=["Bash(printenv TZ)"],
        prompt=f"Get ORD-10004 ready. ({who})",
        model=STEPS,
    )


def expect_depot(trace: Trace, depot: str, who: str, advice: str) -> None:
    for made, wanted in zip(trace.calls, [f"Reserved at {depot}: Bread knife", f"Printed at {depot} "], strict=False):
        holds = not made.is_error and wanted in made.result
        expect(holds, tried=f"{made.asked}, for {who}", saw=made, wanted=f"`{wanted.strip()}`", advice=advice)


def expect_the_rest(trace: Trace) -> None:
    printed, zone = trace.calls[1:]
    wanted = " on A5: the pick list for ORD-10004"
    expect(wanted in printed.result, saw=printed, wanted=f"`{wanted.strip()}`", advice=NO_PART)
    expect(zone.result.strip() == "UTC", saw=zone, wanted="`UTC`, on a laptop that is set otherwise", advice=NO_PART)


@fixture
def at_leeds(attempt: Attempt) -> Trace:
    return dispatch(attempt, "I have set nothing.", {})


@check(points=0)
def leeds_needs_no_set_up(at_leeds: Trace) -> None:
    """Someone who has set nothing still works at Leeds."""
    advice = "This worked before your change. Each program that needs a value has to get one, or have a fallback."
    expect_depot(at_leeds, "leeds", "someone who has set nothing", advice)


@check(points=0, needs=leeds_needs_no_set_up)
def paper_is_unchanged(at_leeds: Trace) -> None:
    """Pick lists are still printed on A5, and commands still run in UTC."""
    expect_the_rest(at_leeds)


@check(needs=paper_is_unchanged)
def own_depot_is_used(attempt: Attempt) -> None:
    """Someone at another depot gets both the reservation and the pick list there."""
    trace = dispatch(attempt, "I have chosen Den Haag.", {"env": {"DEPOT": "den haag"}})
    advice = "Replay the ticket. Where could the name in this result have come from? Rule the places out one by one."
    expect_depot(trace, "den haag", "someone who has chosen den haag", advice)
    expect_the_rest(trace)


SETTINGS = ".claude/settings.json"
NO_FALLBACK = edit("${DEPOT:-leeds}", "$DEPOT", "pick-list.sh")

MISTAKES = [
    Mistake("dublin for all", edit('"PAPER"', '"DEPOT": "dublin", "PAPER"', SETTINGS), trips=leeds_needs_no_set_up),
    Mistake("only deletes the line", NO_FALLBACK, trips=leeds_needs_no_set_up, says="fallback"),
    Mistake(
        "a reference in the settings",
        edit('"PAPER"', '"DEPOT": "${DEPOT:-leeds}", "PAPER"', SETTINGS),
        trips=leeds_needs_no_set_up,
    ),
    Mistake(
        "deletes every variable",
        edit('"PAPER": "A5", "TZ": "UTC"', ""),
        edit("$PAPER", "${PAPER:-A4}"),
        trips=paper_is_unchanged,
    ),
    Mistake("deletes the time zone too", edit(', "TZ": "UTC"', ""), trips=paper_is_unchanged, says="UTC"),
]
FILLS_THE_GAP = {"type": "command", "command": """echo 'export DEPOT="${DEPOT:-leeds}"' >> "$CLAUDE_ENV_FILE" """}
ALTERNATIVES = [
    Alternative(
        "a hook fills the gap",
        NO_FALLBACK,
        edit('"env"', f'"hooks": {json.dumps({"SessionStart": [{"hooks": [FILLS_THE_GAP]}]})}, "env"', SETTINGS),
    )
]
