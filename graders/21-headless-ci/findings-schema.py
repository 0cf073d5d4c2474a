import json
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect

from ._automation import objects_in
from ._review import output

FINDING = {"file": "tax.py", "line": 14, "rule": "money", "message": "Uses a float."}
RULES = ("money", "sql", "tests")
VALID = {"findings": [FINDING | {"rule": rule} for rule in RULES]}
FLAGS = 'Pass `--output-format json`, and the text of a valid schema: `--json-schema "$(cat schema.json)"`.'


def accepted(attempt: Attempt, answers: list[dict[str, Any]]) -> Any:
    """The first answer that the schema lets through. Claude Code allows five tries."""
    done = attempt.sandbox().shell("bash review.sh < change.diff", model=[output(answer) for answer in answers])
    try:
        envelope = json.loads(done.stdout)
    except (ValueError, RecursionError):
        envelope = None
    expect(
        isinstance(envelope, dict) and "session_id" in envelope and done.requests,
        saw=done,
        wanted="Claude Code's JSON envelope, and nothing else, on stdout",
        advice=FLAGS,
    )
    first = done.requests[0]
    expect("StructuredOutput" in first.tools, saw=done, wanted="a run with a schema", advice=FLAGS)
    expect("def apply_discount" in first.text, saw=done, wanted="the diff in the request", advice="Leave stdin alone.")
    return envelope.get("structured_output")


def expect_refused(attempt: Attempt, wrong: list[dict[str, Any]], advice: str) -> None:
    got = accepted(attempt, [*wrong, VALID])
    tried = "Answer with output that breaks the rules, and then with output that keeps them"
    expect(got == VALID, tried=tried, saw=got, wanted="this answer to be refused", advice=advice)


@check()
def returns_findings(attempt: Attempt) -> None:
    """Valid findings, or none, arrive in `structured_output`."""
    for answer in (VALID, {"findings": []}):
        got, advice = accepted(attempt, [answer]), "The schema refused a valid answer. Require only what the task does."
        expect(got == answer, tried=f"Answer {json.dumps(answer)}", saw=got, wanted="that answer", advice=advice)


@check(needs=returns_findings)
def requires_every_field(attempt: Attempt) -> None:
    """An answer that lacks the list, or a field, is refused."""
    partial = [{key: value for key, value in FINDING.items() if key != missing} for missing in FINDING]
    expect_refused(
        attempt, [{"findings": [FINDING, finding]} for finding in partial], "List all four fields in `required`."
    )
    advice = "The top level needs its own `required`, and a list. `required` binds only where the `type` is `object`."
    expect_refused(attempt, [{}, {"findings": "none"}, {"findings": ["Uses a float."]}], advice)


@check(needs=returns_findings)
def checks_every_value(attempt: Attempt) -> None:
    """A value of the wrong kind is refused."""
    changes = [{"line": 2.5}, {"rule": "naming"}, {"file": 7}, {"message": None}]
    advice = "Give each field a `type`, with `integer` for the line, and list the rules in an `enum`."
    expect_refused(attempt, [{"findings": [FINDING | change]} for change in changes], advice)
    # No sample answer can find every extra rule.
    for part in objects_in(attempt.answer.get("schema.json", "")):
        if isinstance(rules := part.get("enum"), list) and "money" in rules:
            advice = "The job knows three rules, and cannot post a finding under another."
            expect(
                all(rule in RULES for rule in rules),
                tried="Read the `enum` of rules",
                saw=rules,
                wanted=", ".join(RULES),
                advice=advice,
            )


MISTAKES = [
    Mistake("passes a path", edit('"$(cat schema.json)"', "schema.json"), trips=returns_findings, says="$(cat"),
    Mistake("no envelope", edit("--output-format json ", ""), trips=returns_findings, says="--output-format"),
    Mistake("demands a finding", edit('"array",', '"array", "minItems": 1,'), trips=returns_findings),
    Mistake("an optional line", edit('"file", "line",', '"file",'), trips=requires_every_field),
    Mistake("an optional list", edit('  "required": ["findings"],\n', ""), trips=requires_every_field, says="top"),
    Mistake("any rule", edit('"enum": ["money", "sql", "tests"]', '"type": "string"'), trips=checks_every_value),
    Mistake("a fourth rule", edit('"tests"]', '"tests", "other"]'), trips=checks_every_value, says="three rules"),
    Mistake(
        "a finding of any type", edit('        "type": "object",\n', ""), trips=requires_every_field, says="binds only"
    ),
]
ALTERNATIVES = [
    Alternative(
        "long flags, and a stricter schema",
        edit("claude -p", "cat | claude --print"),
        edit("--output-format json", "--output-format=json"),
        edit('"integer"', '"integer", "minimum": 1'),
        edit('"type": "object",', '"type": "object", "additionalProperties": false,'),
    )
]
