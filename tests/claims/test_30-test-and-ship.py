"""What lesson 30 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import Sandbox, run, write

pytestmark = pytest.mark.full

EVAL = "claude plugin eval . --no-publish --json"


def plugin(*graders):
    case = {"schema_version": "1.1", "name": "case", "execution": {"prompt": "Hello."}, "graders": list(graders)}
    return {".claude-plugin/plugin.json": '{"name": "kit"}', "evals/case/case.yaml": json.dumps(case)}


def never(name, **options):
    return {"name": name, "type": "tool_used", "tool": "Skill", "max": 0, **options}


def test_without_approval_a_file_is_unchanged_though_nothing_guards_it():
    trace = run(model=[write("uv.lock", "x")], expect={"unchanged": ["uv.lock"]})
    assert trace.calls[0].blocked_by == "approval" and not trace.unmet


def test_connected_catches_a_server_that_does_not_start():
    entry = {"mcpServers": {"stockroom": {"command": "false"}}}
    trace = run(files={".mcp.json": json.dumps(entry)}, expect={"connected": ["stockroom"]})
    assert trace.unmet == ["The server stockroom did not connect."]


def test_exit_codes_for_nothing_to_run():
    with Sandbox({"idle.yaml": "prompt: Hello."}) as box:
        assert box.python("import pytest; pytest.main([])").value == 5
        assert box.shell("archlab test idle.yaml").exit_code == 2


def test_an_unattended_eval_needs_trust():
    with Sandbox(plugin(never("none", min=0))) as box:
        done = box.shell(EVAL)
    assert done.exit_code == 1 and "--trust-plugin" in done.output


def test_an_evals_defaults_and_which_graders_count():
    files = plugin(
        never("reported", min=0),
        never("counted", min=0, arm="both"),
        never("min is one", arm="both"),
        {"name": "absent", "type": "regex", "pattern": "ribbon", "match": "not_contains"},
        {"name": "present", "type": "regex", "pattern": "ribbon"},
    )
    with Sandbox(files) as box:
        report = json.loads(box.shell(f"{EVAL} --trust-plugin").stdout)
    (case,) = report["cases"]
    first = case["arms"]["with"][0]
    assert (case["runsPerCase"], report["suite"]["threshold"], report["suite"]["ablation"]) == (3, 1, "with-without")
    assert [(each["scored"], each["passed"]) for each in first["graders"]] == [
        (False, True),
        (True, True),
        (True, False),
        (True, True),
        (True, False),
    ]
    assert first["score"] == 0.5


def test_an_evals_runs_get_no_key_in_a_sandbox():
    with Sandbox(plugin(never("none", min=0))) as box:
        done = box.shell(f"{EVAL} --trust-plugin")
    assert json.loads(done.stdout)["partialReason"] == "auth_failed" and not done.requests
