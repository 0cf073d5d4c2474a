"""The learner's commands."""

import json
import subprocess
import sys

import pytest

from archlab import cli
from archlab.catalog.exercises import exercise
from archlab.workspace.notebook_files import read_notebook, write_json


def test_export_check_hint_and_status(archlab, tmp_path):
    work = tmp_path / "my work"
    assert archlab("export", "first-tool", work).returncode == 0
    assert "lookup_order" in (work / "TASK.md").read_text()
    started = archlab("check", "first-tool", work)
    assert started.returncode == 1 and "not started" in started.stdout
    assert ["Hint 2" in archlab("hint", "first-tool").stdout for _ in range(2)] == [False, True]

    saved_on_windows = "\ufeff" + exercise("first-tool").solution["server.py"].replace("\n", "\r\n")
    (work / "server.py").write_bytes(saved_on_windows.encode())
    passed = archlab("check", "first-tool", work, "--json")
    report = json.loads(passed.stdout)
    assert passed.returncode == 0 and report["score"] == report["max_score"] == 3
    assert {check["status"] for check in report["checks"]} == {"passed"}
    assert json.loads(archlab("status", "--json").stdout)["lessons"][0]["passed"] == ["first-tool"]

    refused = archlab("export", "first-tool", work)
    assert refused.returncode == 2 and (work / "server.py").read_bytes() == saved_on_windows.encode()


def test_a_folder_without_the_answer_scores_zero_and_says_why(archlab, tmp_path):
    done = archlab("check", "first-tool", tmp_path, "--json")
    assert done.returncode == 1 and json.loads(done.stdout)["score"] == 0 and "server.py" in done.stdout


def test_helpers_are_handed_in_and_secrets_are_not(archlab, tmp_path, workspace):
    work = tmp_path / "work"
    archlab("export", "protect-env", work, "--solution")
    for name, text in {"helper.py": "# helps", ".env": "KEY=made-up", ".claude/settings.local.json": "made-up"}.items():
        (work / name).write_text(text)
    assert archlab("check", "protect-env", work).returncode == archlab("hand-in", "Ada").returncode == 0
    handed_in = (workspace / "hand-in-ada.json").read_text()
    assert "# helps" in handed_in and "made-up" not in handed_in


def test_export_mine_reads_the_saved_notebook(archlab, workspace, tmp_path):
    archlab("init", workspace)
    assert archlab("export", "first-tool", tmp_path / "out", "--mine").returncode == 2
    notebook = read_notebook(workspace / "01-tools.ipynb")
    next(c for c in notebook["cells"] if c["source"].startswith("%%answer first-tool"))["source"] += "\n# mine"
    write_json(workspace / "01-tools.ipynb", notebook)
    assert archlab("export", "first-tool", tmp_path / "out", "--mine").returncode == 0
    assert (tmp_path / "out" / "server.py").read_text().endswith("# mine\n")


def test_list_has_the_fields_that_scripts_rely_on(archlab):
    first = json.loads(archlab("list", "--json").stdout)["lessons"][0]
    assert first.keys() == {"id", "title", "minutes", "tasks", "exercises"} and first["id"] == "01-tools"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "frist-tool", "."], "Did you mean first-tool"),
        (["check", "first-tool", "nowhere"], "not a folder"),
        (["run", "nowhere.yaml"], "not a file"),
        (["init", "/dev/null/x"], "cannot be used"),
    ],
)
def test_bad_input_exits_with_2(archlab, arguments, message, tmp_path):
    done = archlab(*arguments, cwd=tmp_path)
    assert done.returncode == 2 and message in done.stderr and "Traceback" not in done.stderr


def test_an_ascii_terminal_is_no_obstacle(archlab):
    assert archlab("status", env={"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}).returncode == 0


def test_preflight_prints_one_line(archlab):
    (line,) = archlab("preflight").stdout.splitlines()
    assert line.startswith("archlab preflight: READY")


def test_native_windows_is_pointed_to_wsl(monkeypatch, capsys):
    monkeypatch.setattr(sys, "platform", "win32")
    assert cli.execute(["list"]) == 3 and "WSL" in capsys.readouterr().err


@pytest.mark.parametrize("command", ["list", "status"])
def test_quick_commands_import_nothing_slow(command):
    code = f"import sys; from archlab.cli import execute; execute([{command!r}]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"mcp", "pydantic", "nbformat", "jinja2", "IPython", "rich", "nbgrader"}.isdisjoint(loaded)
