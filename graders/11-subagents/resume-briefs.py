import contextlib
import json
from collections.abc import Iterator

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

GOAL = "Find out why stock goes negative."
QUESTIONS = {
    "sales": "What lowers the count?",
    "locks": "Is the row locked?",
    "imports": "What does the feed write?",
    "returns": "What raises the count?",
}
FINISHED = {"claim": "Checkout subtracts before paying.", "file": "checkout.py", "line": 88}
PARTIAL = {"claim": "One query takes no lock.", "file": "stock.py", "line": 14, "commit": "4be1"}
FURTHER = {"claim": "A failed payment adds nothing back.", "file": "checkout.py", "line": 97}
STATES: dict[str, str | None] = {
    "sales": json.dumps({"status": "done", "findings": [FINISHED, FURTHER]}),
    "locks": json.dumps({"status": "running", "findings": [PARTIAL]}),
    "imports": json.dumps({"status": "failed", "findings": []}),
    "returns": json.dumps({"status": "abandoned", "findings": []}),
}
UNFINISHED = set(STATES) - {"sales"}


def briefs_for(attempt: Attempt, states: dict[str, str | None], advice: str) -> dict[str, str]:
    # The finished task comes last, so that its findings have to reach earlier ones.
    tasks = [{"id": name, "question": QUESTIONS[name], "state": f"saved/{name}-1.json"} for name in reversed(states)]
    files = {f"saved/{name}-1.json": text for name, text in states.items()}
    files["stock.json"] = json.dumps({"goal": GOAL, "tasks": tasks})
    saved = "; ".join(f"{name}: {text or 'no file'}" for name, text in states.items())
    tried = f"briefs('stock.json'), with these states. {saved}"
    done = attempt.python("from resume import briefs\nbriefs('stock.json')", files=files, tried=tried)
    prompts = done.value
    is_shaped = isinstance(prompts, dict) and all(isinstance(prompt, str) for prompt in prompts.values())
    expect(is_shaped, saw=done, wanted="a dictionary of strings", advice="Return task ids mapped to prompts.")
    expect(set(prompts) == UNFINISHED, saw=list(prompts), wanted=", ".join(sorted(UNFINISHED)), advice=advice)
    return prompts


def objects_in(text: str) -> Iterator[object]:
    for start in (position for position, character in enumerate(text) if character == "{"):
        with contextlib.suppress(ValueError, RecursionError):
            yield json.JSONDecoder().raw_decode(text, start)[0]


@fixture
def prompts(attempt: Attempt) -> dict[str, str]:
    return briefs_for(attempt, STATES, 'Skip a task only if its status is `"done"`.')


@check()
def briefs_what_is_left(prompts: dict[str, str]) -> None:
    """Each unfinished task gets the goal and its own question."""
    for name, prompt in prompts.items():
        advice = "A new agent has not seen the manifest. Put both into its prompt."
        expect(GOAL in prompt and QUESTIONS[name] in prompt, saw=prompt, wanted="the goal and question", advice=advice)
        others = [question for other, question in QUESTIONS.items() if other != name and question in prompt]
        expect(not others, saw=prompt, wanted="one question", advice="Another task's question invites duplicate work.")


@check(needs=briefs_what_is_left)
def passes_findings_on(prompts: dict[str, str]) -> None:
    """Every saved finding is passed on, with its source."""
    advice = (
        "Gather all findings of every state, finished or not. Use `json.dumps` on whole findings: `str()` is not JSON."
    )
    for prompt in prompts.values():
        objects = [found for found in objects_in(prompt) if isinstance(found, dict)]
        for finding in (FINISHED, FURTHER, PARTIAL):
            is_there = any(finding.items() <= found.items() for found in objects)
            expect(is_there, saw=prompt, wanted=f"`{json.dumps(finding)}` in it", advice=advice)


@check(needs=briefs_what_is_left)
def survives_the_crash(attempt: Attempt) -> None:
    """A missing or half-written state file counts as unfinished."""
    damaged = STATES | {"locks": None, "imports": '{"status": "done", "findings": [{"cla'}
    advice = "A task whose state cannot be read has to be done again."
    for prompt in briefs_for(attempt, damaged, advice).values():
        advice = "One damaged file should not cost the findings in the others."
        expect(FINISHED["claim"] in prompt, saw=prompt, wanted="the finished task's finding", advice=advice)


DUMP = "json.dumps(findings)"

MISTAKES = [
    Mistake("only running tasks", edit('!= "done"', '== "running"'), trips=briefs_what_is_left, says="only if"),
    Mistake("no goal", edit("{manifest['goal']}", "as before"), trips=briefs_what_is_left, says="Put both"),
    Mistake("claims alone", edit(DUMP, "json.dumps([f['claim'] for f in findings])"), trips=passes_findings_on),
    Mistake("Python's own notation", edit(DUMP, "findings"), trips=passes_findings_on, says="not JSON"),
    Mistake(
        "partial work dropped",
        edit('state["findings"]]', 'state["findings"] if state["status"] == "done"]'),
        trips=passes_findings_on,
        says="finished or not",
    ),
    Mistake("trusts every file", edit(", json.JSONDecodeError", ", KeyError"), trips=survives_the_crash),
    Mistake(
        "one loss drops every finding",
        edit(DUMP, "json.dumps([] if any(s['status'] == 'lost' for s in states.values()) else findings)"),
        trips=survives_the_crash,
        says="in the others",
    ),
    Mistake("lost counts as done", edit('"lost"', '"done"'), trips=survives_the_crash, says="done again"),
    Mistake(
        "one finding a task",
        edit('state["findings"]]', 'state["findings"][:1]]'),
        trips=passes_findings_on,
        says="all findings",
    ),
    Mistake(
        "a list of statuses",
        edit('!= "done"', 'in ("running", "failed", "lost")'),
        trips=briefs_what_is_left,
        says="only if",
    ),
]
ALTERNATIVES = [
    Alternative("whole states, indented", edit(DUMP, "json.dumps(states, indent=2, sort_keys=True)")),
    Alternative("one tagged finding a line", edit(DUMP, "chr(10).join(json.dumps(f | dict(old=1)) for f in findings)")),
]
