"""What commit 9794b1b stored opens whole. tests/data/make_9794b1b.py says what was done there."""

import json
import tarfile
from pathlib import Path

import pytest
from classroom.class_helpers import LESSON, report, scores
from helpers import COURSE, exercise

from archlab.exam.sittings import Sitting
from archlab.grading.graders import max_score
from archlab.learner import Learner
from archlab.record.study import Study
from archlab.workspace.notebook_files import read_notebook

PASSED = {"first-tool", "empty-or-failed", "refund-gate"}


@pytest.fixture(autouse=True)
def stored(tmp_path):
    with tarfile.open(Path(__file__).parents[1] / "data" / "9794b1b.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")


@pytest.fixture(params=["opened", "merged"])
def learner(request, workspace, tmp_path):
    if request.param == "opened":
        return Learner(workspace)
    (learner := Learner(tmp_path / "new")).merge(workspace)
    return learner


def test_the_record(learner):
    assert {name for row in learner.status().summary()["lessons"] for name in row["passed"]} == PASSED
    texts = [attempt.files["server.py"] for attempt in learner.history("first-tool")]
    assert len(texts) == 2 and "def lookup_order" in texts[0] and texts[1] == "broken = True\n"
    assert "gate.sh" in learner.mine("refund-gate")
    assert len(learner.hint("retry-client")) == 2
    assert learner.quiz_so_far(COURSE.quiz_items(LESSON)) == [True, False]
    assert Study(learner.workspace).kinds_of_sittings(finished=True) == ["diagnostic", "practical"]
    mock = Sitting.current(learner.workspace).state
    assert (mock.kind, len(mock.chosen), bool(mock.paused_at)) == ("mock-a", 1, True)
    assert [each.started for each in learner.finish_practical()] == [True, False, False, False, False]


def test_a_hand_in_has_the_answers_that_passed_and_not_the_secret(learner):
    text = learner.hand_in("Ada Li").path.read_text()
    results = json.loads(text)["results"]
    assert results.items() >= {name: max_score(exercise(name)) for name in [*PASSED, "retry-client"]}.items()
    assert "made-up-secret" not in text


def test_a_check_carries_the_answer_that_really_passed(workspace):
    learner = Learner(workspace)
    learner.answer("first-tool", "server.py", "broken = 2\n")
    assert str(learner.check("first-tool").better) == "3 of 3"
    assert "def lookup_order" in learner.to_carry("first-tool").files["server.py"]


def test_the_notebooks(workspace):
    stored = [cell["source"] for cell in read_notebook(workspace / f"{LESSON}.ipynb")["cells"]]
    (answer,) = [source for source in stored if "asyncio.sleep(0.01 * 2**attempt)" in source]
    assert f"Updated {LESSON}.ipynb" in str(Learner(workspace).set_up())
    sources = [cell["source"] for cell in read_notebook(workspace / f"{LESSON}.ipynb")["cells"]]
    assert sources[-1] == "My own note." and len(sources) == len(set(sources))
    assert answer in sources


@pytest.mark.needs("bubblewrap")
def test_the_class_and_the_hand_in(archlab, workspace, tmp_path):
    course, hand_in = tmp_path / "class", workspace / "hand-in-ada-li.json"
    before = report(archlab, course)
    assert (before["ada-li"]["total"], before["ada-li"]["lessons"][LESSON]["basis"]) == (8.5, "graded")
    assert archlab("class", "grade", course).returncode == 0 and report(archlab, course) == before
    before["ada-li"]["lessons"][LESSON]["flags"] = ["Handed in from another version of the course."]
    assert archlab("class", "grade", course, "--from", hand_in).returncode == 0 and report(archlab, course) == before
    assert "Add jitter." in (course / "feedback" / "ada-li" / LESSON / f"{LESSON}.html").read_text()

    archlab("class", "init", tmp_path / "new class", "--lessons", "05")
    archlab("class", "grade", tmp_path / "new class", "--from", hand_in)
    assert scores(tmp_path / "new class") == {"ada-li": 7}

    Learner(workspace).hand_in("Ada Li")
    assert archlab("class", "grade", course, "--from", hand_in).returncode == 0 and scores(course) == {"ada-li": 8.5}
