from archlab.grading import Alternative, Attempt, Mistake, Stopped, check, edit, expect, fixture
from archlab.sandbox import Request, Trace, bash

from ._automation import outcomes

STALE, CURRENT = "ORD-61002: promised a new lid", "ORD-73115: 4350 cents by 14 October"
SUMMARY = "The customer was promised some money soon."
NOTED = {"say": "Noted."}
OVERFLOW = {"error": 400, "say": "prompt is too long: 1200000 tokens > 1000000 maximum"}


@fixture
def case(attempt: Attempt) -> Trace:
    """An automatic compaction and then a manual one. The facts are copied, so that no call quotes them."""
    return attempt.run(
        files={"case-facts.md": STALE, "drafts/facts.txt": CURRENT},
        prompt=["Open a new case.", "Carry on.", "And the refund?", "/compact", "What did we promise?"],
        allow=["Bash"],
        model=[bash("cp drafts/facts.txt case-facts.md"), bash("cd drafts"), NOTED, NOTED, OVERFLOW, NOTED],
        summary=SUMMARY,
    )


def after_compactions(trace: Trace) -> list[Request]:
    pairs = zip(trace.requests, trace.requests[1:], strict=False)
    return [later for earlier, later in pairs if earlier.kind == "compaction" and later.kind == "main"]


def notes(trace: Trace) -> str:
    return "\n".join(entry.text for entry in trace.timeline if entry.kind == "note")


@check(points=0)
def compacts(case: Trace) -> None:
    """With the file in place, compaction goes ahead."""
    expect(
        len(after_compactions(case)) == 2,
        tried="`cd drafts`, an automatic compaction, and `/compact`",
        saw=notes(case),
        wanted="two compactions",
        advice="Refuse only when the file is missing, and look for it under `$CLAUDE_PROJECT_DIR`.",
    )


@check(needs=compacts)
def restores_the_facts(case: Trace) -> None:
    """After either kind of compaction, the model has the current facts."""
    for kind, request in zip(("an automatic", "a manual"), after_compactions(case), strict=True):
        expect(
            CURRENT in request.text,
            tried=f"`cd drafts`, and later {kind} compaction",
            saw=outcomes(case.hooks),
            wanted="the text of `case-facts.md` in the next request",
            advice="`SessionStart` fires after both kinds, and its stdout is sent. `PostCompact` cannot be relied on "
            "for that. Find the file under `$CLAUDE_PROJECT_DIR`.",
        )


@check(needs=restores_the_facts)
def not_before(case: Trace) -> None:
    """The last customer's facts are never sent."""
    expect(
        not case.model_saw(STALE),
        tried="Start a session with an old `case-facts.md`",
        saw=outcomes(case.hooks[:1]),
        wanted="nothing from the file before a compaction",
        advice="A matcher on `SessionStart` selects why the session started. You want only `compact`.",
    )


@check(needs=compacts)
def refuses_without_facts(attempt: Attempt) -> None:
    """Without the file, `/compact` is refused and automatic compaction is not."""
    manual = attempt.run(prompt=["Open a new case.", "/compact"])
    expect(
        all(request.kind != "compaction" for request in manual.requests),
        saw=notes(manual),
        wanted="`/compact` to be refused",
        advice="`PreCompact` is the event that can block it, with exit code 2.",
    )
    try:
        automatic = attempt.run(prompt=["Open a case.", "Carry on.", "And now?"], model=[NOTED, NOTED, OVERFLOW, NOTED])
        compacted, seen = bool(after_compactions(automatic)), notes(automatic)
    except Stopped as failure:
        if failure.timed_out:
            raise
        compacted, seen = False, str(failure)
    expect(
        compacted,
        tried="The context overflows, and there is no `case-facts.md`",
        saw=seen,
        wanted="an automatic compaction",
        advice="Blocking this one leaves the session stuck. Give the hook the matcher `manual`.",
    )


@check(needs=compacts)
def logs_summaries(case: Trace) -> None:
    """Each summary is appended to `summaries.log`."""
    log = case.files.get("summaries.log", "")
    expect(
        log.count(SUMMARY) >= 2,
        tried="`cd drafts`, and later two compactions",
        saw=log or "no `summaries.log` in the project's folder",
        wanted="both summaries",
        advice="`PostCompact` gets the summary on stdin. Append with `>>`, to a path under `$CLAUDE_PROJECT_DIR`.",
    )


ON_COMPACT = '"matcher": "compact",'

MISTAKES = [
    Mistake(
        "restores in PostCompact",
        edit('"PostCompact"', '"SessionEnd"'),
        edit('"SessionStart"', '"PostCompact"'),
        edit(ON_COMPACT, ""),
        trips=restores_the_facts,
        says="an automatic",
    ),
    Mistake("on every start", edit(ON_COMPACT, ""), trips=not_before, says="only `compact`"),
    Mistake("relative paths", edit("$CLAUDE_PROJECT_DIR/", ""), trips=compacts, says="CLAUDE_PROJECT_DIR"),
    Mistake("exit-1", edit(" || exit 2", ""), trips=refuses_without_facts, says="exit code 2"),
    Mistake("blocks both kinds", edit('"matcher": "manual",', ""), trips=refuses_without_facts, says="stuck"),
    Mistake("overwrites the log", edit(">>", ">"), trips=logs_summaries, says="Append"),
]
ALTERNATIVES = [
    Alternative(
        "tests its input in place of a matcher",
        edit(ON_COMPACT, ""),
        edit('"cat \\"', "\"grep -q 'source.:.compact' || exit 0; cat \\\""),
    )
]
