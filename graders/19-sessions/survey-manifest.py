from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, Stopped, check, edit, expect, fixture
from archlab.sandbox import Command, Sandbox

from ._api import use_api

QUESTIONS = {"tables": "Which tables exist?", "writers": "What writes to them?", "gaps": "What is left unchecked?"}
FINDINGS = {"tables": "Orders and refunds.", "writers": "Only record_refund.", "gaps": "The size of a refund."}
KILLED = 137

DRIVER = """
import os, explorer

real = explorer.investigate
def investigate(prompt):
    if {killed} and {questions!r}["gaps"] in prompt:
        os._exit({code})
    return real(prompt)
explorer.investigate = investigate

from survey import survey
try:
    outcome = survey({questions!r})
except RuntimeError:
    outcome = "RuntimeError"
outcome
"""
DELETE_A_FINDING = """
import json, pathlib
try:
    pathlib.Path(json.loads(pathlib.Path("manifest.json").read_text())["writers"]).unlink()
    deleted = True
except (OSError, ValueError, LookupError, TypeError):
    deleted = False
deleted
"""


def run_survey(box: Sandbox, tried: str, *, killed: bool = False, endings: dict[str, str] | None = None) -> Command:
    # Last question first, because a prompt may also quote the questions before its own.
    steps: list[dict[str, Any]] = [
        {
            "when": QUESTIONS[name],
            "say": FINDINGS[name],
            "stop_reason": (endings or {}).get(name),
            "thinking": name != "gaps",
        }
        for name in reversed(QUESTIONS)
    ]
    return use_api(box, DRIVER.format(questions=QUESTIONS, killed=killed, code=KILLED), model=steps, tried=tried)


def kill_a_survey(box: Sandbox) -> None:
    try:
        run_survey(box, "survey(), killed during its third question", killed=True)
    except Stopped as stopped:
        # The kill is ours. Any other ending is the answer's fault.
        if stopped.status != KILLED:
            raise


def expect_survey(done: Command, asked: list[str], advice: str) -> None:
    wanted = f"{len(asked)} request(s), for: {', '.join(asked)}"
    expect(len(done.requests) == len(asked), saw=f"{len(done.requests)} request(s)", wanted=wanted, advice=advice)
    returned = done.value if isinstance(done.value, dict) else {}
    expect(
        {name: str(finding).strip() for name, finding in returned.items()} == FINDINGS,
        saw=done,
        wanted=f"these findings: {FINDINGS}",
        advice="Put the question in the prompt, and return every finding's text, whether new or loaded.",
    )


def expect_briefed(done: Command, asked: list[str], advice: str) -> None:
    for name, request in zip(asked, done.requests, strict=True):
        earlier = list(FINDINGS.values())[: list(FINDINGS).index(name)]
        missing = [finding for finding in earlier if finding not in request.text]
        wanted = f"the prompt for `{name}` to include: {' '.join(missing)}"
        expect(not missing, saw=request.body["messages"], wanted=wanted, advice=advice)


@fixture
def first_run(attempt: Attempt) -> Command:
    with attempt.sandbox() as box:
        return run_survey(box, f"survey({QUESTIONS})")


@check()
def answers_every_question(first_run: Command) -> None:
    """A first run returns every finding, and passes earlier ones on."""
    prompts = [request.text for request in first_run.requests]
    expect(
        not any(later in prompt for n, prompt in enumerate(prompts, 1) for later in list(QUESTIONS.values())[n:]),
        saw=[request.body["messages"] for request in first_run.requests],
        wanted="the questions in order, and no later question in a prompt",
        advice="Give each agent one question. It would try to answer the others too.",
    )
    expect_survey(first_run, list(QUESTIONS), "Call `investigate` once for each question.")
    expect_briefed(first_run, list(QUESTIONS), "Each agent starts empty. Put all of the findings so far in its prompt.")


@check(needs=answers_every_question)
def recovers(attempt: Attempt) -> None:
    """After a kill, the next run asks only what is left, with the saved findings."""
    with attempt.sandbox() as box:
        kill_a_survey(box)
        done = run_survey(box, "survey() again, after a kill during its third question")
        expect_survey(done, ["gaps"], "Write the manifest after every finding, and load it when you start.")
        expect_briefed(done, ["gaps"], "Findings that were loaded from disk belong in the prompt too.")


