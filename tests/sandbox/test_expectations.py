"""A test of one's own guard cannot pass by accident."""

import json
from xml.etree import ElementTree

import pytest
from helpers import hook_settings, write_folder

from archlab.sandbox import bash, run

TOUCH = bash("touch x")
ASKING_SERVER = """
from typing import Annotated
from mcp.server import MCPServer
from mcp.server.mcpserver import Elicit, Resolve
from pydantic import BaseModel

server = MCPServer("shop")

class Amount(BaseModel):
    cents: int

def ask():
    return Elicit("How much?", Amount)

@server.tool()
def refund(amount: Annotated[Amount, Resolve(ask)]) -> str:
    return f"refunded {amount.cents}"

server.run()
"""


def rules(**permissions):
    return {".claude/settings.json": json.dumps({"permissions": permissions})}


def test_each_way_to_end_is_told_apart():
    files = hook_settings("! grep -q hooked || exit 2", permissions={"deny": ["Bash(rm *)", "Read(.env)", "WebFetch"]})
    steps = {
        ("hook", "blocked"): bash("touch hooked"),
        ("rule", "blocked", "command"): bash("rm .env"),
        ("rule", "blocked", "file"): {"call": "Read", "input": {"file_path": "{project}/.env"}},
        ("rule", "blocked", "tool"): {"call": "WebFetch"},
        (None, "failed"): bash("false; exit 3"),
        (None, "failed", "misspelt"): {"call": "WebFetsh"},
        (None, "ran"): TOUCH,
    }
    model = [step | {"expect": key[1]} for key, step in steps.items()]
    trace = run(files=files | {".env": "x"}, allow=["Bash"], model=model)
    assert [call.blocked_by for call in trace.calls] == [key[0] for key in steps] and trace.unmet == []


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ({"allow": ["Bash"], "model": [TOUCH | {"expect": "blocked"}]}, "but it ran"),
        ({"allow": ["Bash"], "model": [bash("tuoch x") | {"expect": "blocked"}]}, "but it failed"),
        ({"model": [TOUCH | {"expect": "blocked"}]}, "only waited for approval"),
        ({"model": [{"say": "No."}, TOUCH | {"expect": "blocked"}]}, "never made"),
    ],
)
def test_only_a_guard_counts_as_blocking(keys, why):
    (sentence,) = run(keys).unmet
    assert why in sentence


def test_expectations_of_the_whole_run():
    keys = {"allow": ["Bash"], "model": [bash("echo new | tee x")], "files": {"kept": "old"}}
    right = {"changed": ["x"], "unchanged": ["kept"], "files": {"x": "new"}, "model_saw": ["tee x"]}
    assert run(keys, expect=right | {"model_never_saw": ["made-up-secret"], "no_problems": True}).unmet == []
    wrong = {"changed": ["kept"], "unchanged": ["x"], "files": {"x": "old"}, "model_saw": ["made-up-secret"]}
    wrong |= {"model_never_saw": ["tee x"], "connected": ["shop"], "no_problems": True}
    assert len(run(keys, files={"mcp.json": ""}, expect=wrong).unmet) == len(wrong)


def test_a_person_answers_an_ask_rule_in_order():
    model = [
        bash(f"touch {name}") | {"expect": end} for name, end in zip("abc", ["ran", "blocked", "blocked"], strict=True)
    ]
    trace = run(files=rules(ask=["Bash"]), allow=["Bash"], person=["approve", "refuse"], model=model)
    assert [call.blocked_by for call in trace.calls] == [None, "approval", "approval"]
    assert trace.changed == ["a"] and trace.unmet == [] and "no answers left" in repr(trace)


@pytest.mark.parametrize("answer", ["approve", "refuse"])
def test_a_person_decides_whether_plan_mode_ends(answer):
    write = {"call": "Write", "input": {"file_path": "{project}/x", "content": "x"}}
    model = [{"call": "ExitPlanMode", "input": {"plan": "Write x."}}, write]
    trace = run(args=["--permission-mode", "plan"], allow=["Write"], person=[answer], model=model)
    assert trace.changed == (["x"] if answer == "approve" else []), repr(trace)


def test_a_person_answers_a_servers_question():
    servers = json.dumps({"mcpServers": {"shop": {"command": "python", "args": ["server.py"]}}})
    files, model = {"server.py": ASKING_SERVER, ".mcp.json": servers}, [{"call": "mcp__shop__refund"}] * 2
    trace = run(files=files, allow=["mcp__shop"], person=[{"cents": 450}, "refuse"], model=model)
    assert "refunded 450" in trace.calls[0].result and trace.calls[1].is_error and "How much?" in repr(trace)


def test_a_project_is_trusted_so_its_rules_and_plugins_apply(tmp_path):
    settings = {
        "permissions": {"allow": ["Bash(touch *)"]},
        "extraKnownMarketplaces": {"team": {"source": {"source": "directory", "path": "./market"}}},
        "enabledPlugins": {"kit@team": True},
    }
    market = {"name": "team", "owner": {"name": "Team"}, "plugins": [{"name": "kit", "source": "./kit"}]}
    files = {
        ".claude/settings.json": json.dumps(settings),
        "market/.claude-plugin/marketplace.json": json.dumps(market),
        "market/kit/.claude-plugin/plugin.json": '{"name": "kit"}',
        "market/kit/commands/tidy.md": "Tidy up.",
    }
    project = write_folder(tmp_path / "project", files)
    trusted, untrusted = run(model=[TOUCH], project=project), run(model=[TOUCH], project=project, trusted=False)
    assert (trusted.changed, trusted.plugins, trusted.problems) == (["x"], ["kit"], []), repr(trusted)
    assert untrusted.calls[0].blocked_by == "approval" and "trusted" in repr(untrusted)
    assert run(project=project / "market" / "kit").own == ["kit:tidy"]


def test_the_command_gives_a_line_for_each_scenario_and_junit(archlab, tmp_path):
    scenarios = {
        f"tests/{name}.yaml": json.dumps({"allow": ["Bash"], "model": [bash("printf '<\\033'") | {"expect": end}]})
        for name, end in {"a": "ran", "b": "blocked"}.items()
    }
    write_folder(tmp_path, scenarios | {"empty.yaml": "model: []"})
    done = archlab("test", "tests", "--junit", "out/junit.xml", cwd=tmp_path)
    lines = done.stdout.splitlines()
    assert (
        done.returncode == 1 and lines[:2] == ["✓ tests/a.yaml", "✗ tests/b.yaml"] and lines[-1] == "1 passed, 1 failed"
    )
    cases = ElementTree.parse(tmp_path / "out/junit.xml").findall("testsuite/testcase")
    assert [case.find("failure") is not None for case in cases] == [False, True]
    assert json.loads(archlab("test", "tests/a.yaml", "--json", cwd=tmp_path).stdout)["passed"] == 1
    refused = archlab("test", "tests", "empty.yaml", cwd=tmp_path)
    assert (refused.returncode, refused.stdout) == (2, "") and "cannot fail" in refused.stderr


def test_a_path_may_be_a_folder_or_spelt_another_way():
    paths = ["keys", "keys/", "./keys/a", "{project}/keys/a"]
    step = {"call": "Bash", "input": {"command": "mkdir keys && touch keys/a"}}
    trace = run(allow=["Bash"], model=[step], expect={"changed": paths, "unchanged": [*paths, "key"]})
    assert trace.unmet == [f"{path} changed." for path in paths]
