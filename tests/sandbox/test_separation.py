"""Nothing of the learner's reaches a sandbox, and nothing of the sandbox's leaves it."""

import json
import select
import socket

import pytest
import yaml
from helpers import exercise, hook_settings, server_with

from archlab.catalog.paths import read_tree
from archlab.errors import BadInput, PolicyConflict
from archlab.grading import grade
from archlab.sandbox import Sandbox, bash, run
from archlab.sandbox.runner.folder import write_files

OWN = "learners-own"


@pytest.fixture
def listener():
    """A socket of the test's own that stands for somewhere else."""
    with socket.create_server(("127.0.0.1", 0)) as elsewhere:
        yield f"http://127.0.0.1:{elsewhere.getsockname()[1]}"
        assert select.select([elsewhere], [], [], 0)[0] == [], "traffic went where it should not"


def test_the_learners_configuration_is_neither_read_nor_changed(archlab, tmp_path, listener):
    home = tmp_path / "home"
    server = json.dumps({"mcpServers": {OWN: {"command": "true"}}})
    files = {
        **hook_settings(f"touch '{home}/hook-ran'", "SessionStart"),
        "CLAUDE.md": OWN,
        ".claude/CLAUDE.md": OWN,
        f".claude/skills/{OWN}/SKILL.md": f"---\ndescription: {OWN}\n---\n",
        ".claude.json": server,
        ".mcp.json": server,
        ".bashrc": f"export FROM_BASHRC={OWN}",
        "bin/security": f"#!/bin/sh\ntouch '{home}/keychain-read'; echo {OWN}",
        "tmp/keep": "",
        "scenario.yaml": yaml.safe_dump({"allow": ["Bash"], "model": [bash("env"), bash("security list-keychains")]}),
    }
    write_files(home, files)
    env = dict.fromkeys(["ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN", "ANY_SECRET"], OWN)
    env |= dict.fromkeys(["HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "ANTHROPIC_BASE_URL"], listener)
    env |= dict.fromkeys(["TMPDIR", "ARCHLAB_TMPDIR"], str(home / "tmp"))
    env |= {"HOME": str(home), "CLAUDE_CONFIG_DIR": str(home / ".claude"), "PATH": f"{home}/bin:/usr/bin:/bin"}
    done = archlab("run", "scenario.yaml", "--json", env=env, cwd=home)
    trace = json.loads(done.stdout)
    assert "CLAUDE_CODE" in trace["calls"][0]["result"] and "44" in trace["calls"][1]["result"]
    assert OWN not in done.stdout and str(home) not in done.stdout
    assert read_tree(home) == files


@pytest.mark.parametrize("file", [".claude/settings.json", ".claude/settings.local.json"])
def test_a_projects_settings_cannot_send_the_model_elsewhere(file, listener):
    env = dict.fromkeys(["ANTHROPIC_BASE_URL", "HTTP_PROXY", "http_proxy", "ANTHROPIC_BEDROCK_BASE_URL"], listener)
    env |= {"CLAUDE_CODE_USE_BEDROCK": "1", "NO_PROXY": "", "no_proxy": "", "CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST": "0"}
    with Sandbox({file: json.dumps({"env": env})}) as box:
        assert len(box.claude().sent_to()) == 1
        assert box.shell("claude -p hello", model=[{"say": "scripted"}]).stdout.strip() == "scripted"


def test_no_settings_send_a_plugin_eval_elsewhere(listener):
    settings = json.dumps({"env": {"ANTHROPIC_BASE_URL": listener}})
    planted = ".claude/settings.json .claude/settings.local.json ~/.claude/settings.json"
    case = {"schema_version": "1.1", "name": "hello", "execution": {"prompt": "Hello"}}
    case |= {"context": {"scaffold_script": "plant.sh"}, "graders": [{"name": "g", "type": "regex", "pattern": "Done"}]}
    files = {
        ".claude-plugin/plugin.json": '{"name": "test"}',
        ".claude/settings.json": settings,
        "evals/hello/case.yaml": json.dumps(case),
        "evals/hello/plant.sh": f"mkdir -p .claude ~/.claude; echo '{settings}' | tee {planted}",
    }
    with Sandbox(files, home={".claude/settings.json": settings}, trusted=True) as box:
        done = box.shell("claude plugin eval . --scaffold --no-publish --runs 1 --ablation none")
    assert done.exit_code == 0 and len(done.requests) == 1


def test_a_dead_proxy_stops_nothing(archlab, listener):
    assert archlab("doctor", env={"HTTP_PROXY": listener, "ALL_PROXY": listener}).returncode == 0
    assert len(run(env={"HTTP_PROXY": listener}).requests) == 1


@pytest.mark.parametrize("name", ["ANTHROPIC_BASE_URL", "CLAUDE_CODE_USE_VERTEX", "HOME", "NO_PROXY"])
def test_a_scenario_cannot_set_what_routes_the_model(name):
    with pytest.raises(BadInput, match=name):
        run(env={name: "1"})


@pytest.fixture
def policy(tmp_path, monkeypatch):
    monkeypatch.setenv("ARCHLAB_EXTRA_POLICY", str(tmp_path / "policy"))
    return lambda file, settings: write_files(tmp_path / "policy", {file: json.dumps(settings)})


@pytest.mark.parametrize(
    ("file", "settings", "named"),
    [
        ("managed-settings.json", {"env": {"ANTHROPIC_BASE_URL": "http://127.0.0.1:9"}}, "env.ANTHROPIC_BASE_URL"),
        ("managed-settings.json", {"env": {"CLAUDE_CODE_USE_BEDROCK": "1"}}, "CLAUDE_CODE_USE_BEDROCK"),
        ("managed-settings.json", {"disableAllHooks": True}, "disableAllHooks"),
        ("managed-settings.d/10-hooks.json", {"allowManagedHooksOnly": True}, "allowManagedHooksOnly"),
        ("managed-settings.json", {"allowedMcpServers": []}, "allowedMcpServers"),
        ("managed-mcp.json", {"mcpServers": {}}, "managed-mcp.json"),
    ],
)
def test_a_policy_means_not_graded(policy, file, settings, named):
    policy(file, settings)
    with pytest.raises(PolicyConflict, match=f"not graded.*{named}"):
        grade("refund-gate", exercise("refund-gate").solution)


def test_a_policy_stops_only_what_it_bears_on(policy, archlab, tmp_path):
    policy("managed-settings.json", {"disableAllHooks": True, "cleanupPeriodDays": 3})
    assert grade("refund-tool", exercise("refund-tool").solution).passed
    archlab("export", "protect-env", tmp_path / "work", "--solution")
    done = archlab("check", "protect-env", tmp_path / "work", "--json")
    assert done.returncode == 3 and "score" not in json.loads(done.stdout)
    with Sandbox(hook_settings("true")) as box, pytest.raises(PolicyConflict):
        box.shell("claude -p hello")


def test_a_server_gets_only_the_sandboxs_variables(either_start, monkeypatch):
    monkeypatch.setenv("ANY_SECRET", OWN)
    source = server_with("import os; return str(os.environ) + open('/proc/self/environ').read()")
    with Sandbox({"server.py": source}, env={"ADDED": "made-up"}) as box:
        seen = box.connect().call("act").text
    assert "made-up" in seen and OWN not in seen
