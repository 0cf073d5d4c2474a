"""A run says why something did not load, and nothing when all is well."""

import json
from pathlib import Path

import pytest
import yaml
from helpers import exercise, hook_settings, server_with

from archlab.errors import BadInput
from archlab.grading import grade
from archlab.sandbox import bash, run
from archlab.sandbox.near_misses import near_misses

CASES = yaml.safe_load((Path(__file__).parents[1] / "data" / "silent-failures.yaml").read_text())
SKILL, AGENT = "---\ndescription: Counts.\n---\nCount.\n", "---\nname: counter\ndescription: Counts.\n---\nCount.\n"


def told(trace):
    return "\n".join(map(str, trace.problems))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_a_silent_failure_is_named(case):
    trace = run(case["scenario"])
    assert len(trace.problems) == 1 and all(name in told(trace) for name in case["names"]), told(trace)
    assert repr(trace).startswith("! problem") and "! problem" in trace._repr_html_()


def test_every_kind_at_once():
    settings = {
        "permissions": {"allow": ["Bash(touch *)"], "deny": ["Bash(rm"]},
        "hooks": {"PreTooluse": [], "PreToolUse": [{"matcher": "(", "hooks": [{"type": "command", "command": ":"}]}]},
        "sandbox": {"enabled": True},
        "enabledPlugins": {"kit@nowhere": True},
        "mcpServers": {"shop": {"command": "true"}},
    }
    files = {
        ".claude/settings.json": json.dumps(settings),
        ".mcp.json": '{"servers": {}}',
        ".claude/skills/late/SKILL.md": f"\n{SKILL}",
        ".claude/skills/torn/SKILL.md": "---\ndescription: [a\n  : b: {\n---\n",
        ".claude/agents/late.md": f"\n{AGENT}",
        ".claude/agents/terse.md": "---\nname: terse\n---\nCount.",
        ".claude/command/tidy.md": "Tidy up.",
    }
    said = told(run(files=files, model=[bash("true")], env={"PATH": ""}))
    wanted = ["Bash(rm", "PreTooluse", "hook matcher", "kit@nowhere", "not been trusted", "Servers go in", "/late"]
    wanted += [".mcp.json: ", "torn/SKILL.md", "agents/late.md", "terse.md", ".claude/commands/tidy.md"]
    assert [text for text in wanted if text not in said] == [] and said.count("terse.md") == 1, said


def test_a_sound_project_has_no_problems_and_its_own_things_stand_apart():
    hooks = {
        event: [{"matcher": matcher, "hooks": [{"type": "command", "command": command} for command in commands]}]
        for event, matcher, commands in [
            ("PreToolUse", "Bash", ["sleep 0.3; echo slow", "echo quick\nexit 0"]),
            ("PostToolUse", "write", ["true"]),
            ("SessionEnd", "", ["true"]),
        ]
    }
    servers = {name: {"command": "python", "args": ["server.py"]} for name in ("shop", "off")}
    files = {
        ".claude/settings.json": json.dumps({"hooks": hooks, "disabledMcpjsonServers": ["off"]}),
        ".mcp.json": json.dumps({"mcpServers": servers}),
        "server.py": "import sys; print('a log line', file=sys.stderr)\n" + server_with("return text"),
        ".claude/skills/count/SKILL.md": "\ufeff" + SKILL.replace("\n", "\r\n"),
        ".claude/skills/count/reference.md": "More.",
        ".claude/commands/tidy.md": "Tidy up.",
        ".claude/agents/any-name.md": "\ufeff" + AGENT.replace("counter", '"counter"').replace("\n", "\r\n"),
        ".claude/agents/README.md": "Our agents.",
    }
    trace = run(files=files, prompt=["/tidy now", "/tmp/x is full", "/reset"], model=[bash("true")])
    assert trace.problems == [] and sorted(trace.own) == ["count", "tidy"]
    assert {hook.command: hook.stdout for hook in trace.calls[0].hooks} == {
        "sleep 0.3; echo slow": "slow\n",
        "echo quick\nexit 0": "quick\n",
    }
    assert [(hook.event, hook.matcher) for hook in trace.unfired] == [("PostToolUse", "write")]


def test_a_service_that_dies_gives_its_stderr():
    service = (
        "import os, socket\nlistening = socket.create_server(('127.0.0.1', int(os.environ['PORT'])))\n"
        "while not listening.accept()[0].recv(1): pass\nraise SystemExit('no database')"
    )
    entry = {"type": "http", "url": "http://127.0.0.1:${PORT}/mcp"}
    files = {"service.py": service, ".mcp.json": json.dumps({"mcpServers": {"wiki": entry}})}
    said = told(run(files=files, services={"PORT": "python service.py"}))
    assert "no database" in said and "server wiki" in said


@pytest.mark.parametrize(
    ("path", "meant"),
    [
        (".claude/.mcp.json", ".mcp.json"),
        ("mcp.json", ".mcp.json"),
        ("Claude.md", "CLAUDE.md"),
        (".claude/hooks.json", ".claude/settings.json"),
        (".claude/skills/a.md", ".claude/skills/a/SKILL.md"),
        (".claude/skill/a/skill.md", ".claude/skills/a/SKILL.md"),
        (".claude/subagents/a.md", ".claude/agents/a.md"),
        ("kit/.claude-plugin/skills/a/SKILL.md", "kit/skills/a/SKILL.md"),
    ],
)
def test_a_near_miss_is_pointed_out_unless_the_right_file_is_there(path, meant):
    assert [f"`{meant}`" in problem.message for problem in near_misses([path])] == [True]
    assert list(near_misses([path, meant])) == []


def test_a_report_gives_the_problem():
    answer = exercise("refund-tool").solution
    report = grade("refund-tool", answer | {".mcp.json": answer[".mcp.json"].replace("server.py", "sever.py")})
    assert any("server shop" in note and "sever.py" in note for note in report.notes), str(report)


def test_a_run_that_reaches_the_request_limit_is_stopped():
    trace = run(model=[{"call": "Nothing", "repeat": True}], seconds=120)
    assert "300 requests" in trace.stopped


def test_a_hook_can_run_claude_itself():
    files = hook_settings('[ -e asked ] || { touch asked; claude -p "Is it safe?" >&2; exit 2; }')
    trace = run(files=files, model=[bash("true"), {"say": "Fine."}], agents={"nested": [{"say": "Unsafe."}]})
    assert trace.calls[0].blocked_by == "hook" and "Unsafe." in trace.calls[0].result
    assert trace.timeline[-1].text == "Fine."


LAUGHS = "".join(f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 9)}]\n" for n in range(12))
CHAIN = "".join(f"k{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(3000))


@pytest.mark.parametrize(
    "text",
    [f"k: &a0 x\n{LAUGHS}", f"k: &a0 x\n{CHAIN}", "model: &a [{call: Bash, input: {x: *a}}]", "[" * 100_000],
    ids=["nested", "chained", "cyclic", "deep"],
)
def test_yaml_that_would_explode_is_refused(text, tmp_path):
    (tmp_path / "scenario.yaml").write_text(text)
    with pytest.raises(BadInput, match="alias|depth"):
        run(tmp_path / "scenario.yaml")


def test_ordinary_aliases_work(tmp_path):
    (tmp_path / "scenario.yaml").write_text("model: [&list {call: Bash, input: {command: ls}}, *list]")
    assert len(run(tmp_path / "scenario.yaml").calls) == 2


def test_a_session_that_claude_code_refuses_to_start_is_stopped():
    trace = run(args=["--resume", "11111111-1111-4111-8111-111111111111"])
    assert "refused to start. No conversation found" in trace.stopped
