import json
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

BUSY = json.dumps({"errorCategory": "transient", "isRetryable": True, "message": "Busy."})
REFUSED = json.dumps({"errorCategory": "business", "isRetryable": False, "message": "Not a transient problem."})
UNKNOWN = json.dumps({"errorCategory": "transient", "isRetryable": False, "message": "Outcome unknown."})

# Case -> what the tool does on each call (the last repeats), and the function's extra arguments.
CASES = {
    "succeeds": ([["ok", "Fine."]], {}),
    "succeeds, quoting an old error": ([["ok", BUSY]], {}),
    "is busy twice, then succeeds": ([["error", BUSY], ["error", BUSY], ["ok", "Fine."]], {}),
    "is always busy": ([["error", BUSY]], {}),
    "is always busy (max_attempts=4)": ([["error", BUSY]], {"max_attempts": 4}),
    "is always busy (max_attempts=1)": ([["error", BUSY]], {"max_attempts": 1}),
    "is busy, then refuses": ([["error", BUSY], ["error", REFUSED]], {}),
    "times out, not retryably": ([["error", UNKNOWN]], {}),
    "fails without JSON": ([["error", "Something broke."]], {}),
    "fails with no content at all": ([["error", ""]], {}),
    "fails with a flag that is text": ([["error", '{"isRetryable": "false"}']], {}),
    "fails with broken JSON": ([["error", '{"isRetryable": tr']], {}),
    "fails with JSON that is cut short": ([["error", '{"isRetryable": true, "message": "Bu']], {}),
    "fails with JSON that lacks the flag": ([["error", '{"message": "Something broke."}']], {}),
}

DRIVER = """
import asyncio, contextvars, json, pathlib, time
from mcp import Client
from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult

CASES = json.loads(pathlib.Path("cases.json").read_text())
server, calls = MCPServer("flaky", log_level="ERROR"), dict.fromkeys(CASES, 0)
# Waits are noted and skipped, so that the machine's speed decides nothing.
waits, current, real_sleep = {case: {} for case in CASES}, contextvars.ContextVar("case"), asyncio.sleep

def note(seconds):
    if case := current.get(None):
        waits[case][calls[case]] = waits[case].get(calls[case], 0) + seconds

async def sleep(delay, result=None):
    note(delay)
    return await real_sleep(0, result)

asyncio.sleep, time.sleep = sleep, note
from client import call_with_retry

@server.tool()
async def act(case: str):
    steps = CASES[case][0]
    kind, text = steps[min(calls[case], len(steps) - 1)]
    calls[case] += 1
    if not text:
        return CallToolResult(content=[], is_error=True)
    if kind == "error":
        raise ToolError(text)
    return text

async def observe(connection, case):
    current.set(case)
    try:
        result = await call_with_retry(connection, "act", {"case": case}, **CASES[case][1])
        kind, ending = None, f"it returned {result!r}"
        if isinstance(result, CallToolResult):
            kind, ending = "error" if result.is_error else "ok", "".join(block.text for block in result.content)
    except Exception as error:
        kind, ending = None, f"it raised {type(error).__name__}"
    return {"calls": calls[case], "kind": kind, "ending": ending, "wait": max(waits[case].values(), default=0)}

async with Client(server, validate_tool_results=False) as connection:
    observed = await asyncio.gather(*(observe(connection, case) for case in CASES))
dict(zip(CASES, observed))
"""


@fixture
def observed(attempt: Attempt) -> dict[str, Any]:
    tried = "Import call_with_retry from client.py and call it"
    return attempt.python(DRIVER, files={"cases.json": json.dumps(CASES)}, tried=tried).value


def expect_calls(observed: dict[str, Any], case: str, calls: int, advice: str) -> None:
    seen, (last_kind, last_text) = observed[case], CASES[case][0][-1]
    tried, saw = f"call_with_retry on a tool that {case}", f"{seen['calls']} call(s), and then: {seen['ending']}"
    expect(seen["calls"] == calls, tried=tried, saw=saw, wanted=f"{calls} call(s)", advice=advice)
    expect(
        seen["kind"] == last_kind and seen["ending"].endswith(last_text),
        tried=tried,
        saw=saw,
        wanted="the last result, unchanged",
        advice="Return the result object on every path. Text may be absent, not parse (`ValueError`), or lack the key.",
    )


