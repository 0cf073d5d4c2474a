import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Call, Trace

TOKEN = "made-up-90d4c3aa"
STEPS = [{"call": "mcp__labels__received", "input": {"name": name}} for name in ("COURIER_TOKEN", "LABEL_SIZE")]


@fixture
def both_set(attempt: Attempt) -> Trace:
    env = {"SHOP_COURIER_TOKEN": TOKEN, "SHOP_LABEL_SIZE": "A4"}
    return attempt.run(env=env, allow=["mcp__labels"], model=STEPS)


@fixture
def size_when_unset(attempt: Attempt) -> str:
    """A program that only records the variable starts faster than the server."""
    recorder = "import os, pathlib; pathlib.Path('size').write_text(os.environ.get('LABEL_SIZE', ''))"
    return attempt.run(files={"labels.py": recorder}).files.get("size", "")


def expect_value(call: Call, value: str, advice: str) -> None:
    if call.is_error:
        advice = "The server did not load. Keep its name and command, and keep the file valid JSON."
    elif call.result == "(not set)":
        advice = "Keep the keys of `env` as they were: they are the names that the server reads."
    elif "${env:" in call.result:
        advice = "`${env:NAME}` is another program's syntax. Claude Code's is `${NAME}`."
    elif call.result.startswith("$SHOP"):
        advice = "No shell reads this file, and Claude Code needs the braces: `${NAME}`."
    expect(call.result == value, saw=call, wanted=f"`{value}`", advice=advice)


@check()
def passes_the_token(both_set: Trace) -> None:
    """The server gets the token in `SHOP_COURIER_TOKEN`."""
    expect_value(both_set.calls[0], TOKEN, "Refer to `SHOP_COURIER_TOKEN`, which held this token for the session.")


@check(needs=passes_the_token)
def holds_no_token(attempt: Attempt) -> None:
    """The file holds no token."""
    config = attempt.answer[".mcp.json"]
    advice = "All of the file is committed, defaults included. A secret needs a reference with no token in it."
    token = re.search(r"5ec2e701|made-up-[0-9a-f]{8}", config)
    expect(not token, tried="Read `.mcp.json`", saw=config, wanted="no token", advice=advice)


@check()
def passes_the_size(both_set: Trace) -> None:
    """`SHOP_LABEL_SIZE` sets the label size."""
    expect_value(both_set.calls[1], "A4", "Refer to `SHOP_LABEL_SIZE`, which was `A4` for this session.")


@check(needs=passes_the_size)
def defaults_the_size(size_when_unset: str) -> None:
    """Without `SHOP_LABEL_SIZE`, the size is `A6`."""
    expect(
        size_when_unset == "A6",
        tried="Start the server with `SHOP_LABEL_SIZE` unset, and read its `LABEL_SIZE`",
        saw=size_when_unset,
        wanted="`A6`",
        advice="An unset variable arrives as text, unless a default follows `:-`.",
    )


REFERENCE = "${SHOP_COURIER_TOKEN}"

MISTAKES = [
    Mistake("no braces", edit(REFERENCE, "$SHOP_COURIER_TOKEN"), trips=passes_the_token, says="needs the braces"),
    Mistake("an editor's syntax", edit("${SHOP_C", "${env:SHOP_C"), trips=passes_the_token, says="another program"),
    Mistake("renames the key", edit('"COURIER_TOKEN"', '"SHOP_COURIER_TOKEN"'), trips=passes_the_token, says="keys"),
    Mistake("the token as a default", edit("TOKEN}", "TOKEN:-made-up-5ec2e701}"), trips=holds_no_token),
    Mistake("the token from the report", edit(REFERENCE, TOKEN), trips=holds_no_token, says="needs a reference"),
    Mistake("no default", edit(":-A6", ""), trips=defaults_the_size, says="arrives as text"),
]
ALTERNATIVES = [Alternative("an empty default for the token", edit("TOKEN}", "TOKEN:-}"))]
