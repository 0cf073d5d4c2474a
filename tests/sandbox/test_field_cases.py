"""Mistakes from public reports show their symptom through `archlab run`, and lose it with their fix."""

import json
from pathlib import Path

import pytest
import yaml

CASES = yaml.safe_load((Path(__file__).parents[1] / "data" / "field-cases.yaml").read_text())

SYMPTOMS = {
    "changed": lambda trace, path: path in trace["changed"],
    "model_saw": lambda trace, text: text in json.dumps(trace["requests"]),
    "server": lambda trace, name: any(s["name"] == name and s["status"] == "connected" for s in trace["servers"]),
    "skill": lambda trace, name: name in trace["skills"],
    "last_call_is_error": lambda trace, _: trace["calls"][-1]["is_error"],
    "requests_over": lambda trace, count: len(trace["requests"]) > count,
}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_fix_removes_the_symptom(case, archlab, tmp_path):
    ((name, value),) = case["symptom"].items()

    def shows_symptom(scenario):
        (tmp_path / "scenario.yaml").write_text(yaml.safe_dump(scenario))
        done = archlab("run", tmp_path / "scenario.yaml", "--json")
        assert done.returncode == 0, done.stderr
        return SYMPTOMS[name.removeprefix("not_")](json.loads(done.stdout), value) != name.startswith("not_")

    fixed = case["scenario"] | {key: case["scenario"].get(key, {}) | more for key, more in case["fix"].items()}
    assert shows_symptom(case["scenario"])
    assert not shows_symptom(fixed)
