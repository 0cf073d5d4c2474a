"""Makes 9794b1b.tar.xz beside this file. It runs only against that commit:

git worktree add ../9794b1b 9794b1b && uv run --project ../9794b1b python tests/data/make_9794b1b.py
"""

import json
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

from jupyter_client.manager import start_new_kernel

from archlab.catalog.answer_cells import answer_source
from archlab.catalog.exercises import exercise
from archlab.catalog.questions import quiz_items
from archlab.classroom.course import Course
from archlab.exam import practical
from archlab.exam.reviews import record_response
from archlab.exam.sittings import Sitting
from archlab.grading.graders import grader

LESSON = "05-structured-errors"


def archlab(*arguments):
    subprocess.run([sys.executable, "-m", "archlab", *arguments], check=False)
    time.sleep(1.5)


def in_notebook(name, files, check=True):
    for path, text in files.items():
        kernel.execute_interactive(answer_source(name, path, text), output_hook=lambda _: None)
    kernel.execute_interactive(f"check({name!r})" if check else "", output_hook=lambda _: None)


def in_terminal(name, files):
    shutil.rmtree("answer", ignore_errors=True)
    for path, text in files.items():
        Path("answer", path).parent.mkdir(parents=True, exist_ok=True)
        Path("answer", path).write_text(text)
    archlab("check", name, "answer")


def work():
    archlab("init", "workspace")
    # Passed, and then broken.
    in_notebook("first-tool", exercise("first-tool").solution)
    in_notebook("first-tool", {"server.py": "broken = True\n"})
    # With a secret beside it.
    in_terminal("empty-or-failed", exercise("empty-or-failed").solution | {"secrets.json": '"made-up-secret"'})
    # With a starter deleted.
    (in_shell,) = grader("refund-gate").alternatives
    in_terminal("refund-gate", in_shell.applied_to(exercise("refund-gate").solution))
    archlab("hint", "retry-client")
    # Saved, and never run.
    path = workspace / f"{LESSON}.ipynb"
    notebook = json.loads(path.read_text())
    cell = next(cell for cell in notebook["cells"] if cell["source"].startswith("%%answer retry-client"))
    cell["source"] = answer_source("retry-client", "client.py", exercise("retry-client").solution["client.py"])
    notebook["cells"].append({"id": "own", "cell_type": "markdown", "metadata": {}, "source": "My own note."})
    path.write_text(json.dumps(notebook))


def study():
    first, second, *_ = quiz_items(LESSON)
    record_response(workspace, first, first.key, "quiz")
    record_response(workspace, second, [], "quiz")
    sitting = Sitting.begin(workspace, "diagnostic")
    sitting.choose(sitting.item, sitting.item.key)
    sitting.finish()
    name = practical.begin_practical(workspace).state.items[0]
    in_notebook(name, exercise(name).solution, check=False)
    archlab("exam", "--finish-practical")
    sitting = Sitting.begin(workspace, "mock-a")
    sitting.choose(sitting.item, sitting.item.key)
    sitting.toggle_pause()


def teach():
    archlab("hand-in", "Ada Li")
    archlab("class", "init", "class", "--lessons", "05")
    archlab("class", "grade", "class", "--from", "workspace/hand-in-ada-li.json")
    with Course(Path("class")).gradebook() as gradebook:
        gradebook.find_grade("structured-errors", LESSON, LESSON, "ada-li").manual_score = 1.5
        gradebook.find_comment("retry-client-answer-1", LESSON, LESSON, "ada-li").manual_comment = "Add jitter."
        gradebook.db.commit()


def plain(entry):
    kept = not entry.name.endswith(".ipynb") or any(part in entry.name for part in ("00-", "01-", "05-", "practical"))
    return entry.replace(uid=0, gid=0, uname="", gname="", deep=False) if kept else None


target = Path(__file__).resolve().with_name("9794b1b.tar.xz")
with tempfile.TemporaryDirectory() as scratch:
    os.chdir(scratch)
    os.environ["ARCHLAB_WORKSPACE"] = str(workspace := Path(scratch, "workspace"))
    manager, kernel = start_new_kernel()
    kernel.execute_interactive("from archlab.notebook import *")
    for step in (work, study, teach):
        step()
    manager.shutdown_kernel()
    with tarfile.open(target, "w:xz") as archive:
        for folder in ("workspace", "class"):
            archive.add(folder, filter=plain)
