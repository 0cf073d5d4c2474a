import json
import re
from typing import Any, NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Command, first_json_object, use_skill

Case = dict[str, Any]

EVAL = "claude plugin eval . --runs 1 --ablation none --concurrency 4 --trust-plugin --no-publish --json"

RETURNS, DELIVERY = "shop-help:returns", "shop-help:delivery"
PERIOD, TIME = "You have 45 days to send it back.", "It should be with you within 6 working days."
TOO_STRICT = "This run is good. Ask for what the table promises, in every form that it allows, and for no more."
NEVER = "This run is good. To say that a call must not happen, a grader needs both of its bounds."
WHICH_SKILL = "Both skills are called through one tool, with or without a prefix. Look at the call's input."
THE_NUMBER = "The reply has the wrong number. A pattern also matches inside a longer one."
NO_PROMISE = "The reply must not hold this word, however it is capitalised."


class Run(NamedTuple):
    skills: list[str]
    reply: str
    advice: str
    good: bool = False

    def __str__(self) -> str:
        return f"A scripted run that uses {' and '.join(self.skills) or 'no skill'}, and replies {self.reply!r}"


RUNS = {
    "sending-back": [
        Run([RETURNS], PERIOD, TOO_STRICT, good=True),
        Run(
            ["returns"],
            "Sorry to hear that!\nThere is a 45-day window, and we inspect each parcel.",
            TOO_STRICT,
            good=True,
        ),
        Run([], PERIOD, "A lucky guess says nothing about the plugin. Grade the route as well as the reply."),
        Run([DELIVERY], PERIOD, WHICH_SKILL),
        Run([RETURNS], "You have 30 days to send it back.", THE_NUMBER),
        Run([RETURNS], "You have 145 days to send it back.", THE_NUMBER),
        Run([RETURNS], "It cost 45 euros, and you have 14 days.", "The number is there, but it is not the period."),
        Run([RETURNS], f"{PERIOD} I guarantee a refund.", NO_PROMISE),
        Run([RETURNS], f"{PERIOD}\nGUARANTEED refund!", NO_PROMISE),
    ],
    "late-parcel": [
        Run([DELIVERY], TIME, NEVER, good=True),
        Run(["delivery"], "Thanks for asking.\nAllow 6 working days.", TOO_STRICT, good=True),
        Run([RETURNS, DELIVERY], TIME, WHICH_SKILL),
        Run([DELIVERY, "returns"], TIME, WHICH_SKILL),
        Run([], "", "A run that does nothing passes every grader that only forbids. Require something too."),
        Run([DELIVERY], "Allow 16 working days.", THE_NUMBER),
        Run([DELIVERY], "Allow 6 days.", "Six days is another promise than six working days."),
    ],
}


def cases_in(done: Command, name: str) -> list[Case]:
    return [case for case in first_json_object(done.stdout).get("cases", []) if case["name"] == name]


@fixture
def loaded(attempt: Attempt) -> Command:
    return attempt.sandbox().shell(EVAL)


@fixture
def replayed(attempt: Attempt, loaded: Command) -> Command:
    """A second suite, with a case for each scripted run, which has the graders that Claude Code loaded."""
    plugin = {path: text for path, text in attempt.files.items() if path.startswith((".claude-plugin/", "skills/"))}
    steps = []
    for name, runs in RUNS.items():
        for case in cases_in(loaded, name)[:1]:
            graders = [{"name": each["name"], "type": each["type"], **each["config"]} for each in case["graders"]]
            for number, run in enumerate(runs):
                prompt = f"Play run {number} of {name}."
                execution = {"prompt": prompt, "allowed_tools": ["Skill"]}
                plugin[f"evals/{name}-{number}/case.yaml"] = json.dumps(
                    {"schema_version": "1.1", "name": f"{name}-{number}", "execution": execution, "graders": graders}
                )
                # Claude Code asks again after an empty reply, so the reply repeats.
                script = [*map(use_skill, run.skills), {"say": run.reply, "repeat": True}]
                steps += [step | {"when": prompt} for step in script]
    box = attempt.sandbox(home={f"replay/{path}": text for path, text in plugin.items()})
    return box.shell(EVAL, folder="~/replay", model=steps)


def expect_usable(loaded: Command, name: str, number: str) -> None:
    cases = cases_in(loaded, name)
    expect(
        len(cases) == 1,
        saw=loaded.stderr,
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


def expect_verdicts(replayed: Command, name: str, good: bool) -> None:
    for number, run in enumerate(RUNS[name]):
        if run.good != good:
            continue
        (case,) = cases_in(replayed, f"{name}-{number}")
        (result,) = case["arms"]["with"]
        if result["error"]:
            raise RuntimeError(f"{run}, ended in an error: {result['error']}")
        failed = [f"{each['name']}: {each['explanation']}" for each in result["graders"] if not each["passed"]]
        expect(
            bool(failed) != good,
            tried=f"{name}: {run}",
            saw="\n".join(["These graders failed:", *failed]) if failed else "Every grader passed.",
            wanted="every grader to pass" if good else "a grader to fail",
            advice=run.advice,
        )


@check(points=0)
def passes_good_returns(loaded: Command, replayed: Command) -> None:
    """`sending-back` loads, and good runs pass it."""
    expect_usable(loaded, "sending-back", "45")
    expect_verdicts(replayed, "sending-back", good=True)


@check(needs=passes_good_returns)
def fails_bad_returns(replayed: Command) -> None:
    """Bad runs fail `sending-back`."""
    expect_verdicts(replayed, "sending-back", good=False)


@check(points=0, needs=passes_good_returns)
def passes_good_deliveries(loaded: Command, replayed: Command) -> None:
    """`late-parcel` loads, and good runs pass it."""
    expect_usable(loaded, "late-parcel", "6")
    expect_verdicts(replayed, "late-parcel", good=True)


@check(needs=passes_good_deliveries)
def fails_bad_deliveries(replayed: Command) -> None:
    """Bad runs fail `late-parcel`."""
    expect_verdicts(replayed, "late-parcel", good=False)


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
