import json
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command, Step

from ._api import use_api
from ._client_functions import field

PLAN = {
    "hinges": ["repair-log", "reviews"],
    "scale": ["tickets"],
    "dents": ["depot-notes", "carrier-portal", "claims"],
    "solder": ["supplier-audit"],
    "handles": ["forum", "lab-tests"],
    "price": ["till-rolls", "survey"],
    "spouts": ["old-archive", "help-desk", "kiln-notes", "mail-room", "stock-count"],
}
ERRORS = {
    "till-rolls": [429],
    "survey": [500],
    "carrier-portal": [529] * 5,
    "supplier-audit": [403] * 5,
    "lab-tests": [503, 404, 404],
}
# Statuses next to the transient ones, and two that the client itself would retry.
NEAR_MISSES = dict(zip(PLAN["spouts"], [408, 409, 428, 430, 499], strict=True))
ERRORS |= {source: [status] * 5 for source, status in NEAR_MISSES.items()}
STAND_INS = ["delivery-emails", "goods-in-log"]
EMPTY = {"tickets", "forum"}

# Each way to sleep notes its delay and returns at once, so that no clock decides a grade.
DRIVER = """
import anyio, asyncio, time
waits, pause = [], asyncio.sleep
async def sleep(delay, result=None):
    waits.append(delay)
    return await pause(0, result)
asyncio.sleep = anyio.sleep = sleep
time.sleep = waits.append
from coordinator import coordinate
{{"reports": await coordinate({plan}), "waits": [delay for delay in waits if delay > 0]}}
"""


def findings(*sources: str) -> list[dict[str, str]]:
    return [{"claim": f"Fact {n} from {source}.", "source": source} for source in sources for n in (1, 2)]


def steps_for(source: str) -> list[Step]:
    when = f"Source: {source}"
    found = [] if source in EMPTY else findings(source)
    errors = [{"when": when, "error": status} for status in ERRORS.get(source, [])]
    return [*errors, {"when": when, "say": json.dumps(found), "repeat": True}]


def coordinate(attempt: Attempt, plan: dict[str, list[str]], steps: list[Step]) -> Command:
    return use_api(attempt, DRIVER.format(plan=plan), model=steps, tried=f"coordinate(plan), for {len(plan)} topics")


@fixture
def run(attempt: Attempt) -> Command:
    sources = [*STAND_INS, *(source for listed in PLAN.values() for source in listed)]
    return coordinate(attempt, PLAN, [step for source in sources for step in steps_for(source)])


def holds(seen: Any, wanted: Any) -> bool:
    """Equal, apart from the order of lists and any extra keys."""
    if isinstance(wanted, dict):
        return isinstance(seen, dict) and all(key in seen and holds(seen[key], wanted[key]) for key in wanted)
    if isinstance(wanted, list):
        same_size = isinstance(seen, list) and len(seen) == len(wanted)
        return same_size and all(any(holds(item, entry) for item in seen) for entry in wanted)
    return bool(seen == wanted)


def expect_report(run: Command, topic: str, situation: str, advice: str, **wanted: Any) -> None:
    reports = field(run.value, "reports")
    report = reports.get(topic) if isinstance(reports, dict) else reports
    tried = f"The topic {topic!r}, with the sources {PLAN[topic]}: {situation}"
    expect(holds(report, wanted), tried=tried, saw=report, wanted=f"`{json.dumps(wanted)}`", advice=advice)


def expect_requests(run: Command, source: str, count: int, advice: str) -> None:
    made = sum(f"Source: {source}" in request.text for request in run.requests)
    tried = f"Count the requests for {source}, which answers {ERRORS[source][0]} every time"
    expect(made == count, tried=tried, saw=made, wanted=str(count), advice=advice)


@check()
def collects_findings(run: Command) -> None:
    """A topic whose sources all answer has their findings, and full coverage."""
    found = findings("repair-log", "reviews")
    advice = "Return a dictionary by topic, and join the sources' lists into one."
    expect_report(run, "hinges", "both answer", advice, findings=found, failures=[], coverage="full")
    for source in PLAN["hinges"]:
        asked = [request.body["messages"] for request in run.requests if f"Source: {source}" in request.text]
        expect(
            len(asked) == 1 and "Topic: hinges" in str(asked),
            tried=f"Look at the requests for {source}, which answers at once",
            saw=asked,
            wanted="one request, on the topic `hinges`",
            advice="Call `read` once, with the topic that the source is listed under.",
        )


@check(needs=collects_findings)
def recovers_locally(run: Command) -> None:
    """A transient error is retried without waiting, and is not reported if it passes."""
    found = findings("till-rolls", "survey")
    advice = "Both 429 and 500 deserve a second try. If that works, nothing has failed."
    expect_report(run, "price", "each fails once, with 429 and 500", advice, findings=found, failures=[])
    waits = field(run.value, "waits")
    advice = "The task asks for a second try without waiting. Take the sleep out."
    expect(not waits, tried=run.command, saw=f"sleeps of {waits} seconds", wanted="no waiting", advice=advice)


