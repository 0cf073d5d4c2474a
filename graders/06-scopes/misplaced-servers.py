from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace

from ._scopes import TRACK, ask_stock, expect_answer, loaded

WRITE_OFF = {"call": "mcp__stock__write_off", "input": {"item": "Copper kettle"}}


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        services={"TRACKING_PORT": "python tracking.py"},
        allow=["mcp__stock", "mcp__tracking"],
        model=[ask_stock("stock"), TRACK, WRITE_OFF],
    )


def expect_connected(attempt: Attempt, trace: Trace, name: str, advice: str) -> None:
    if not trace.servers and name not in attempt.answer.get(".mcp.json", ""):
        advice = "`settings.json` does not register servers. They go in `.mcp.json`."
    elif not trace.servers:
        advice = "No entry loaded. `.mcp.json` has to be valid JSON, with the entries under `mcpServers`."
    expect(trace.connected(name), tried="A session", saw=loaded(trace), wanted=f"{name} connected", advice=advice)


@check()
def connects_stock(attempt: Attempt, trace: Trace) -> None:
    """`stock` connects, and answers for Leeds."""
    advice = "Each item of `args` is one argument, spaces and all. Give every word an item of its own."
    expect_connected(attempt, trace, "stock", advice)
    expect_answer(trace, "stock", "in leeds", "Keep `--warehouse` and `leeds` in `args`.")


@check()
def connects_tracking(attempt: Attempt, trace: Trace) -> None:
    """`tracking` connects over Streamable HTTP."""
    expect_connected(attempt, trace, "tracking", 'Keep the `url` as it was, and put `"type": "http"` beside it.')
    expect_answer(trace, "tracking", "out for delivery", "Nothing should stop this tool. Check your deny rules.")


@check(needs=connects_stock)
def keeps_the_rule(trace: Trace) -> None:
    """`write_off` is still denied."""
    call = trace.call("write_off")
    advice = "`permissions` works only in `settings.json`, which has to stay valid JSON."
    expect(call.is_error, saw=call, wanted="this call to be refused", advice=advice)
    advice = "This call only waits for approval, which a person could give. Keep the rule under `deny`."
    expect(call.blocked_by != "approval", saw=call, wanted="a refusal that no approval can lift", advice=advice)


SETTINGS = ".claude/settings.json"
RULE = '{\n  "permissions": {"deny": ["mcp__stock__write_off"]},\n  "mcpServers"'

MISTAKES = [
    Mistake(
        "servers-in-settings",
        lambda files: {SETTINGS: files[".mcp.json"], ".mcp.json": ""},
        trips=connects_stock,
        says="does not register servers",
    ),
    Mistake("another client's key", edit("mcpServers", "servers"), trips=connects_stock, says="under `mcpServers`"),
    Mistake("one long argument", edit('", "--warehouse", "', " --warehouse "), trips=connects_stock, says="every word"),
    Mistake("no type", edit('"type": "http", ', ""), trips=connects_tracking, says='"type": "http"'),
    Mistake("the older transport", edit('"http",', '"sse",'), trips=connects_tracking),
    Mistake("the rule moved too", rewrite(SETTINGS, "{}"), edit('{\n  "mcpServers"', RULE), trips=keeps_the_rule),
    Mistake("only asks", edit('"deny"', '"ask"'), trips=keeps_the_rule, says="waits for approval"),
]
ALTERNATIVES = [
    Alternative("other spellings", edit('"http",', '"streamable-http",'), edit('--warehouse", "', "--warehouse="))
]
