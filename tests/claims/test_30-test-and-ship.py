"""What lesson 30 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import Sandbox, call, run, use_skill, write

pytestmark = pytest.mark.full

EVAL = "claude plugin eval . --no-publish --json"


def plugin(*graders):
    execution = {"prompt": "Hello.", "allowed_tools": ["Skill"]}
    case = {"schema_version": "1.1", "name": "case", "execution": execution, "graders": list(graders)}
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


def only_run(files, model):
    with Sandbox(files) as box:
        done = box.shell(f"{EVAL} --trust-plugin --runs 1 --ablation none", model=model)
    (result,) = json.loads(done.stdout)["cases"][0]["arms"]["with"]
    return done.exit_code, result


def test_a_run_that_is_out_of_turns_passes_what_forbids_and_fails_what_requires():
    files = plugin(never("forbids", min=0), {"name": "requires", "type": "regex", "pattern": "oven"})
    exit_code, result = only_run(files, [call("Glob", pattern="*") | {"repeat": True}])
    assert "maximum number of turns" in result["error"]
    assert (exit_code, [each["passed"] for each in result["graders"]]) == (1, [True, False])


def test_an_error_from_the_api_scores_zero_without_grading():
    exit_code, result = only_run(plugin(never("forbids", min=0)), [{"error": 400, "say": "No.", "repeat": True}])
    assert (exit_code, result["score"], result["graders"]) == (1, 0, [])


def test_a_case_is_scored_with_the_plugin_and_without():
    files = plugin({"name": "price", "type": "regex", "pattern": "150 cents"})
    files["skills/wrap/SKILL.md"] = "---\ndescription: Prices for wrapping.\n---\nA ribbon is 150 cents."
    once = [use_skill("kit:wrap") | {"when": "Prices for wrapping"}, {"when": "150 cents", "say": "150 cents."}]
    with Sandbox(files) as box:
        done = box.shell(f"{EVAL} --trust-plugin --runs 2", model=once)
    (case,) = json.loads(done.stdout)["cases"]
    scores = {arm: [each["score"] for each in runs] for arm, runs in case["arms"].items()}
    assert scores == {"with": [1, 0], "without": [0, 0]}
    assert (case["aggregates"]["score"], done.exit_code) == (0.5, 1)


@pytest.mark.parametrize(("person", "blocked_by"), [({}, "approval"), ({"person": ["approve"]}, None)])
def test_a_write_in_a_plugins_own_repository_needs_a_person(person, blocked_by):
    with Sandbox({".claude-plugin/plugin.json": '{"name": "kit"}'}) as source:
        trace = run(allow=["Write"], model=[write("notes.txt", "hello")], project=source.project, **person)
    assert trace.calls[0].blocked_by == blocked_by