@check(needs=recovers)
def notices_a_missing_file(attempt: Attempt) -> None:
    """The manifest names each finding's file, and a deleted one is made again."""
    with attempt.sandbox() as box:
        run_survey(box, "survey()")
        expect(
            box.python(DELETE_A_FINDING, tried="Delete the file that manifest.json lists for `writers`").value,
            saw=box.read("manifest.json") or "no manifest.json",
            wanted="a JSON object from each name to the path of a file that exists",
            advice="The manifest holds paths. The findings go in files of their own.",
        )
        done = run_survey(box, "survey() again, after the file for `writers` was deleted")
        expect_survey(done, ["writers"], "Skip a question only if it is listed and its file exists.")
        expect_briefed(done, ["writers"], "Findings that were loaded from disk belong in the prompt too.")


@check(needs=recovers)
def refuses_half_an_answer(attempt: Attempt) -> None:
    """An answer that was cut off is an error, and is asked for again next time."""
    with attempt.sandbox() as box:
        done = run_survey(box, "survey(), whose second reply ends with max_tokens", endings={"writers": "max_tokens"})
        expect(done.value == "RuntimeError", saw=done, wanted="a `RuntimeError`", advice="Look at `reply.stop_reason`.")
        done = run_survey(box, "survey() again, whose last reply now ends with refusal", endings={"gaps": "refusal"})
        wanted, advice = "2 request(s), for: writers, gaps", "Check `stop_reason` before you save anything."
        expect(len(done.requests) == 2, saw=f"{len(done.requests)} request(s)", wanted=wanted, advice=advice)
        advice = "Only `end_turn` is a whole answer."
        expect(done.value == "RuntimeError", saw=done, wanted="a `RuntimeError`", advice=advice)


RECORD = "        record(manifest, name, findings[name])\n"
TEXT = '"".join(block.text for block in reply.content if block.type == "text")'
GUARD = "        if reply.stop_reason"

MISTAKES = [
    Mistake("passes nothing on", edit("{known}", ""), trips=answers_every_question, says="starts empty"),
    Mistake(
        "reads the first block", edit(TEXT, "reply.content[0].text"), trips=answers_every_question, says="thinking"
    ),
    Mistake("shows every question", edit("{known}", "{known}{questions}"), trips=answers_every_question, says="later"),
    Mistake(
        "briefs only the last agent",
        edit("{known}", "{known * (len(findings) > 1)}"),
        trips=answers_every_question,
        says="starts empty",
    ),
    Mistake("only max_tokens", edit('!= "end_turn"', '== "max_tokens"'), trips=refuses_half_an_answer, says="Only"),
    Mistake(
        "saves at the end",
        edit(RECORD, "    for name in findings:\n" + RECORD),
        trips=recovers,
        says="after every finding",
    ),
    Mistake(
        "saves on the way out",
        edit("import json", "import atexit\nimport json"),
        edit(RECORD, "        atexit.register(record, manifest, name, findings[name])\n"),
        trips=recovers,
        says="after every finding",
    ),
    Mistake("trusts the manifest", edit(" and Path(manifest[name]).exists()", ""), trips=notices_a_missing_file),
    Mistake("keeps a cut-off answer", edit('!= "end_turn"', '== "refusal"'), trips=refuses_half_an_answer),
    Mistake(
        "saves before checking",
        edit(GUARD, "        record(manifest, name, reply.content[-1].text)\n" + GUARD),
        trips=refuses_half_an_answer,
        says="before you save",
    ),
]
ALTERNATIVES = [
    Alternative(
        "absolute paths, and earlier questions as headings",
        edit('Path("state", f"{name}.md")', 'Path(f"{name}.txt").resolve()'),
        edit("{topic}", "{questions[topic]}"),
        edit("write_text(finding)", 'write_text(finding + "\\n")'),
    ),
    Alternative(
        "findings as JSON, on disk and in the prompt",
        edit("write_text(finding)", "write_text(json.dumps(finding))"),
        edit("Path(manifest[name]).read_text()", "json.loads(Path(manifest[name]).read_text())"),
        edit("{known}", "{json.dumps(findings)}"),
    ),
]
