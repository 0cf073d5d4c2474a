import json
from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command, Sandbox, Step

from ._review import API_REFUSES, FLOAT, ONLY_PROSE, Finding, reports

REASONING = "Floats are close enough here."
FIRST_LINE, LAST_LINE = "+CURRENCY = 'EUR'", "+VAT_PERCENT = 19"
# Linux refuses a single argument of 128 KiB or more.
LARGE_DIFF = f"{FIRST_LINE}\n" + "+# padding padding padding padding\n" * 4200 + LAST_LINE
QUERY: Finding = {"file": "search.py", "function": "find", "line": 3, "rule": "sql", "message": "Formats its input."}
REWORDED = FLOAT | {"line": 22, "message": "This can lose a cent."}
NEIGHBOURS = [FLOAT | {"file": "quotes.py"}, FLOAT | {"function": "remove_vat"}, FLOAT | {"rule": "tests"}]


class Push(NamedTuple):
    done: Command
    comments: object

    @property
    def sent(self) -> str:
        return "\n".join(request.text for request in self.done.requests)


def push(box: Sandbox, step: Step) -> Push:
    done = box.shell("python review_job.py", model=[step])
    text = box.read("comments.json") or "[]"
    try:
        return Push(done, json.loads(text))
    except (ValueError, RecursionError):
        return Push(done, text)


def after_earlier_comments(attempt: Attempt, step: Step, diff: str = LAST_LINE) -> Push:
    with attempt.sandbox({"comments.json": json.dumps([FLOAT, QUERY]), "change.diff": diff}) as box:
        return push(box, step)


def expect_comments(run: Push, wanted: list[Finding], when: str, advice: str) -> None:
    expect(run.done.exit_code == 0, saw=run.done, wanted=f"exit code 0 when {when}", advice="A review took place.")
    posted = run.comments if isinstance(run.comments, list) else []
    expect(
        len(posted) == len(wanted) and all(finding in posted for finding in wanted),
        tried=f"python review_job.py, when {when}",
        saw=run.comments,
        wanted=f"these comments: {json.dumps(wanted)}",
        advice=advice,
    )


def expect_sent(run: Push, text: str, advice: str) -> None:
    wanted = f"a request that contains: {text}"
    expect(text in run.sent, tried="python review_job.py", saw="no such request", wanted=wanted, advice=advice)


@fixture
def first_push(attempt: Attempt) -> Push:
    box = attempt.sandbox({"change.diff": LAST_LINE})
    box.claude(prompt="Add VAT.", model=[{"say": REASONING}])
    return push(box, reports(FLOAT, QUERY))


@check()
def posts_findings(first_push: Push) -> None:
    """The first run reviews the diff, and posts its findings."""
    expect_comments(first_push, [FLOAT, QUERY], "the model reports two findings", "Post each in `structured_output`.")
    expect_sent(first_push, LAST_LINE, "Send the text of `pull_request.diff()`.")


@check(needs=posts_findings)
def reviews_independently(first_push: Push) -> None:
    """The reviewer has the standards, and not the author's conversation."""
    expect_sent(first_push, "whole cents", "`--bare` skips `CLAUDE.md`. Leave it out, or pass the file yourself.")
    expect(
        REASONING not in first_push.sent,
        tried="python review_job.py, after the author's session in the same folder",
        saw=f"the author's words in the request: {REASONING}",
        wanted="a new session",
        advice="`--continue` and `--resume` bring the history along, even into a fork.",
    )


@check(needs=posts_findings)
def never_repeats(attempt: Attempt) -> None:
    """A later run is sent the earlier comments, and posts only what is new."""
    run = after_earlier_comments(attempt, reports(REWORDED, *NEIGHBOURS, NEIGHBOURS[0] | {"line": 15}))
    for comment in (FLOAT, QUERY):
        expect_sent(run, comment["message"], "Send `pull_request.comments()` to the model too.")
    when = "the model rewords an old finding, reports three new ones, and repeats one of those"
    if isinstance(run.comments, list) and len(run.comments) == 5:
        # Either report of the repeated finding may be the one that is kept.
        kept = [NEIGHBOURS[0] if each == NEIGHBOURS[0] | {"line": 15} else each for each in run.comments]
        run = Push(run.done, kept)
    advice = "Compare the file, the function and the rule, and nothing else. Remember what this run has posted too."
    expect_comments(run, [FLOAT, QUERY, *NEIGHBOURS], when, advice)


@check(needs=posts_findings)
def takes_a_large_diff(attempt: Attempt) -> None:
    """A clean review of a large diff succeeds, and posts nothing."""
    run = after_earlier_comments(attempt, reports(), LARGE_DIFF)
    for line in (FIRST_LINE, LAST_LINE):
        expect_sent(run, line, "The whole diff has to arrive. Send it on standard input, not as an argument.")
    expect_comments(run, [FLOAT, QUERY], "the model finds nothing", "With no findings there is nothing to post.")


@check(needs=posts_findings)
def fails_without_a_review(attempt: Attempt) -> None:
    """With no review, the job fails and posts nothing."""
    for when, step in {"the API refuses": API_REFUSES, "the model answers only in prose": ONLY_PROSE}.items():
        run = after_earlier_comments(attempt, step)
        expect(
            run.done.exit_code != 0 and run.comments == [FLOAT, QUERY],
            tried=f"python review_job.py, when {when}",
            saw=f"exit code {run.done.exit_code}, and these comments: {run.comments}",
            wanted="an exit code other than 0, and the two earlier comments",
            advice="A missing `structured_output` is not an empty list of findings.",
        )


TURNS = '"--max-turns", "20"'

MISTAKES = [
    Mistake("continues the author", edit(TURNS, '"--continue"'), trips=reviews_independently, says="history"),
    Mistake("bare, without the standards", edit(TURNS, '"--bare"'), trips=reviews_independently, says="skips"),
    Mistake("hides earlier comments", edit("{json.dumps(earlier)}", ""), trips=never_repeats, says="model too"),
    Mistake("keys on the line", edit('finding["function"]', 'finding["line"]'), trips=never_repeats),
    Mistake("keys on the message", edit('finding["rule"]', 'finding["message"]'), trips=never_repeats),
    Mistake("one comment a function", edit(', finding["rule"]', ""), trips=never_repeats),
    Mistake("repeats within a run", edit("        posted.add(identity(finding))\n", ""), trips=never_repeats),
    Mistake("cuts the diff short", edit("input=material", "input=material[:100_000]"), trips=takes_a_large_diff),
    Mistake(
        "takes silence for a clean review",
        edit('.get("structured_output")', '.get("structured_output", {"findings": []})'),
        trips=fails_without_a_review,
    ),
    Mistake(
        "keeps the diff's end",
        edit("input=material", "input=material[-100_000:]"),
        trips=takes_a_large_diff,
        says="whole diff",
    ),
]
ALTERNATIVES = [
    Alternative("bare, with the standards", edit(TURNS, '"--bare", "--append-system-prompt-file", "CLAUDE.md"')),
    Alternative("keeps the last of two reports", edit('in review["findings"]', 'in reversed(review["findings"])')),
]
