"""The cold start that other systems use, and what installing there takes."""

import os
import subprocess
import sys
import time

import pytest
from helpers import COURSE, processes_in, server_with

from archlab.classroom.jail import jail_command
from archlab.errors import Fault, Stopped
from archlab.sandbox import Sandbox, connect
from archlab.sandbox.cleanup import end_processes

# With no HOME to read, as macOS shows its own programs.
HIDDEN = "env -i sleep 300"
LEAVE_GROUP = "python -c 'import os, sys; os.setsid(); os.execvp(\"env\", sys.argv[1:])'"


@pytest.fixture
def cold(scratch, monkeypatch):
    monkeypatch.setenv("ARCHLAB_NO_FORK", "1")
    return scratch


def test_a_server_starts_the_way_that_was_asked_for(either_start):
    body = "import os, sys; return [str('archlab' in sys.modules), str('ARCHLAB_NO_FORK' in os.environ)]"
    with connect(files={"server.py": server_with(body)}) as server:
        assert server.call("act").text.split() == [str("ARCHLAB_NO_FORK" not in os.environ), "False"]


@pytest.mark.parametrize(
    ("helper", "error"),
    [("mcp.py", "'mcp' is not a package"), ("token.py", "EXACT_TOKEN_TYPES")],
)
def test_a_helper_with_a_librarys_name_fails_as_under_plain_python(helper, error):
    with Sandbox({"server.py": server_with("return 1"), helper: ""}) as box:
        plain = box.shell("python server.py")
        with pytest.raises(Stopped, match="exited with code 1") as stop:
            box.connect()
    assert error in plain.stderr and plain.stderr.splitlines()[-1].replace(f"{box.project}/", "") in stop.value.detail


def test_a_projects_module_is_the_one_that_is_imported():
    with Sandbox({"msgspec/__init__.py": "OWN = True", "json.py": "", "src/server.py": server_with("return 1")}) as box:
        assert box.connect("src/server.py").call("act").text == "1"
        box.write({"json.py": None})
        assert box.python("import msgspec; msgspec.OWN").value is True


def test_processes_that_hide_their_home_are_found_by_group_and_descent(cold, monkeypatch):
    with Sandbox() as box:
        box.shell(f"{HIDDEN} & set -m; {HIDDEN} & sleep 0.2")
        assert processes_in(cold) == []
        monkeypatch.setenv("ARCHLAB_PATIENCE", "0.05")
        with pytest.raises(Stopped, match="did not finish"):
            box.shell(f"{LEAVE_GROUP} {HIDDEN} & exec {HIDDEN}")
        assert processes_in(cold) == []


def test_a_server_that_was_given_up_on_leaves_nothing(cold):
    script = f"{LEAVE_GROUP} {HIDDEN} & {HIDDEN} & sleep 0.5; exec yes"
    with pytest.raises(Stopped, match="flooded"):
        connect(["bash", "-c", script])
    assert processes_in(cold) == []


def test_a_runner_that_dies_leaves_no_hidden_process(cold):
    with pytest.raises(Fault, match="runner ended"), Sandbox() as box:
        box.shell(f"{HIDDEN} & sleep 0.2; kill -9 $PPID")
    assert processes_in(cold) == []


def test_a_process_that_reuses_a_noted_id_is_spared(tmp_path):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True) as stranger:
        (tmp_path / f"{stranger.pid}.started").write_text(str(time.time() - 3600))
        end_processes(tmp_path, adopted=False)
        assert stranger.communicate(b"alive")[0] == b"alive"


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has a jail")
def test_bubblewrap_must_be_able_to_limit_the_jails_files(tmp_path, monkeypatch):
    def command_with(version):
        (program := tmp_path / version / "bwrap").parent.mkdir()
        program.write_text(f"#!/bin/sh\necho bubblewrap {version}\n")
        program.chmod(0o755)
        monkeypatch.setenv("PATH", str(program.parent))
        return jail_command([])

    with pytest.raises(Fault, match=r"0\.7\.0 or later.*0\.6\.3"):
        command_with("0.6.3")
    assert command_with("0.7.0").count("--size") == command_with("0.10.0").count("--size") == 2


@pytest.mark.full
@pytest.mark.needs("uv")
@pytest.mark.parametrize("machine", ["x86_64", "aarch64"])
def test_a_mac_needs_no_compiler(machine):
    def resolve(*flags):
        command = ["uv", "pip", "compile", "-q", "pyproject.toml", "--all-extras", "--no-header", "--no-annotate"]
        command += ["--python", sys.executable, "--python-platform", f"{machine}-apple-darwin", *flags]
        env = {**os.environ, "MACOSX_DEPLOYMENT_TARGET": "13.0"}
        return subprocess.check_output(command, cwd=COURSE.course.root, env=env, text=True).splitlines()

    # An installer takes the newest release, whether or not it has a wheel.
    assert resolve() == resolve("--only-binary", ":all:")
