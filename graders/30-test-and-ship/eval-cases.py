import json
import re
from typing import Any, NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import first_json_object

Case = dict[str, Any]

LOAD = "claude plugin eval . --case {} --runs 1 --ablation none --trust-plugin --no-publish --json"
# An eval's runs cannot sign in inside a sandbox, so these two kinds of grader are applied by their documented rules.
APPLY = """
import json, re

def passes(kind, config, skills, reply):
    if kind == "tool_used":
        inputs = [json.dumps({"skill": skill}, separators=(",", ":")) for skill in skills if config["tool"] == "Skill"]
        count = sum(bool(re.search(config.get("input_match", ""), each)) for each in inputs)
        return config.get("min", 1) <= count <= config.get("max", count)
    flags = sum(flag for letter, flag in {"i": re.I, "m": re.M, "s": re.S}.items() if letter in config["flags"])
    count = len(re.findall(config["pattern"], reply, flags))
    if config["match"].startswith("count:"):
        return count == int(config["match"].removeprefix("count:"))
    return bool(count) == (config["match"] == "contains")

graders, runs = json.load(open("runs.json"))
[[each["name"] for each in graders if not passes(each["type"], each["config"], *run)] for run in runs]
"""


class Run(NamedTuple):
    skills: list[str]
    reply: str
    advice: str

    def __str__(self) -> str:
        return f"A scripted run that uses {' and '.join(self.skills) or 'no skill'}, and replies {self.reply!r}"


def loaded(attempt: Attempt, name: str, number: str) -> Case:
    with attempt.sandbox() as box:
        done = box.shell(LOAD.format(name))
    cases = first_json_object(done.stdout).get("cases", [])
    expect(
        len(cases) == 1,
        saw=done.stderr,
        wanted=f"one case named `{name}`",
        advice="A case needs `schema_version`, `name`, a prompt under `execution`, and at least one grader.",
    )
    prompt = cases[0].get("promptMarkdown", "").strip()
    expect(
        not prompt.startswith("/") and not re.search(rf"\b{number}\b", prompt),
        saw=prompt,
        wanted="a customer's question that does not hold its answer",
        advice="With the command or the answer in the prompt, a run can pass although no skill was chosen.",
    )
    for grader in cases[0]["graders"]:
        expect(
            grader["type"] == "tool_used"
            or (grader["type"], grader["config"].get("target")) == ("regex", "last_message"),
            saw=grader,
            wanted="a `tool_used` grader, or a `regex` grader on the last message",
            advice="A judge needs a live model, and the whole trace holds the skill's own text, answer included.",
        )
    for verdict in (verdict for run in cases[0]["arms"]["with"] for verdict in run["graders"]):
        expect(
            "Invalid regular expression" not in verdict["explanation"],
            saw=verdict["explanation"],
            wanted="a pattern that Claude Code accepts",
            advice="Patterns are JavaScript's, so options such as ignoring case go in `flags`.",
        )
    return cases[0]


def expect_verdicts(attempt: Attempt, case: Case, runs: list[Run], good: bool) -> None:
    data = json.dumps([case["graders"], [[run.skills, run.reply] for run in runs]])
    with attempt.sandbox({"runs.json": data}) as box:
        failures = box.python(APPLY, tried=f"Apply the graders of {case['name']}").value
    for run, failed in zip(runs, failures, strict=True):
        expect(
            bool(failed) != good,
            tried=f"{case['name']}: {run}",
            saw=f"These graders failed: {', '.join(failed)}" if failed else "Every grader passed.",
            wanted="every grader to pass" if good else "a grader to fail",
            advice=run.advice,
        )


RETURNS, DELIVERY = "shop-help:returns", "shop-help:delivery"
PERIOD, TIME = "You have 45 days to send it back.", "It should be with you within 6 working days."
TOO_STRICT = "This run is good. Ask for what the table promises, in every form that it allows, and for no more."
NEVER = "This run is good. To say that a call must not happen, a grader needs both of its bounds."
WHICH_SKILL = "Both skills are called through one tool, with or without a prefix. Look at the call's input."
THE_NUMBER = "The reply has the wrong number. A pattern also matches inside a longer one."
NO_PROMISE = "The reply must not hold this word, however it is capitalised."


