"""The learner's commands."""

import json
import subprocess
import sys

import pytest
from helpers import exercise, write_folder

from archlab import cli
from archlab.learner import Learner
from archlab.record.work import Work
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


@pytest.mark.parametrize("name", ["Server.py", "server.py.txt", "src/server.py", "sever.py"])
def test_a_file_with_nearly_the_right_name_is_pointed_out(name, tmp_path):
    notes = (
        Learner().check_folder("first-tool", write_folder(tmp_path / "work", {name: "", "other.py": ""})).report.notes
    )
    assert f"but there is `{name}`" in notes[0]


def test_export_mine_reads_the_saved_notebook(archlab, workspace, tmp_path):
    archlab("init", workspace)
    assert archlab("export", "first-tool", tmp_path / "out", "--mine").returncode == 2
    notebook = read_notebook(workspace / "01-tools.ipynb")
    next(c for c in notebook["cells"] if c["source"].startswith("%%answer first-tool"))["source"] += "\n# mine"
    write_json(workspace / "01-tools.ipynb", notebook)
    assert archlab("export", "first-tool", tmp_path / "out", "--mine").returncode == 0
    assert (tmp_path / "out" / "server.py").read_text().endswith("# mine\n")


def test_a_reader_that_leaves_early_changes_nothing(archlab, tmp_path):
    (tmp_path / "server.py").write_text(exercise("first-tool").solution["server.py"].replace("ORD-", ""))
    command = [sys.executable, "-m", "archlab", "check", "first-tool", tmp_path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as check:
        check.stdout.close()
        assert (check.wait(), check.stderr.read()) == (1, b"")
    assert "◐" in archlab("status").stdout


def test_work_goes_to_the_workspace_that_it_came_from(archlab, tmp_path):
    def as_user(*arguments):
        done = archlab(*arguments, cwd=tmp_path, env={"ARCHLAB_WORKSPACE": "", "HOME": str(tmp_path)})
        assert done.returncode == 0, done.stderr
        return done.stdout

    as_user("init", "first")
    as_user("export", "first-tool", "outside", "--solution")
    as_user("init", "second")
    assert f"Recorded in {tmp_path / 'first'}" in as_user("check", "first-tool", "outside")
    assert [list(Work(tmp_path / name).best_scores()) for name in ("first", "second")] == [["first-tool"], []]
    assert not (tmp_path / "archlab-workspace").exists()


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
        (["merge", "."], "not a workspace"),
        (["hand-in", "Ada"], "no answers yet"),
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
