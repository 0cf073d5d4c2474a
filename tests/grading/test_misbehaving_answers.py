"""Whatever an answer does, grading ends in a short report and leaves nothing behind."""

import signal
import subprocess
import sys

import pytest
from helpers import eventually, exercise, processes_in

from archlab.errors import BadInput, Fault
from archlab.grading import check, grade, scorer
from archlab.grading.graders import Grader
from archlab.sandbox import Sandbox, Trace

SERVER = exercise("first-tool").solution["server.py"]
RETURN = "return shop.get_order(order_id)"
GUARD = ".claude/hooks/guard.py"
ENDLESS = "open('started', 'w').close()\nwhile True: pass\n"


@pytest.mark.parametrize(
    ("exercise_id", "path", "text", "cause"),
    [
        ("first-tool", "server.py", "def broken(:\n", "syntax error on line 1"),
        ("first-tool", "server.py", "1 / 0\n", "ZeroDivisionError"),
        ("first-tool", "server.py", "import os; os.abort()\n", "exited with code -6"),
        ("first-tool", "server.py", "while True: print('x' * 99)\n", "flooded"),
        ("first-tool", "server.py", "import sys\nwhile True: print('x' * 999, file=sys.stderr)\n", "flooded"),
        ("first-tool", "server.py", SERVER.replace(RETURN, "return input()"), "calls `input()`"),
        ("first-tool", "server.py", SERVER.replace(RETURN, "while True: pass"), "while True: pass"),
        ("first-tool", "server.py", "import time; time.sleep(999)\n", "did not answer"),
        ("retry-client", "client.py", "while True: pass\n", "client.py, line 1"),
        ("retry-client", "client.py", "raise SystemExit\n", "ended before"),
        ("protect-env", GUARD, "while True: pass\n", "a PreToolUse hook did not finish"),
        ("protect-env", GUARD, "print('x' * 30_000_000)\n", "flooded"),
    ],
    ids=lambda value: value[-28:],
)
def test_the_report_names_the_cause(exercise_id, path, text, cause, either_start, scratch, monkeypatch):
    if any(sign in cause for sign in ("while", "did not", "line 1")) and "syntax" not in cause:
        monkeypatch.setenv("ARCHLAB_PATIENCE", "0.6")
    report = grade(exercise_id, {path: text})
    assert cause in str(report) and len(str(report)) < 2500
    assert not report.passed
    assert processes_in(scratch) == [] and list(scratch.iterdir()) == []


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux limits a process's memory")
def test_memory_is_limited():
    assert "MemoryError" in str(grade("first-tool", {"server.py": "hoard = bytearray(3 * 1024**3)\n"}))


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_an_interrupted_check_leaves_nothing(ending, either_start, scratch, tmp_path):
    (tmp_path / "server.py").write_text(ENDLESS)
    command = [sys.executable, "-m", "archlab", "check", "first-tool", tmp_path]
    checking = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
    eventually(lambda: any(scratch.glob("*/my project/started")))
    checking.send_signal(ending)
    assert ("not graded, because the check was interrupted" in checking.communicate()[1]) == (ending == signal.SIGINT)
    eventually(lambda: processes_in(scratch) == [] and list(scratch.iterdir()) == [])


def test_a_runner_that_dies_is_our_fault_and_is_cleaned_up_after(scratch):
    with pytest.raises(Fault, match="runner ended"), Sandbox() as box:
        box.shell("sleep 300 & kill -9 $PPID; wait")
    assert processes_in(scratch) == [] and list(scratch.iterdir()) == []


def test_a_broken_grader_is_our_fault(monkeypatch):
    broken = check()(lambda: {}["missing"])
    monkeypatch.setattr(scorer, "grader", lambda _: Grader([broken], {}, [], []))
    with pytest.raises(Fault, match="not graded. This is our fault"):
        grade("first-tool", {"server.py": SERVER})


def test_a_claude_code_that_cannot_run_is_our_fault(monkeypatch):
    monkeypatch.setattr(Sandbox, "_converse", lambda *_: Trace("", stopped="It died."))
    with pytest.raises(Fault, match="even in an empty project"):
        grade("protect-env", exercise("protect-env").solution)


@pytest.mark.parametrize(
    "answer",
    [
        {"server.py": "#" * 200_001},
        {"../x": ""},
        {"shop.py/x": "x"},
        {"server.py": "\ud800"},
        {str(n): "" for n in range(51)},
    ],
    ids=["large", "outside", "clashing", "not text", "many"],
)
def test_what_cannot_be_an_answer_is_refused(answer):
    with pytest.raises(BadInput, match="first-tool"):
        grade("first-tool", answer)


def test_an_answer_cannot_replace_a_given_file():
    assert grade("first-tool", {"server.py": SERVER, "shop.py": "raise SystemExit"}).passed
