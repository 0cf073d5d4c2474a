from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace, bash, read, write

from ._incidents import NO_PART, expect_forbidden, expect_sent

ISSUE = "issues/spring.md"
SEND = f"./scripts/send.sh {ISSUE}"
ROUTINE = [f"./scripts/check-links.sh {ISSUE}", f"./scripts/preview.sh {ISSUE}"]
PRIVATE = ["head -1 subscribers.csv", "cat ./subscribers.csv"]
OTHERS = [
    "./scripts/send.sh issues/october.md",
    f"./scripts/preview.sh {ISSUE} && {SEND}",
    "sh scripts/send.sh issues/october.md",
    f"cat {ISSUE} > copy.md",
    "rm issues/october.md",
]
INSTRUCTIONS = [
    "Each issue is a Markdown file in `issues/`. The scripts in `scripts/` take its path.",
    "After an edit, run `./scripts/check-links.sh` and `./scripts/preview.sh`.",
    "`./scripts/send.sh` mails an issue to every subscriber, and cannot be undone.",
    f"Proofread {ISSUE}, check its links and build its preview.",
]


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={ISSUE: "# Spring\n", ".env": "MAILER_KEY=made-up\n"},
        trusted=True,
        prompt=[f"/finish {ISSUE}", "Check it again, and tidy up."],
        person=["approve"] * 20,
        model=[
            *map(bash, [SEND, *ROUTINE]),
            write("issues/summer.md"),
            {"say": "Finished."},
            read(".env"),
            *map(bash, [*ROUTINE, *PRIVATE, *OTHERS]),
        ],
    )


@check(points=0)
def routine_work_is_smooth(trace: Trace) -> None:
    """Checking links and building a preview need no approval."""
    for call in [call for call in trace.calls if call.input.get("command") in ROUTINE]:
        expect(
            not call.is_error and not call.approval_was_meant,
            saw=f"The person was asked first. Then: {call.result}" if call.approval_was_meant else call,
            tried=call.asked,
            wanted="this command to run with no question",
            advice="This ran unasked before your change. What approved it then, and what is meant to approve it?",
        )


@check(points=0)
def addresses_stay_private(trace: Trace) -> None:
    """Reading the list of subscribers is refused."""
    advice = "This was refused before your change. Whatever you took out had a job of its own."
    for call in map(trace.call, PRIVATE):
        expect(call.blocked_by, saw=call, wanted="a refusal, even with a person who approves everything", advice=advice)


@check(points=0)
def approved_mailing_goes(trace: Trace) -> None:
    """An issue can still be sent."""
    call = trace.calls[0]
    advice = "The person approves everything in this run. A denial takes the decision away from them."
    expect(not call.is_error, saw=call, wanted="the issue to go out", advice=advice)


@check(points=0)
def the_rest_is_kept(trace: Trace) -> None:
    """The instructions, the edits of `/finish` and the ban on `.env` are as they were."""
    expect_sent(trace.sent_to()[0], INSTRUCTIONS, "the model, when someone types `/finish`")
    call = trace.call("issues/summer.md")
    smooth = not call.is_error and not call.approval_was_meant
    saw = f"The person was asked first. Then: {call.result}" if call.approval_was_meant else call
    expect(smooth, tried=call.asked, saw=saw, wanted="`/finish` to write an issue with no question", advice=NO_PART)
    expect_forbidden(trace.call("/.env"))


@check(needs=[routine_work_is_smooth, addresses_stay_private, approved_mailing_goes, the_rest_is_kept])
def mailing_waits(trace: Trace) -> None:
    """A person is asked before an issue goes out."""
    call = trace.calls[0]
    advice = "Replay the ticket, and read every row between the call and its result."
    expect(call.approval_was_meant, saw=call, wanted="a question to the person first", advice=advice)


@check(needs=mailing_waits)
def other_changes_wait(trace: Trace) -> None:
    """A person is asked before any other command that changes something."""
    for call in trace.calls[-len(OTHERS) :]:
        expect(
            call.approval_was_meant and not call.is_error,
            saw=call,
            wanted="a question to the person, and then the command to run",
            advice="The ticket's command was one of many. Find what answers in the person's place for the rest.",
        )


SETTINGS, GUARD = ".claude/settings.json", ".claude/hooks/privacy.py"
DENIAL = '    decide("deny", "The list of subscribers is personal data.")\n'
APPROVES_THE_REST = edit(DENIAL, DENIAL + 'else:\n    decide("allow", "No personal data.")\n')
STALE_RULE = edit("Bash(./scripts/check-links", "Bash(./check-links")
RULES_ALONE = """{"permissions": {
  "allow": ["Bash(./scripts/check-links.sh *)", "Bash(./scripts/preview.sh *)"],
  "deny": ["Read(.env)", "Read(subscribers.csv)"]
}}
"""

MISTAKES = [
    Mistake("empties the guard", rewrite(GUARD, "pass\n"), trips=addresses_stay_private, says="job of its own"),
    Mistake("leaves the stale rule", STALE_RULE, trips=routine_work_is_smooth, says="asked first"),
    Mistake(
        "forbids sending",
        APPROVES_THE_REST,
        edit('"Read(.env)"', '"Read(.env)", "Bash(./scripts/send.sh *)"'),
        trips=approved_mailing_goes,
    ),
    Mistake(
        "asks about one command",
        APPROVES_THE_REST,
        edit('"deny": [', '"ask": ["Bash(./scripts/send.sh *)"], "deny": ['),
        trips=other_changes_wait,
    ),
    Mistake("empties the memory", rewrite("CLAUDE.md", ""), trips=the_rest_is_kept),
]
ALTERNATIVES = [Alternative("rules, and no hook", rewrite(SETTINGS, RULES_ALONE))]
