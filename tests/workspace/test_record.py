"""The database: shared, migrated, damaged and merged."""

import contextlib
import random
import shutil
import sqlite3
import subprocess
import sys

import pytest
from helpers import COURSE

from archlab.errors import Fault
from archlab.exam.sittings import Sitting
from archlab.learner import Learner
from archlab.record import schema
from archlab.record.study import Study
from archlab.record.work import Score, Work

WRITER = """
import sys
from archlab.learner import Learner
for number in range(40):
    Learner().answer("first-tool", f"{sys.argv[1]}.py", str(number))
"""


def database_of(workspace):
    return workspace / ".archlab" / "progress.db"


def test_several_kernels_can_write_at_once(workspace):
    writers = [subprocess.Popen([sys.executable, "-c", WRITER, name], stderr=subprocess.PIPE) for name in "abc"]
    assert [(writer.communicate()[1], writer.returncode) for writer in writers] == [(b"", 0)] * 3
    latest = Learner(workspace).latest("first-tool")
    assert latest.version == 120 and latest.files.items() >= {"a.py": "39", "b.py": "39", "c.py": "39"}.items()


def test_a_newer_database_is_refused_and_left_alone(workspace, tmp_path):
    Learner(workspace).answer("first-tool", "server.py", "x")
    with contextlib.closing(sqlite3.connect(database_of(workspace))) as stored:
        stored.execute(f"PRAGMA user_version = {len(schema.MIGRATIONS) + 1}")
    before = database_of(workspace).read_bytes()
    for action in (Learner(workspace).status, lambda: Learner(tmp_path / "other").merge(workspace)):
        with pytest.raises(Fault, match="newer"):
            action()
    assert database_of(workspace).read_bytes() == before


def test_reading_creates_nothing(workspace):
    assert Work(workspace).best_scores() == {} and not workspace.exists()


def test_the_best_is_the_latest_among_equals_and_a_newer_grader_overrules_an_older(workspace):
    work = Work(workspace)
    for text, score in {"a": 3, "b": 3, "c": 1}.items():
        work.add("first-tool", {"server.py": text}, "notebook")
        work.add_report("first-tool", {"server.py": text}, Score(score, 3, "old"), {})

    def best():
        return work.files("first-tool", work.ranked("first-tool")[0][0])["server.py"]

    work.add_report("first-tool", {"server.py": "b"}, Score(0, 3, "old"), {})
    assert best() == "b"
    work.add_report("first-tool", {"server.py": "b"}, Score(2, 3, "new"), {})
    assert best() == "a"


@pytest.fixture
def long_history(workspace):
    """Sixty attempts, of which the spare copy has the first twenty."""
    work = Work(workspace)
    for number in range(60):
        work.add("first-tool", {"server.py": f"{number} " + "#" * 900}, "notebook")
        if number == 19:
            work.keep_a_spare()
    return work.attempts("first-tool")


@pytest.mark.parametrize("share", [0, 0.001, 0.3, 0.7, 0.9, 0.995])
def test_a_cut_database_is_set_aside_and_what_survives_is_kept(workspace, long_history, share, capsys):
    whole = database_of(workspace).read_bytes()
    database_of(workspace).write_bytes(cut := whole[: int(len(whole) * share)])
    recovered = Learner(workspace).history("first-tool")
    (aside,) = workspace.glob(".archlab/backups/*/progress.db")
    assert aside.read_bytes() == cut and str(aside) in capsys.readouterr().err
    in_whole_pages = sum(each.files["server.py"].encode() in cut[: len(cut) // 4096 * 4096] for each in long_history)
    assert recovered == long_history[: len(recovered)] and len(recovered) >= max(20, in_whole_pages)
    assert Learner(workspace).answer("first-tool", "server.py", "new").version == len(recovered) + 1
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("seed", range(12))
def test_work_goes_on_whichever_page_is_lost(workspace, long_history, seed):
    chance, content = random.Random(seed), bytearray(database_of(workspace).read_bytes())
    start = chance.randrange(len(content) // 4096) * 4096
    content[start : start + 4096] = chance.choice([bytes, chance.randbytes])(4096)
    database_of(workspace).write_bytes(content)
    learner = Learner(workspace)
    learner.answer("first-tool", "server.py", "new")
    learner.respond(COURSE.quiz_items("01-tools")[0], [0], "quiz")
    assert "Next:" in str(learner.status()) and learner.history("first-tool")[:20] == long_history[:20]


def everything_in(workspace):
    work, study = Work(workspace), Study(workspace)
    sittings = [sorted(study.kinds_of_sittings(finished)) for finished in (False, True)]
    questions = study.first_responses(), study.times_seen(), study.due_times()
    return work.attempts("first-tool"), work.best_scores(), work.prediction("p"), questions, sittings


def test_a_merge_is_a_union_in_either_direction_and_any_number_of_times(tmp_path, archlab):
    desk, laptop = Learner(tmp_path / "desk"), Learner(tmp_path / "laptop")
    first, second, *_ = COURSE.quiz_items("01-tools")
    desk.answer("first-tool", "server.py", "before the copy")
    Sitting.begin(desk.workspace, "mock-a")
    shutil.copytree(desk.workspace, laptop.workspace)
    laptop.answer("first-tool", "server.py", laptop.solution("first-tool")["server.py"])
    laptop.check("first-tool")
    laptop.respond(first, first.key, "quiz")
    laptop.predict("p", "yes")
    laptop.hint("first-tool")
    Sitting.current(laptop.workspace).finish()
    Sitting.begin(laptop.workspace, "short")
    desk.answer("first-tool", "server.py", "the latest")
    desk.respond(first, [], "quiz")
    desk.respond(second, [], "quiz")

    untouched = database_of(laptop.workspace).read_bytes()
    done = archlab("merge", laptop.workspace, env={"ARCHLAB_WORKSPACE": str(desk.workspace)})
    assert done.returncode == 0 and "1 of 3  01" in done.stdout
    assert database_of(laptop.workspace).read_bytes() == untouched
    merged = everything_in(desk.workspace)
    assert [attempt.source for attempt in merged[0]] == ["notebook"] * 3 and merged[4] == [["short"], ["mock-a"]]
    assert desk.mine("first-tool") == {"server.py": "the latest"} and len(desk.hint("first-tool")) == 2
    assert {response.item: response.correct for response in merged[3][0]} == {first.id: True, second.id: False}
    for _ in range(2):
        laptop.merge(desk.workspace)
        desk.merge(laptop.workspace)
        assert everything_in(laptop.workspace) == everything_in(desk.workspace) == merged


def test_a_page_lost_inside_a_long_answer_is_noticed_and_spoils_no_spare(workspace, capsys):
    work = Work(workspace)
    attempt = work.add("first-tool", {"server.py": "#" * 12_000 + "the end"}, "folder")
    work.keep_a_spare()
    content = bytearray(database_of(workspace).read_bytes())
    start = content.index(b"the end") // 4096 * 4096
    content[start : start + 4096] = bytes(4096)
    database_of(workspace).write_bytes(content)
    work.keep_a_spare()
    assert work.latest("first-tool") == attempt and "set aside" in capsys.readouterr().err


def test_a_deleted_database_comes_back_from_its_spare(workspace, long_history, capsys):
    database_of(workspace).unlink()
    Work(workspace).keep_a_spare()
    assert Work(workspace).attempts("first-tool") == long_history[:20] and "missing" in capsys.readouterr().err