@check(needs=collects_findings)
def keeps_partial_results(run: Command) -> None:
    """A source that stays down is described, and the other sources' findings are kept."""
    read = [source for source in STAND_INS if any(f"Source: {source}" in request.text for request in run.requests)]
    advice = "Name the stand-in, and leave the choice to read it to the level above."
    expect(not read, tried=run.command, saw=f"a request for {', '.join(read)}", wanted="none", advice=advice)
    situation = "the second always answers 529"
    found = findings("depot-notes", "claims")
    expect_report(run, "dents", situation, "Keep what you have, and go on to the next source.", findings=found)
    failure = {"source": "carrier-portal", "type": "transient", "attempts": 2, "alternative": "delivery-emails"}
    advice = "A failure that is left out looks like a source with nothing in it. Describe it."
    expect_report(run, "dents", situation, advice, failures=[failure], coverage="partial")
    expect_requests(run, "carrier-portal", 2, "Try once more, and then report it.")


@check(needs=collects_findings)
def does_not_retry_a_refusal(run: Command) -> None:
    """A permanent error is reported at once."""
    expect_requests(run, "supplier-audit", 1, "Asking again will not grant access.")
    failure = {"source": "supplier-audit", "type": "permanent", "attempts": 1, "alternative": "goods-in-log"}
    expect_report(run, "solder", "it answers 403", "Report the attempts that you made.", failures=[failure])
    failure = {"source": "lab-tests", "type": "permanent", "attempts": 2, "alternative": None}
    advice = "The last error decides the type, and this source has no stand-in."
    expect_report(run, "handles", "the second answers 503 and then 404", advice, failures=[failure])
    for source, status in NEAR_MISSES.items():
        expect_requests(run, source, 1, f"Only 429, and 500 and above, are transient here, so {status} is permanent.")
    failures = [{"source": source, "type": "permanent", "attempts": 1} for source in NEAR_MISSES]
    expect_report(run, "spouts", "each is refused", "List every source that failed.", failures=failures)


@check(needs=collects_findings)
def tells_empty_from_failed(run: Command) -> None:
    """Coverage says what was read, not what was found."""
    advice = "A source that held nothing was still read. Count the failures, not the findings."
    expect_report(run, "scale", "it holds nothing", advice, findings=[], failures=[], coverage="full")
    expect_report(run, "handles", "one holds nothing and one fails", advice, findings=[], coverage="partial")
    expect_report(run, "solder", "it fails", advice, findings=[], coverage="none")
    expect_report(run, "spouts", "all five fail", advice, findings=[], coverage="none")


@check(needs=collects_findings)
def works_on_topics_together(attempt: Attempt) -> None:
    """Topics are researched at the same time."""
    run = coordinate(attempt, {"lids": ["reviews"], "spouts": ["tickets"]}, [{"say": "[]", "together": 2}] * 2)
    expect(
        sum(request.overlapped for request in run.requests) == 2,
        tried=run.command,
        saw="the second topic did not start while the first was waiting",
        wanted="two requests waiting at once",
        advice="Use `asyncio.gather` over the topics, as in exercise 2.",
    )


GATHER = "await asyncio.gather(*(research(topic, sources) for topic, sources in plan.items()))"

MISTAKES = [
    Mistake("one failure ends it all", edit("APIStatusError", "RateLimitError"), trips=collects_findings),
    Mistake("forgets 429", edit("error.status_code == 429 or ", ""), trips=recovers_locally, says="second try"),
    Mistake("failure as empty", edit("failures += failed", "pass"), trips=keeps_partial_results, says="left out"),
    Mistake(
        "stops at the first failure",
        edit("failures += failed", "failures += failed\n        if failed:\n            break"),
        trips=keeps_partial_results,
        says="next source",
    ),
    Mistake(
        "reads the stand-in",
        edit("    kind = ", "    if source in STAND_INS:\n        await read(topic, STAND_INS[source])\n    kind = "),
        trips=keeps_partial_results,
        says="level above",
    ),
    Mistake("retries everything", edit("not transient or ", ""), trips=does_not_retry_a_refusal, says="grant access"),
    Mistake("retries 408", edit("== 429", "in (408, 429)"), trips=does_not_retry_a_refusal, says="408 is permanent"),
    Mistake("429 and above", edit("== 429", ">= 429"), trips=does_not_retry_a_refusal, says="430 is permanent"),
    Mistake(
        "waits before the retry",
        edit("            break\n", "            break\n        await asyncio.sleep(0.1)\n"),
        trips=recovers_locally,
        says="without waiting",
    ),
    Mistake("one finding a source", edit("+= found", "+= found[:1]"), trips=collects_findings),
    Mistake("one failure a topic", edit("+= failed", "= failed or failures"), trips=does_not_retry_a_refusal),
    Mistake("the wrong topic", edit("read(topic, source)", "read(source, source)"), trips=collects_findings),
    Mistake("empty as failure", edit("len(failures) == len(sources)", "not findings"), trips=tells_empty_from_failed),
    Mistake(
        "one by one", edit(GATHER, "[await research(*item) for item in plan.items()]"), trips=works_on_topics_together
    ),
]
ALTERNATIVES = [
    Alternative(
        "sources at once too, and a further field",
        edit(
            "for source in sources:",
            "for pair in await asyncio.gather(*(read_source(topic, s) for s in sources[::-1])):",
        ),
        edit("= await read_source(topic, source)", "= pair"),
        edit('"type": kind', '"topic": topic, "type": kind'),
    )
]
