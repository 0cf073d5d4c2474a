"""The machine's faults are never the learner's. Each machine here exists only in a mount namespace."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import exercise, write_folder

pytestmark = [pytest.mark.full, pytest.mark.needs("bubblewrap")]


def check(name, files, tmp_path, mounts, before=":"):
    folder = write_folder(tmp_path / "answer", files)
    script = f'{before}; exec "{sys.executable}" -m archlab check {name} "{folder}"'
    command = ["bwrap", "--dev-bind", "/", "/", *mounts, "sh", "-c", script]
    return subprocess.run(command, capture_output=True, text=True)


def under_policy(settings, tmp_path):
    policy = write_folder(tmp_path / "policy", {"managed-settings.json": json.dumps(settings)})
    kept = [path for path in Path("/etc").iterdir() if path.exists() and path.name != "claude-code"]
    return [
        "--tmpfs",
        "/etc",
        *(word for path in kept for word in ("--ro-bind", path, path)),
        "--bind",
        policy,
        "/etc/claude-code",
    ]


GUARD = {"PreToolUse": [{"hooks": [{"type": "command", "command": "exit 2"}]}]}


@pytest.mark.parametrize(
    ("name", "settings", "exit_code"),
    [
        ("protect-env", {"permissions": {"deny": ["Read(**/.env)", "Edit(**/.env)"]}}, 3),
        ("deploy-skill", {"permissions": {"ask": ["Bash"]}}, 3),
        ("refund-gate", {"hooks": GUARD}, 3),
        ("refund-gate", {"requiredMinimumVersion": "99.0.0"}, 3),
        ("refund-tool", {"deniedMcpServers": [{"serverName": "shop"}]}, 3),
        ("refund-tool", {"deniedMcpServers": [{"serverName": "unrelated"}]}, 0),
    ],
)
def test_a_policy_that_bears_on_a_right_answer_means_not_graded(name, settings, exit_code, tmp_path):
    done = check(name, exercise(name).solution, tmp_path, under_policy(settings, tmp_path))
    assert done.returncode == exit_code and ("not graded" in done.stderr) == bool(exit_code), done.stdout + done.stderr


def test_a_wrong_answer_still_fails_under_a_harmless_policy(tmp_path):
    wrong = exercise("refund-tool").solution | {".mcp.json": "{}"}
    assert check("refund-tool", wrong, tmp_path, under_policy({"cleanupPeriodDays": 3}, tmp_path)).returncode == 1


@pytest.mark.parametrize("kilobytes", [16, 128, 400])
def test_a_full_temporary_folder_costs_no_points(kilobytes, tmp_path):
    (small := tmp_path / "small").mkdir()
    mounts = ["--size", str(kilobytes * 1024), "--tmpfs", small, "--setenv", "ARCHLAB_TMPDIR", small]
    for name in ("empty-or-failed", "protect-env"):
        done = check(name, exercise(name).solution, tmp_path / name, mounts)
        assert done.returncode == 0 or (done.returncode == 3 and "not graded" in done.stderr), done.stdout + done.stderr
