"""What lesson 13 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import run

pytestmark = pytest.mark.full

NOTE = {"note.txt": "keep-whole-cents"}
WRITE = {"call": "Write", "input": {"file_path": "{project}/a.py", "content": "x"}}
NOTED = {"say": "Noted."}
OVERFLOW = {"error": 400, "say": "prompt is too long: 1200000 tokens > 1000000 maximum"}
AUTOMATIC = {"prompt": ["One.", "Two.", "Three."], "model": [NOTED, NOTED, OVERFLOW]}
MANUAL = {"prompt": ["One.", "/compact", "Two."]}


def on(event, command, matcher="", **options):
    group = {"matcher": matcher, "hooks": [{"type": "command", "command": command, **options}]}
    return NOTE | {".claude/settings.json": json.dumps({"hooks": {event: [group]}})}


def kinds(trace):
    return [request.kind for request in trace.requests]


@pytest.mark.parametrize(
    ("event", "stdout_is_sent", "stderr_is_sent", "edit_happens"),
    [
        ("SessionStart", True, False, True),
        ("UserPromptSubmit", True, False, False),
        ("PostToolUse", False, True, True),
        ("Stop", False, True, True),
    ],
)
def test_what_each_channel_does(event, stdout_is_sent, stderr_is_sent, edit_happens):
    scenario = {"prompt": ["One.", "Two."], "allow": ["Write"], "model": [WRITE]}
    plain = run(scenario, files=on(event, "cat note.txt"))
    objecting = run(scenario, files=on(event, "cat note.txt >&2; exit 2"))
    assert plain.model_saw("keep-whole-cents") == stdout_is_sent
    assert objecting.model_saw("keep-whole-cents") == stderr_is_sent
    assert (objecting.changed == ["a.py"]) == edit_happens


def test_stdout_that_looks_like_json_is_not_context():
    files = on("UserPromptSubmit", "cat note.txt") | {"note.txt": '{"rule": "keep-whole-cents"}'}
    trace = run(files=files)
    assert trace.requests and not trace.model_saw("keep-whole-cents")


@pytest.mark.parametrize(("timeout", "finishes"), [(10, True), (0.1, False)])
def test_timeout_is_in_seconds(timeout, finishes):
    trace = run(files=on("PostToolUse", "sleep 0.7; touch done", timeout=timeout), allow=["Write"], model=[WRITE])
    assert ("done" in trace.changed) == finishes


SLOW_SERVER = """
import time
from mcp.server import MCPServer
server = MCPServer("slow")
server.tool(name="wait")(lambda: time.sleep(2) or "finished")
server.run()
"""


@pytest.mark.parametrize(("timeout", "finishes"), [(30000, True), (1000, False)])
def test_a_servers_timeout_is_in_milliseconds(timeout, finishes):
    entry = {"command": "python", "args": ["server.py"], "timeout": timeout}
    files = {"server.py": SLOW_SERVER, ".mcp.json": json.dumps({"mcpServers": {"slow": entry}})}
    trace = run(files=files, allow=["mcp__slow"], model=[{"call": "mcp__slow__wait"}])
    assert trace.connected("slow") and trace.calls[0].is_error != finishes


def test_a_shell_edit_escapes_the_formatter():
    step = {"call": "Bash", "input": {"command": "echo x > a.py"}}
    trace = run(files=on("PostToolUse", "true", "Edit|Write"), allow=["Bash"], model=[step])
    assert trace.changed == ["a.py"] and trace.hooks == []


def test_stop_hook_active_starts_afresh_for_each_prompt():
    command = """tee -a inputs | grep -q '"stop_hook_active":true' || exit 2"""
    inputs = run(files=on("Stop", command), prompt=["One.", "Two."]).files["inputs"]
    assert [json.loads(line)["stop_hook_active"] for line in inputs.splitlines()] == [False, True, False, True]


@pytest.mark.parametrize(
    ("event", "matcher", "after_automatic"),
    [("PreCompact", "", False), ("PostCompact", "", False), ("SessionStart", "compact", True)],
)
def test_only_session_start_restores_after_both_kinds(event, matcher, after_automatic):
    manual, automatic = (run(kind, files=on(event, "cat note.txt", matcher)) for kind in (MANUAL, AUTOMATIC))
    assert "compaction" in kinds(manual) and "compaction" in kinds(automatic)
    assert manual.model_saw("keep-whole-cents")
    assert automatic.model_saw("keep-whole-cents") == after_automatic


def test_pre_compact_stdout_goes_to_the_request_for_a_summary():
    trace = run(AUTOMATIC, files=on("PreCompact", "cat note.txt", "auto"))
    assert [request.kind for request in trace.requests if "keep-whole-cents" in request.text] == ["compaction"]


def test_post_compact_gets_the_summary_in_its_input():
    trace = run(MANUAL, files=on("PostCompact", "cat > input.json"), summary="blurred-summary")
    assert "blurred-summary" in trace.files["input.json"]


def test_post_compact_cannot_undo_it():
    trace = run(MANUAL, files=on("PostCompact", "exit 2"), summary="blurred-summary")
    assert trace.model_saw("blurred-summary")


def test_blocking_a_needed_compaction_fails_the_request():
    trace = run(AUTOMATIC, files=on("PreCompact", "exit 2"))
    assert kinds(trace) == ["main"] * 3 and "too long" in str(trace).lower()