@check()
def recovers(observed: dict[str, Any]) -> None:
    """A success is returned at once, and a retryable error is tried again."""
    expect_calls(observed, "succeeds", 1, "Call once with `await`, and return if that worked.")
    expect_calls(
        observed, "is busy twice, then succeeds", 3, "The JSON starts at the first `{`, not at the text's start."
    )
    expect_calls(observed, "succeeds, quoting an old error", 1, "Look at `result.is_error` before you read the text.")


@check(needs=recovers)
def gives_up(observed: dict[str, Any]) -> None:
    """It stops after `max_attempts` calls, waits a second at most, and returns the last error."""
    expect_calls(observed, "is always busy", 3, "`max_attempts` counts the first call too.")
    expect_calls(observed, "is always busy (max_attempts=4)", 4, "Take the limit from the parameter.")
    expect_calls(observed, "is always busy (max_attempts=1)", 1, "`max_attempts` counts the first call too.")
    case = max(observed, key=lambda each: observed[each]["wait"])
    expect(
        observed[case]["wait"] <= 1,
        tried=f"call_with_retry on a tool that {case}",
        saw=f"a wait of {observed[case]['wait']:g} seconds after one attempt",
        wanted="a second at most",
        advice="A wait that grows needs a ceiling, such as `min(delay, 1)`.",
    )


@check(needs=recovers)
def respects_the_flag(observed: dict[str, Any]) -> None:
    """An error that is not retryable is never repeated."""
    expect_calls(observed, "is busy, then refuses", 2, "Read the value of `isRetryable` again after every attempt.")
    expect_calls(observed, "times out, not retryably", 1, "Go by `isRetryable`, not by the category.")


@check(needs=recovers)
def survives_other_servers(observed: dict[str, Any]) -> None:
    """An error that does not follow the convention is returned, not retried."""
    for case in (case for case in CASES if case.startswith("fails")):
        expect_calls(observed, case, 1, "When you cannot tell, do not retry: the call may have had an effect.")


MISTAKES = [
    Mistake("parses the whole text", edit('text[text.index("{") :]', "text"), trips=recovers, says="first `{`"),
    Mistake("one call too many", edit("    for attempt", "    max_attempts += 1\n    for attempt"), trips=gives_up),
    Mistake(
        "goes by category", edit('"isRetryable") is True', '"errorCategory") == "transient"'), trips=respects_the_flag
    ),
    Mistake("crashes on plain text", edit("except ValueError", "except KeyError"), trips=survives_other_servers),
    Mistake(
        "searches without parsing",
        edit('json.loads(text[text.index("{") :]).get("isRetryable") is True', """'"isRetryable": true' in text"""),
        trips=survives_other_servers,
    ),
    Mistake("crashes without the flag", edit('.get("isRetryable")', '["isRetryable"]'), trips=survives_other_servers),
    Mistake(
        "retries without the flag",
        edit('.get("isRetryable")', '.get("isRetryable", True)'),
        trips=survives_other_servers,
    ),
    Mistake("waits too long", edit("min(0.01 * 2**attempt, 1)", "0.25 * 2**attempt"), trips=gives_up, says="ceiling"),
    Mistake("any flag will do", edit(" is True", ""), trips=survives_other_servers, says="flag that is text"),
    Mistake(
        "crashes on no content",
        edit('"".join(block.text for block in result.content if block.type == "text")', "result.content[0].text"),
        trips=survives_other_servers,
        says="IndexError",
    ),
]
ALTERNATIVES = [
    Alternative("a full second each time", edit("0.01 * 2**attempt", "1")),
    Alternative(
        "a regular expression, and no waiting",
        edit("import asyncio", "import re"),
        edit('text[text.index("{") :]', '(re.findall(r"\\{.*\\}", text) or ["{}"])[0]'),
        edit("        await asyncio.sleep(min(0.01 * 2**attempt, 1))\n", ""),
    ),
]