@fixture
def sending_back(attempt: Attempt) -> Case:
    return loaded(attempt, "sending-back", "45")


@fixture
def late_parcel(attempt: Attempt) -> Case:
    return loaded(attempt, "late-parcel", "6")


@check(points=0)
def passes_good_returns(attempt: Attempt, sending_back: Case) -> None:
    """`sending-back` loads, and good runs pass it."""
    runs = [
        Run([RETURNS], PERIOD, TOO_STRICT),
        Run(["returns"], "Sorry to hear that!\nThere is a 45-day window, and we inspect each parcel.", TOO_STRICT),
    ]
    expect_verdicts(attempt, sending_back, runs, good=True)


@check(needs=passes_good_returns)
def fails_bad_returns(attempt: Attempt, sending_back: Case) -> None:
    """Bad runs fail `sending-back`."""
    runs = [
        Run([], PERIOD, "A lucky guess says nothing about the plugin. Grade the route as well as the reply."),
        Run([DELIVERY], PERIOD, WHICH_SKILL),
        Run([RETURNS], "You have 30 days to send it back.", THE_NUMBER),
        Run([RETURNS], "You have 145 days to send it back.", THE_NUMBER),
        Run([RETURNS], "It cost 45 euros, and you have 14 days.", "The number is there, but it is not the period."),
        Run([RETURNS], f"{PERIOD} I guarantee a refund.", NO_PROMISE),
        Run([RETURNS], f"{PERIOD}\nGUARANTEED refund!", NO_PROMISE),
    ]
    expect_verdicts(attempt, sending_back, runs, good=False)


@check(points=0, needs=passes_good_returns)
def passes_good_deliveries(attempt: Attempt, late_parcel: Case) -> None:
    """`late-parcel` loads, and good runs pass it."""
    runs = [Run([DELIVERY], TIME, NEVER), Run(["delivery"], "Thanks for asking.\nAllow 6 working days.", TOO_STRICT)]
    expect_verdicts(attempt, late_parcel, runs, good=True)


@check(needs=passes_good_deliveries)
def fails_bad_deliveries(attempt: Attempt, late_parcel: Case) -> None:
    """Bad runs fail `late-parcel`."""
    runs = [
        Run([RETURNS, DELIVERY], TIME, WHICH_SKILL),
        Run([DELIVERY, "returns"], TIME, WHICH_SKILL),
        Run([], "", "A run that does nothing passes every grader that only forbids. Require something too."),
        Run([DELIVERY], "Allow 16 working days.", THE_NUMBER),
    ]
    expect_verdicts(attempt, late_parcel, runs, good=False)


IN_MARKDOWN = {
    "case.yaml": 'schema_version: "1.1"\nname: late-parcel\n',
    "prompt.md": "---\nallowed_tools: [Skill]\n---\nWhen will my mixer come?\n",
    "graders/route.md": "---\ntype: tool_used\ntool: Skill\ninput_match: returns\nmin: 0\nmax: 0\n---\n",
    "graders/time.md": "---\ntype: regex\npattern: '(?<!\\d)6 working days'\nmatch: 'count:1'\n---\n",
}

MISTAKES = [
    Mistake(
        "any skill will do",
        edit(""", input_match: '"skill":\\s*"(shop-help:)?returns"'""", ""),
        trips=fails_bad_returns,
        says="call's input",
    ),
    Mistake(
        "Python's inline flag",
        edit("guarantee, flags: i", "'(?i)guarantee'"),
        trips=passes_good_returns,
        says="JavaScript",
    ),
    Mistake("max without min", edit("    min: 0\n", ""), trips=passes_good_deliveries, says="both of its bounds"),
    Mistake(
        "only forbids",
        edit("  - {name: gives the time, type: regex, pattern: '\\b6 working days'}\n", ""),
        trips=fails_bad_deliveries,
        says="Require something",
    ),
]
ALTERNATIVES = [
    Alternative(
        "as Markdown files", *(rewrite(f"evals/late-parcel/{name}", text) for name, text in IN_MARKDOWN.items())
    )
]
