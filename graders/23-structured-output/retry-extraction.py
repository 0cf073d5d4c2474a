import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect
from archlab.sandbox import Command

from ._client_functions import Json, call, field

DOCUMENT = "Kiln and Co, for teapots and crates, payable on the third of November"
GOOD = {
    "po_number": "PO-5521",
    "due_date": "2026-11-03",
    "line_cents": [4100, 900],
    "stated_total_cents": 5000,
    "calculated_total_cents": 5000,
    "conflict_detected": False,
}
# No problem quotes a po_number, so finding one in a request shows that the extraction was sent back.
MISREAD = GOOD | {"po_number": "PO-5S21", "due_date": "3 Nov", "line_cents": [4100]}
BAD_DATE = GOOD | {"po_number": "PO-552I", "due_date": "3/11", "stated_total_cents": 5900, "conflict_detected": True}
NO_ORDER = GOOD | {"po_number": None}
CONFLICT = GOOD | {"stated_total_cents": 5900, "conflict_detected": True}


def records(fields: Json) -> Json:
    return {"say": "Reading it.", "call": "record_invoice", "input": fields}


def extract(attempt: Attempt, described: str, steps: list[Json], **keywords: int) -> Command:
    """After these steps the model gives a perfect answer, so a needless retry shows."""
    script = [*steps, records(GOOD) | {"repeat": True, "thinking": False}]
    return call(attempt, "extract.extract", DOCUMENT, model=script, tried=f"extract, when {described}", **keywords)


def expect_ending(done: Command, requests: int, status: str, invoice: Json | None, advice: str) -> None:
    expect(
        (len(done.requests), field(done.value, "status"), field(done.value, "invoice")) == (requests, status, invoice),
        saw=f"{len(done.requests)} request(s), then {json.dumps(done.value)}",
        wanted=f"{requests} request(s), then `{status}` with {'the last extraction' if invoice else 'no invoice'}",
        advice=advice,
    )


@check()
def accepts(attempt: Attempt) -> None:
    """A sound extraction is returned after one request."""
    done = extract(attempt, "the first extraction is sound", [])
    expect_ending(done, 1, "ok", GOOD, "Find the `tool_use` block, and return its `input` under `invoice`.")


@check(needs=accepts)
def retries_with_the_error(attempt: Attempt) -> None:
    """A retry carries the document, the failed extraction and each of its problems."""
    done = extract(attempt, "two extractions have problems", [records(MISREAD), records(BAD_DATE)])
    expect_ending(done, 3, "ok", GOOD, "Ask again while `problems` finds something, even if a conflict is flagged.")
    second, third = (request.text for request in done.requests[1:])
    sent = {
        "the document": DOCUMENT in second and DOCUMENT in third,
        "the failed extraction": "PO-5S21" in second,
        "the problem with the date": "3 Nov cannot be read" in second,
        "the problem with the sum": "the lines add up to 4100" in second,
        "the second extraction": "PO-552I" in third,
        "the second extraction's problem": "3/11 cannot be read" in third,
    }
    expect(
        all(sent.values()),
        saw=f"the retries lack: {', '.join(name for name, present in sent.items() if not present)}",
        wanted="the document, the extraction and every problem",
        advice="The model knows only what the request holds. Without the errors, a retry is another throw of the dice.",
    )


@check(needs=retries_with_the_error)
def gives_up(attempt: Attempt) -> None:
    """It stops after `max_attempts` requests."""
    steps = [records(MISREAD), records(MISREAD), records(BAD_DATE)]
    done = extract(attempt, "three extractions have problems", steps)
    expect_ending(done, 3, "failed", BAD_DATE, "The first request counts too. Keep the last extraction for a person.")
    done = extract(attempt, "max_attempts=1 and the extraction has problems", steps, max_attempts=1)
    expect_ending(done, 1, "failed", MISREAD, "Take the limit from the parameter.")


@check(needs=accepts)
def accepts_an_absence(attempt: Attempt) -> None:
    """A fact that the document lacks is reported, and not asked for again."""
    done = extract(attempt, "the document has no purchase order number", [records(NO_ORDER)])
    expect_ending(done, 1, "missing", NO_ORDER, "A retry cannot find what is not there. It can only invent it.")
    done = extract(
        attempt,
        "the number is absent and the date is malformed",
        [records(NO_ORDER | {"due_date": "3/11"}), records(NO_ORDER)],
    )
    expect_ending(done, 2, "missing", NO_ORDER, "Follow the table's order: repair what can be repaired first.")


@check(needs=accepts)
def passes_on_a_conflict(attempt: Attempt) -> None:
    """A document that contradicts itself is reported, with both totals intact."""
    for fields in (CONFLICT, CONFLICT | {"po_number": None}):
        done = extract(attempt, "the printed total is not the sum of the lines", [records(fields)])
        expect_ending(
            done, 1, "conflict", fields, "The extraction is right and the invoice is wrong. That comes first."
        )


@check(needs=retries_with_the_error)
def discards_the_unfinished(attempt: Attempt) -> None:
    """A reply that did not stop for `tool_use` is a failure."""
    steps = {
        "the model answers in prose": {"say": "This is a menu."},
        "the reply is cut off": records(GOOD) | {"stop_reason": "max_tokens"},
    }
    for described, step in steps.items():
        expect_ending(extract(attempt, described, [step]), 1, "failed", None, "Look at `stop_reason` before `content`.")
    done = extract(attempt, "a retry is answered in prose", [records(MISREAD), {"say": "I cannot read it."}])
    expect_ending(done, 2, "failed", None, "The table's first row holds for a retry too.")


APPEND = 'messages += [{"role": "assistant", "content": reply.content}, {"role": "user", "content": [result]}]'

MISTAKES = [
    Mistake("says only that it failed", edit('"\\n".join(found)', '"Invalid."'), trips=retries_with_the_error),
    Mistake("one problem at a time", edit('"\\n".join(found)', "found[0]"), trips=retries_with_the_error, says="sum"),
    Mistake(
        "drops the document", edit("messages +=", "messages ="), trips=retries_with_the_error, says="`messages` changed"
    ),
    Mistake(
        "a fresh prompt without the document",
        edit(APPEND, 'messages = [{"role": "user", "content": f"{fields} {found}"}]'),
        trips=retries_with_the_error,
        says="lack: the doc",
    ),
    Mistake(
        "a conflict before the problems",
        edit("if not found:", 'if not found or fields["conflict_detected"]:'),
        trips=retries_with_the_error,
        says="even if a conflict",
    ),
    Mistake("no tool_result", edit("[result]", "str(found)"), trips=retries_with_the_error, says="tool_result"),
    Mistake("one too many", edit("range(max_attempts)", "range(max_attempts + 1)"), trips=gives_up),
    Mistake(
        "insists on a number",
        edit("= problems(fields)", '= problems(fields) + ["Give po_number."] * (not fields["po_number"])'),
        trips=accepts_an_absence,
        says="invent",
    ),
    Mistake("ignores the conflict", edit('fields["conflict_detected"]', "False"), trips=passes_on_a_conflict),
    Mistake(
        "keeps a stale invoice",
        edit('"invoice": None', '"invoice": fields'),
        trips=discards_the_unfinished,
        says="retry too",
    ),
    Mistake("uses a cut-off call", edit('!= "tool_use"', '== "end_turn"'), trips=discards_the_unfinished),
]
ALTERNATIVES = [
    Alternative(
        "a fresh prompt for each retry",
        edit(
            APPEND,
            'messages = [{"role": "user", "content": f"{document}\\nYou wrote {fields}\\nProblems: {found}"}]',
        ),
    )
]
