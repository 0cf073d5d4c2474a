"""Scenarios and traces, and the settings that keep Claude Code's runs repeatable."""

import json

import pytest
from helpers import hook_settings, processes_in, server_with

from archlab.errors import BadInput
from archlab.sandbox import Sandbox, bash, connect, delegate, run
from archlab.sandbox.context import costs

MCP_JSON = {".mcp.json": json.dumps({"mcpServers": {"test": {"command": "python", "args": ["server.py"]}}})}


def agent_file(name):
    return {f".claude/agents/{name}.md": f"---\nname: {name}\ndescription: Works.\n---\nWork."}


def test_the_timeline_is_in_order_and_readable_as_text():
    trace = run(files=hook_settings("echo why >&2; exit 2"), prompt="Hi", allow=["Bash"], model=[bash("touch a")])
    assert [entry.kind for entry in trace.timeline] == ["prompt", "call", "hook", "result", "say"]
    assert str(trace).splitlines()[:4] == [
        "prompt      Hi",
        'call        Bash(command="touch a")',
        "hook        PreToolUse:Bash exit 2: echo why >&2; exit 2",
        "  stderr    why",
    ]


def test_a_slow_server_is_connected_before_the_first_turn():
    files = {**MCP_JSON, "server.py": "import time; time.sleep(3)\n" + server_with("return 'ready'")}
    trace = run(files=files, allow=["mcp__test"], model=[{"call": "mcp__test__act"}])
    assert trace.connected("test") and trace.calls[0].result == "ready"


def test_parallel_subagents_each_play_their_own_script_in_the_foreground():
    trace = run(
        files=agent_file("left") | agent_file("right"),
        allow=["Agent", "Bash"],
        model=[{"calls": [delegate("left"), delegate("right"), delegate("left")]}],
        agents={"left": [bash("echo l >> left"), {"say": "from-left"}], "right": [{"say": "from-right"}]},
    )
    assert trace.files == {"left": "l\nl\n"}
    assert [len(trace.sent_to(name)) for name in (None, "left", "right")] == [2, 4, 1]
    assert "from-left" in trace.sent_to()[1].text and "from-right" in trace.sent_to()[1].text


def test_compaction_and_prompt_hooks_use_no_steps():
    judge = {"hooks": {"Stop": [{"hooks": [{"type": "prompt", "prompt": "Done?"}]}]}}
    trace = run(
        files={".claude/settings.json": json.dumps(judge)},
        prompt=["One", "/compact", "Two"],
        summary="kept-fact",
        model=[{"say": "first"}, {"say": "second"}],
    )
    assert [entry.text for entry in trace.timeline if entry.kind == "say"] == ["first", "second"]
    assert len(trace.requests) > len(trace.sent_to()) == 2 and "kept-fact" in trace.sent_to()[1].text


def test_nothing_outlives_a_clean_run(either_start, scratch):
    files = hook_settings("nohup sleep 300 >/dev/null 2>&1 &")
    trace = run(files=files, allow=["Bash"], model=[bash("mktemp; mkdir -p a/b; chmod 0 a")])
    assert trace.calls[0].result.startswith(str(scratch))
    assert processes_in(scratch) == [] and list(scratch.iterdir()) == []


def test_a_process_that_hides_is_ended_too(scratch):
    hide = "import subprocess; subprocess.Popen(['/bin/sleep', '300'], env={}, start_new_session=True).pid"
    with Sandbox() as box:
        assert box.python(hide).value
        assert processes_in(scratch) == []


def test_sessions_share_a_home_and_can_resume():
    trace = run(prompt="zebra", then=[{"args": ["--continue"]}, {"folder": "../other"}])
    assert ["zebra" in request.text for request in trace.requests] == [True, True, False]


def test_costs_name_what_a_learner_added():
    trace = run(files={"CLAUDE.md": "x" * 4000, **hook_settings("echo hi", "SessionStart"), **agent_file("ours")})
    assert "memory      {project}/CLAUDE.md" in str(trace) and "ours" in str(trace)
    request = trace.requests[0]
    assert 1000 <= costs(request)["CLAUDE.md and rules"] < 1100
    assert 0 < costs(request)["Hook output"] < 30


def test_an_http_server_works_for_a_client_and_for_claude_code(either_start):
    source = server_with("return text * 2").replace("run()", "run('streamable-http', port=int(os.environ['PORT']))")
    config = {"mcpServers": {"test": {"type": "http", "url": "http://127.0.0.1:${PORT}/mcp"}}}
    with Sandbox({"server.py": f"import os\n{source}", ".mcp.json": json.dumps(config)}) as box:
        server = box.connect(f"http://127.0.0.1:{box.serve('PORT', 'python server.py')}/mcp")
        assert box.claude().connected("test")
        assert server.call("act", text="ab").text == "abab"
        assert "tools/call" in [message.get("method") for _, message in server.messages]


def test_a_server_that_is_not_python_and_chatters_on_stdout():
    with connect(
        "sh start.sh", files={"start.sh": "echo hello; exec python s.py", "s.py": server_with("return 1")}
    ) as s:
        assert s.call("act").text == "1" and ("stray", "hello") in s.messages


def test_text_stays_text_in_html_and_in_a_terminal():
    markup = "<img src=x onerror=alert(1)>\x1b]0;title\x07"
    files = {**hook_settings("cat markup >&2; exit 2"), "markup": markup, "CLAUDE.md": markup}
    trace = run(files=files, prompt=markup, allow=["Bash"], model=[bash(f"echo '{markup[:28]}'"), {"say": markup}])
    with connect(files={"server.py": server_with(f"{markup!r}; return text")}) as server:
        shown = [trace, server.call("act", text=markup), server.tool("act"), server.sandbox.shell(f"echo '{markup}'")]
    for thing in shown:
        assert "&lt;img" in thing._repr_html_() and "<img" not in thing._repr_html_()
        assert "\x1b" not in repr(thing)


@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("modle: []", "modle"),
        ("model: [{cal: Bash}]", "cal"),
        ("model: [{input: {}}]", "model[0]"),
        ("allow: Bash", "allow"),
        ("prompt: ''", "prompt"),
        ("files: {../out: x}", "../out"),
        ("files: {a.json: {b: 1}}", "a.json"),
        ("files: {a: x, a/b: y}", "a/b"),
        ("home: {/etc/x: y}", "/etc/x"),
        ("env: {PORT: 80}", "PORT"),
        ("folder: ../../..", "../../.."),
        ("then: [{files: {}}]", "files"),
        ("model: [", "line"),
        ("- a list", "object"),
        ("allow: []\nallow: [Bash]", "allow"),
    ],
)
def test_a_malformed_scenario_is_told_where(text, named, tmp_path):
    (tmp_path / "s.yaml").write_text(text)
    with pytest.raises(BadInput) as refusal:
        run(tmp_path / "s.yaml")
    assert named in str(refusal.value)
