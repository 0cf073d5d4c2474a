"""The suite that `export --mine` adds. The model is scripted, so these test the measuring and not any wording."""

import json
import shlex
import shutil
from argparse import Namespace
from pathlib import Path

import pytest
from helpers import COURSE, edit_file, exercise, run_cells

from archlab.authoring.exercise_gate import triggers_do_not_load
from archlab.catalog.paths import read_tree
from archlab.catalog.triggers import TRIGGERS_FILE, read_triggers
from archlab.cli import learning
from archlab.errors import BadInput
from archlab.learner import Learner
from archlab.sandbox import Sandbox, call, delegate, use_skill
from archlab.sandbox.project_copy import unignored
from archlab.workspace.eval_suites import SUITE_FOLDER

TOOL = "mcp__plugin_project_returns__return_deadline"
NEW_WORDING = "Reworded after the export."
WITH_TRIGGERS = [
    COURSE.exercise(name) for name, path in COURSE.course.task_files.items() if path.with_name(TRIGGERS_FILE).exists()
]


@pytest.fixture
def export_mine(capsys):
    """Answers with the solution, exports that, and returns the last line that was printed."""

    def export(exercise_id, folder):
        run_cells(Learner(), exercise_id, exercise(exercise_id).solution)
        learning.export(Namespace(exercise=exercise_id, dir=folder, which="mine"))
        return capsys.readouterr().out.splitlines()[-1].strip()

    return export


def scores(box, line, model):
    """The exit code, and each case's score in each arm, from one run of the first prompt and the first near miss."""
    done = box.shell(f"{line} --case '*-1' --runs 1 --json result.json", model=model)
    cases = json.loads(box.read("result.json") or pytest.fail(done.output))["cases"]
    assert not [run["error"] for case in cases for (run,) in case["arms"].values() if run["error"]]
    found = {
        ("near miss" if "-not-" in case["name"] else "trigger", arm): run["score"]
        for case in cases
        for arm, (run,) in case["arms"].items()
    }
    return done, found


@pytest.mark.full
@pytest.mark.parametrize(
    ("exercise_id", "file", "wording", "steps", "other_steps", "result"),
    [
        pytest.param(
            "build-return-policy",
            "server.py",
            "Use this instead of searching files:",
            [call("ToolSearch", query=f"select:{TOOL}"), call(TOOL, order_id="ORD-10001")],
            [call("Grep", pattern="return_deadline")],
            "2026-10-",
            id="tool",
        ),
        pytest.param(
            "policy-skill",
            ".claude/skills/refund-policy/SKILL.md",
            "The shop's refund rules.",
            [use_skill("project:refund-policy")],
            [use_skill("project:refund-policy-abroad")],
            "Refund a delivered order within 30 days.",
            id="skill",
        ),
        pytest.param(
            "log-reader-agent",
            ".claude/agents/log-reader.md",
            "Finds the cause of a failure in long logs.",
            [delegate("project:log-reader")],
            [delegate("general-purpose", "Do as log-reader would.")],
            "Report the first error",
            id="subagent",
        ),
    ],
)
def test_the_printed_line_scores_the_choice_on_the_current_wording(
    export_mine, exercise_id, file, wording, steps, other_steps, result
):
    ((_, _, prompts),) = read_triggers(exercise(exercise_id)).subjects()

    def for_both_prompts(script):
        return [{**step, "when": prompt} for prompt in (prompts.should[0], prompts.should_not[0]) for step in script]

    with Sandbox(trusted=True) as box:
        line = export_mine(exercise_id, folder := Path(box.project, "Ada's answer"))
        edit_file(folder / file, wording, NEW_WORDING)

        done, found = scores(box, line, for_both_prompts(steps))
        assert found == {
            ("trigger", "with"): 1,
            ("near miss", "with"): 0,
            ("trigger", "without"): 0,
            ("near miss", "without"): 1,
        }
        sent = "\n".join(request.text for request in done.requests)
        assert NEW_WORDING in sent and wording not in sent and result in sent

        _, found = scores(box, f"{line} --ablation none", for_both_prompts(other_steps))
        assert found == {("trigger", "with"): 0, ("near miss", "with"): 1}

        assert len(list(folder.glob(f"{SUITE_FOLDER}/evals/results/*/report.html"))) == 2
        assert not (folder / "shop.db").exists()


def test_the_line_keeps_the_report_local_and_stops_at_its_cap(export_mine):
    with Sandbox(trusted=True) as box:
        line = export_mine("policy-skill", Path(box.project))
        assert "--no-publish" in shlex.split(line)
        done = box.shell(line.replace("--max-cost-usd 5 ", "--max-cost-usd 0.001 "))
        assert done.exit_code == 2 and len(done.requests) == 1


@pytest.mark.full
@pytest.mark.parametrize("task", WITH_TRIGGERS, ids=lambda task: f"{task.lesson}/{task.id}")
def test_what_a_suite_names_loads_from_the_solution(task):
    assert not "\n".join(triggers_do_not_load(task))


def test_the_suite_is_no_part_of_an_answer_or_a_commit(export_mine, tmp_path):
    export_mine("policy-skill", folder := tmp_path / "my work")
    assert not [name for name in unignored(folder) if name.startswith(SUITE_FOLDER)]
    (folder / SUITE_FOLDER / ".gitignore").unlink()
    report = (learner := Learner()).check_folder("policy-skill", folder).report
    assert report.passed and not report.notes
    assert learner.latest("policy-skill").files == exercise("policy-skill").solution
    assert SUITE_FOLDER not in learner.hand_in("Ada").path.read_text()


def test_exporting_again_changes_nothing_and_loses_no_edit(export_mine, tmp_path):
    line = export_mine("policy-skill", folder := tmp_path / "my work")
    before = read_tree(folder)
    assert export_mine("policy-skill", folder) == line and read_tree(folder) == before

    edit_file(case := folder / SUITE_FOLDER / "evals/refund-policy-should-1/case.yaml", "Portugal", "Iceland")
    with pytest.raises(BadInput, match=r"case\.yaml exists with other content"):
        Learner().export("policy-skill", folder, "mine")
    assert "Iceland" in case.read_text()


def test_a_copy_in_place_of_a_link_is_refused(export_mine, tmp_path):
    export_mine("policy-skill", tmp_path / "first")
    shutil.copytree(tmp_path / "first", tmp_path / "second")
    with pytest.raises(BadInput, match="skills exists with other content"):
        Learner().export("policy-skill", tmp_path / "second", "mine")


def test_only_ones_own_wording_gets_a_suite(export_mine, tmp_path):
    assert "plugin eval" not in export_mine("refund-gate", tmp_path / "mine")
    for which in ("starter", "solution"):
        assert Learner().export("policy-skill", tmp_path / which, which) is None
    assert not list(tmp_path.glob(f"*/{SUITE_FOLDER}"))
