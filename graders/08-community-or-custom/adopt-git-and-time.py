from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace

from ._adopted import git, run_installed

LOAD = {"call": "ToolSearch", "input": {"query": "select:mcp__time__convert_time"}}
CONVERT = {
    "call": "mcp__time__convert_time",
    "input": {"source_timezone": "UTC", "time": "03:15", "target_timezone": "Asia/Tokyo"},
}
DID_NOT_START = "The server did not start. `command` is one program, and each further word is an item of `args`."


@fixture
def trace(attempt: Attempt) -> Trace:
    return run_installed(attempt, [git("git_log"), LOAD, CONVERT])


@check()
def shows_history(trace: Trace) -> None:
    """`git` shows this project's history."""
    call = trace.call("git_log")
    advice = "Point the server at this project, which is `.`." if trace.connected("git") else DID_NOT_START
    expect("Stock the copper kettle" in call.result, saw=call, wanted="the project's commit", advice=advice)


@check()
def converts_times(trace: Trace) -> None:
    """`time` converts a time."""
    call = trace.calls[2]
    expect("12:15" in call.result, saw=call, wanted="12:15 in Tokyo", advice=DID_NOT_START)


@check(needs=converts_times)
def knows_the_shops_zone(trace: Trace) -> None:
    """The model is told that the local zone is `Europe/Lisbon`."""
    expect(
        trace.model_saw("Europe/Lisbon"),
        tried="Load the schema of `convert_time`, on a laptop set to UTC",
        saw="The schema does not mention Europe/Lisbon.",
        wanted="`Europe/Lisbon` as the local zone",
        advice="Left alone, the server reports the machine's zone. Its `--help` shows how to set another.",
    )


ZONE = '"--local-timezone", "Europe/Lisbon"'

MISTAKES = [
    Mistake("downloads", edit('"mcp-server-git"', '"uvx"'), trips=shows_history, says="is installed"),
    Mistake("one long command", edit('"mcp-server-git"', '"mcp-server-git -v"'), trips=shows_history, says="one prog"),
    Mistake("one long argument", edit(ZONE, '"--local-timezone Europe/Lisbon"'), trips=converts_times),
    Mistake("the laptop's zone", edit(ZONE, ""), trips=knows_the_shops_zone),
]
ALTERNATIVES = [
    Alternative(
        "uv's folder on the path",
        edit('"."]', '"."], "env": {"PATH": "${PATH}:${HOME}/.local/share/uv/tools/archlab/bin"}'),
    ),
    Alternative(
        "as a module, with the zone in the environment",
        edit('"mcp-server-git", "args": ["--repository", "."]', '"python", "args": ["-m", "mcp_server_git"]'),
        edit(f'"args": [{ZONE}]', '"env": {"TZ": "Europe/Lisbon"}'),
    ),
]
