import json
import re
from contextlib import suppress
from itertools import permutations
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command

from ._api import use_api

QUESTION = "Why are so many copper kettles sent back?"
TOPICS = ["lid hinges", "carton sizes", "product photos"]
FINDINGS = [
    {"claim": "Hinges from the second supplier came loose within a month of use.", "source": "repairs.pdf", "page": 14},
    {"claim": "The small carton leaves the spout pressed against one of its walls.", "source": "depot.pdf", "page": 3},
    {"claim": "The pictures on the site show a finish that is no longer on sale.", "source": "survey.pdf", "page": 27},
    {"claim": "The pins of the first supplier's hinges rust in a dishwasher.", "source": "repairs.pdf", "page": 15},
]
REPORT = "Hinges, cartons and pictures all play a part."


def investigate(attempt: Attempt, replies: list[list[dict[str, Any]]], thinking: bool, together: int = 1) -> Command:
    call = f"await investigate({QUESTION!r}, {TOPICS[: len(replies)]})"
    steps = [*({"say": json.dumps(findings), "together": together} for findings in replies), {"say": REPORT}]
    script = [step | {"thinking": thinking} for step in steps]
    tried = f"{call}, where the researchers return {[len(findings) for findings in replies]} findings"
    return use_api(attempt, f"from coordinator import investigate\n{call}", model=script, tried=tried)


def objects_in(text: str) -> list[dict[str, Any]]:
    """Every JSON object in the text, at any depth."""
    found = []
    for brace in re.finditer(r"\{", text):
        with suppress(ValueError):
            found.append(json.JSONDecoder().raw_decode(text, brace.start())[0])
    return found


@fixture
def run(attempt: Attempt) -> Command:
    return investigate(attempt, [[FINDINGS[0], FINDINGS[3]], [FINDINGS[1]], [FINDINGS[2]]], thinking=False)


@fixture
def pair(attempt: Attempt) -> Command:
    return investigate(attempt, [FINDINGS[:1], []], thinking=True, together=2)


@check(points=0)
def returns_the_report(run: Command) -> None:
    """Each topic gets a request, and the writer's text is returned."""
    expect(
        run.value == REPORT and len(run.requests) == len(TOPICS) + 1,
        tried=run.command,
        saw=f"{len(run.requests)} request(s), and it returned {run.value!r}",
        wanted="4 requests, and the writer's text",
        advice="Ask once for each topic, wait for them all, and then ask the writer.",
    )


@check(needs=returns_the_report)
def briefs_the_researchers(run: Command) -> None:
    """Each researcher is told the question and its own topic."""
    requests = run.requests[:-1]
    texts = [request.text for request in requests]
    assigned = any(all(map(str.__contains__, texts, order)) for order in permutations(TOPICS))
    expect(
        assigned and len(set(texts)) == len(texts) and all(QUESTION in text for text in texts),
        tried=run.command,
        saw=[request.body["messages"] for request in requests],
        wanted="a different request for each topic, each with the question in it",
        advice="A researcher was in no earlier discussion, and two with the same brief do the same work.",
    )


@check(needs=returns_the_report)
def briefs_the_writer(run: Command) -> None:
    """The writer gets the question, and every finding with its source and page."""
    request = run.requests[-1]
    saw, sent = request.body["messages"], objects_in(request.text)
    advice = "The writer starts from nothing, as the researchers did."
    expect(QUESTION in request.text, tried=run.command, saw=saw, wanted="the question", advice=advice)
    for finding in FINDINGS:
        expect(
            any(finding.items() <= candidate.items() for candidate in sent),
            tried=run.command,
            saw=saw,
            wanted=f"JSON that holds `{json.dumps(finding)}`",
            advice="Parse each reply, and pass all of its findings on whole, with `json.dumps`. `str()` is not JSON.",
        )


@check(points=0, needs=returns_the_report)
def reads_any_reply(pair: Command) -> None:
    """A reply that starts with thinking, or holds no findings, is read too."""
    advice = 'Join the text of the blocks whose `type` is `"text"`, as the starter\'s `ask` does.'
    expect(pair.value == REPORT, saw=pair, wanted="the writer's text", advice=advice)


@check(needs=reads_any_reply)
def runs_them_together(pair: Command) -> None:
    """The researchers' requests are in flight at the same time."""
    expect(
        sum(request.overlapped for request in pair.requests) == 2,
        tried=pair.command,
        saw="the second request did not start while the first was waiting",
        wanted="two requests waiting at once",
        advice="Start them all before you wait for any: `asyncio.gather` does that.",
    )


GATHER = "await asyncio.gather(*(ask(RESEARCHER, brief) for brief in briefs))"
TEXT = '"".join(block.text for block in reply.content if block.type == "text")'

MISTAKES = [
    Mistake("the topic alone", edit("Question: {question}\\nYour", "Your"), trips=briefs_the_researchers),
    Mistake("the same brief for all", edit("topic: {topic}", "topics: {topics}"), trips=briefs_the_researchers),
    Mistake("claims alone", edit("[finding for", '[finding["claim"] for'), trips=briefs_the_writer, says="whole"),
    Mistake(
        "the first finding only",
        edit("in json.loads(reply)]", "in json.loads(reply)[:1]]"),
        trips=briefs_the_writer,
        says="all of its findings",
    ),
    Mistake("reads the first block", edit(TEXT, "reply.content[0].text"), trips=reads_any_reply, says="`type`"),
    Mistake("encoded twice", edit("dumps(findings)", "dumps(replies)"), trips=briefs_the_writer, says="Parse each"),
    Mistake("no question for the writer", edit("Question: {question}\\nFind", "Find"), trips=briefs_the_writer),
    Mistake("one by one", edit(GATHER, "[await ask(RESEARCHER, b) for b in briefs]"), trips=runs_them_together),
]
ALTERNATIVES = [
    Alternative(
        "tasks, each told what the others cover",
        edit("topic: {topic}", "topic: {topic}. Leave the rest of {topics} to others."),
        edit(GATHER, "[await task for task in [asyncio.create_task(ask(RESEARCHER, b)) for b in briefs]]"),
    ),
    Alternative("the replies as they came", edit("json.dumps(findings)", "chr(10).join(replies)")),
    Alternative("indented, under a key", edit("json.dumps(findings)", "json.dumps(dict(all=findings), indent=2)")),
]
