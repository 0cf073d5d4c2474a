"""Answer cells and checks, in a real kernel."""

import pytest
from helpers import eventually, exercise, processes_in
from jupyter_client.manager import start_new_kernel

from archlab.catalog.answer_cells import answer_source
from archlab.learner import Learner


@pytest.fixture
def kernel(scratch):
    manager, client = start_new_kernel()
    yield manager, client
    client.stop_channels()
    manager.shutdown_kernel()
    eventually(lambda: processes_in(scratch) == [] and list(scratch.iterdir()) == [])


def shown(kernel, source):
    outputs = []
    kernel[1].execute_interactive(source, output_hook=lambda message: outputs.append(message["content"]))
    return str([output for output in outputs if "code" not in output])


def test_an_interrupted_check_says_so_and_the_next_one_works(kernel, scratch):
    manager, client = kernel
    shown(kernel, "%%answer first-tool server.py\nopen('started', 'w').close()\nwhile True: pass")
    client.execute("check('first-tool')", stop_on_error=False)
    eventually(lambda: any(scratch.glob("*/my project/started")))
    manager.interrupt_kernel()
    reply = client.get_shell_msg(timeout=60)["content"]
    assert reply["traceback"] == ["first-tool: not graded, because the check was interrupted."]
    assert processes_in(scratch) == []
    shown(kernel, answer_source("first-tool", "server.py", exercise("first-tool").solution["server.py"]))
    assert "3 of 3, passed" in shown(kernel, "check('first-tool')")


def test_a_file_arrives_as_it_was_typed_and_an_unrun_cell_is_named(kernel):
    typed = ">>> {name} $HOME\n    !ls\n"
    shown(kernel, f"# Ada\n%%answer refund-tool server.py\n{typed}")
    assert "True" in shown(kernel, f"mine('refund-tool')['server.py'] == {typed!r}")
    assert "<code>.mcp.json</code> has not run" in shown(kernel, "check('refund-tool')")


def test_a_damaged_progress_file_does_not_stop_a_lesson(kernel, workspace):
    (workspace / ".archlab").mkdir(parents=True)
    (workspace / ".archlab" / "progress.db").write_text("not a database " * 99)
    solution = answer_source("first-tool", "server.py", exercise("first-tool").solution["server.py"])
    assert "is set aside as" in shown(kernel, solution)
    assert "3 of 3, passed" in shown(kernel, "check('first-tool')")


def test_after_a_restart_one_of_two_cells_is_enough_and_no_import_is_needed(kernel):
    manager, client = kernel
    cells = [answer_source("refund-tool", *file) for file in exercise("refund-tool").solution.items()]
    for cell in cells:
        shown(kernel, cell)
    manager.restart_kernel()
    client.wait_for_ready(60)
    shown(kernel, cells[0])
    assert ", passed" in shown(kernel, "check('refund-tool')")
    assert "True" in shown(kernel, f"mine('refund-tool').items() >= {exercise('refund-tool').solution}.items()")
    assert "Your answers to refund-tool" in shown(kernel, "history('refund-tool')")


def test_changing_folder_does_not_change_the_workspace(workspace, tmp_path, monkeypatch):
    monkeypatch.delenv("ARCHLAB_WORKSPACE")
    for folder in (workspace, tmp_path / "other"):
        (folder / ".archlab").mkdir(parents=True)
    manager, client = kernel = start_new_kernel(cwd=workspace)
    for source in (f"%cd {tmp_path / 'other'}", "%%answer first-tool server.py\nx"):
        shown(kernel, source)
    client.stop_channels()
    manager.shutdown_kernel()
    assert Learner(workspace).mine("first-tool") == {"server.py": "x\n"}


def test_a_helper_cell_stays_until_it_is_reset(kernel):
    shown(kernel, "%%answer first-tool helper.py\nx = 1")
    assert "True" in shown(kernel, "'helper.py' in mine('first-tool')")
    shown(kernel, "%%answer first-tool helper.py --reset")
    assert "False" in shown(kernel, "'helper.py' in mine('first-tool')")
    assert "x = 1" in shown(kernel, "history('first-tool')")


def test_a_sandbox_left_open_goes_with_its_kernel(kernel, scratch):
    shown(kernel, "left_open = connect(files=mine('first-tool'))")
    assert processes_in(scratch)
