"""A pack in a workspace, a hand-in, a class and the book."""

import json
import shutil
import zipfile
from datetime import date

import pytest
from classroom.class_helpers import report, scores
from helpers import COURSE, edit_file, run_cells

from archlab.catalog import catalog_of
from archlab.classroom.dashboard import Dashboard
from archlab.errors import BadInput
from archlab.exam import selection
from archlab.exam.plans import Planner
from archlab.learner import Learner
from archlab.workspace.notebook_files import read_notebook

GRADER = "graders/51-acme/acme-guard.py"


def zip_of(pack):
    return shutil.make_archive(pack.parent / "sent", "zip", pack.parent, pack.name)


def listed(archlab):
    return [lesson["id"] for lesson in json.loads(archlab("list", "--json").stdout)["lessons"]]


def handed_in(workspace, pack, name="Ada"):
    learner = Learner(workspace)
    learner.set_up([pack])
    run_cells(learner, "acme-guard", learner.solution("acme-guard"))
    (item,) = learner.catalog.quiz_items("51-acme")
    learner.respond(item, item.key, "quiz")
    return learner.hand_in(name).path


def test_a_zip_is_remembered_and_a_new_one_updates_the_lesson(pack, archlab, workspace, tmp_path):
    assert archlab("init", workspace, "--pack", sent := zip_of(pack)).returncode == 0
    (pack.parent / "sent.zip").unlink()
    assert listed(archlab)[-1] == "51-acme" and "51 Our release rule" in archlab("status").stdout
    archlab("export", "acme-guard", tmp_path / "answer", "--solution")
    done = json.loads(archlab("check", "acme-guard", tmp_path / "answer", "--json").stdout)
    assert done["score"] == 1 and [check["id"] for check in done["checks"]][1] == "blocks_the_release"

    edit_file(pack / "notebooks/51-acme.md", "Only the pipeline", "Only our pipeline")
    assert zip_of(pack) == sent and "Updated 51-acme.ipynb" in archlab("init", workspace, "--pack", sent).stdout
    assert "Only our pipeline" in str(read_notebook(workspace / "51-acme.ipynb")) and len(listed(archlab)) == 32


def test_an_edit_to_a_folder_reaches_a_running_kernel(pack, workspace):
    (learner := Learner(workspace)).set_up([pack])
    run_cells(learner, "acme-guard", learner.solution("acme-guard"))
    assert learner.check("acme-guard").report.max_score == 1
    edit_file(pack / GRADER, "points=0", "points=3")
    assert learner.check("acme-guard").report.max_score == 4


def test_a_packs_lessons_stay_out_of_the_exam(pack, workspace):
    Learner(workspace).set_up([pack])
    assert len(items := selection.diagnostic_items(workspace)) == 30 and all(item.task for item in items)
    assert "release rule" not in str(Planner(workspace, date(2030, 1, 1)).make("2030-03-01", 240))


def test_a_pack_that_a_folder_only_mentions_is_not_loaded(pack, archlab, workspace, tmp_path):
    hand_in = handed_in(theirs := tmp_path / "theirs", pack)
    archlab("export", "acme-guard", theirs / "answer", "--solution", env={"ARCHLAB_WORKSPACE": str(theirs)})
    edit_file(pack / GRADER, "@fixture", f"open({str(tmp_path / 'ran')!r}, 'w')\n@fixture")
    as_another_user = {"XDG_STATE_HOME": str(tmp_path / "other"), "ARCHLAB_WORKSPACE": ""}
    done = archlab("check", "acme-guard", theirs / "answer", env=as_another_user)
    assert done.returncode == 2 and "you have not named it" in done.stderr
    assert "you have not named it" in archlab("init", theirs, env=as_another_user).stdout
    archlab("init", workspace)
    assert archlab("merge", theirs).returncode == 0 and "51-acme" not in listed(archlab)
    archlab("class", "init", tmp_path / "class", "--lessons", "05")
    assert "used the pack acme 1, which this class" in archlab("class", "import", tmp_path / "class", hand_in).stdout
    assert not (tmp_path / "ran").exists()


def test_a_pack_that_has_gone_gives_a_message_and_loses_nothing(pack, archlab, workspace):
    handed_in(workspace, pack)
    pack.rename(moved := pack.with_name("moved"))
    assert "no longer at" in archlab("status").stdout and "no longer at" in archlab("hint", "acme-guard").stderr
    assert "cannot be handed in" in (refused := archlab("hand-in", "Ada")).stderr and refused.returncode == 2
    assert archlab("init", workspace, "--pack", moved).returncode == 0
    assert "1 of 1  51 Our release rule" in archlab("status").stdout
    assert archlab("pack", "remove", "acme").returncode == 0 and "51-acme" not in listed(archlab)
    assert (workspace / "51-acme.ipynb").exists()


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [
        ("notebooks/01-tools.md", "notebooks/01-tools.md"),
        ("exercises/51-acme/first-tool/task.md", "exercises/01-tools/first-tool/task.md"),
        ("exercises/_shop/shop.sql", "exercises/_shop"),
        ("questions/quiz/01-tools.yaml", "questions/quiz/01-tools.yaml"),
        ("questions/practice/1.1.yaml", "questions/practice/1.1.yaml"),
    ],
)
def test_a_clash_names_both_and_remembers_nothing(pack, workspace, theirs, ours):
    (pack / theirs).parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(next(path for path in [COURSE.course.root / ours, pack / "pack.yaml"] if path.is_file()), pack / theirs)
    with pytest.raises(BadInput, match="defined twice") as raised:
        Learner(workspace).set_up([pack])
    assert str(COURSE.course.root / ours) in str(raised.value) and str(pack) in str(raised.value)
    assert not workspace.exists()


def test_a_pack_replaces_a_lesson_by_saying_so(pack, archlab, workspace):
    assert archlab("pack", "copy", pack, "01").returncode == 0
    assert archlab("pack", "copy", pack, "first-tool", "first-tool", "--lesson", "01").returncode == 0
    edit_file(pack / "notebooks/01-tools.md", "title: Tools", "title: Tools at Acme")
    edit_file(pack / "exercises/01-tools/first-tool/task.md", "title: ", "title: At Acme, ")
    Learner(workspace).set_up([pack])
    catalog = catalog_of(workspace)
    assert (catalog.lessons[0].title, catalog.lessons[0].part) == ("Tools at Acme", "I. MCP")
    assert [catalog.exercise(name).pack.id for name in ("first-tool", "refund-tool")] == ["acme", "architect-lab"]
    assert "At Acme, " in str(read_notebook(workspace / "01-tools.ipynb")) and catalog.quiz_items("01-tools")
    shutil.rmtree(pack)
    with pytest.raises(BadInput, match="no longer at"):
        Learner(workspace).check("first-tool")


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"a/b/pack.yaml": ""}, "must hold one pack"),
        ({"pack.yaml": "", "graders/../../x.py": ""}, "leads out"),
        ({"pack.yaml": "", "graders/x.py": "#" * 50_000_001}, "over the limits"),
        ({"pack.yaml": "format: 2\nnew: true"}, "Upgrade"),
        ({"pack.yaml": "format: 1\nid: a\ntitle: A\nversion: 1.10"}, "quotation marks"),
    ],
    ids=["deep", "escaping", "large", "newer", "version"],
)
def test_a_bad_zip_is_refused(members, message, workspace, tmp_path):
    with zipfile.ZipFile(tmp_path / "pack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in members.items():
            archive.writestr(name, text)
    with pytest.raises(BadInput, match=message):
        Learner(workspace).set_up([tmp_path / "pack.zip"])


@pytest.mark.needs("bubblewrap")
def test_a_class_grades_a_pack_and_gives_no_zero_when_it_differs(pack, archlab, tmp_path):
    root, pile = tmp_path / "class", tmp_path / "pile"
    pile.mkdir()
    shutil.copy(handed_in(tmp_path / "bo", pack, "Bo"), pile)
    for file in (GRADER, "solutions/51-acme/acme-guard/guard.py", "exercises/51-acme/acme-guard/task.md"):
        edit_file(pack / file, "release.sh", "ship.sh")
    shutil.copy(handed_in(tmp_path / "ada", pack), pile)
    assert archlab("class", "init", root, "--pack", pack, "--lessons", "51").returncode == 0
    assert archlab("class", "grade", root, "--from", pile).returncode == 3
    ada, bo = (report(archlab, root)[name]["lessons"]["51-acme"] for name in ("ada", "bo"))
    assert ada == {**ada, "basis": "graded", "scores": {"acme-guard": 1, "quiz-51-acme": 1}, "flags": []}
    assert bo["scores"] == {"acme-guard": None, "quiz-51-acme": 1} and "another version of the pack" in bo["flags"][0]
    assert "acme-guard" in Dashboard(root).scores().data

    shutil.rmtree(pack)
    stopped = archlab("class", "grade", root)
    assert stopped.returncode == 2 and "no longer at" in stopped.stderr and scores(root, "51-acme")["ada"] == 2


def test_a_class_is_told_of_an_edited_lesson_and_takes_it_when_asked(pack, archlab, tmp_path):
    def init(*options):
        done = archlab("class", "init", tmp_path / "class", "--pack", pack, *options)
        return done.stdout + done.stderr, (tmp_path / "class/release/51-acme/51-acme.ipynb").read_text()

    init("--lessons", "51")
    archlab("class", "import", tmp_path / "class", handed_in(tmp_path / "ada", pack))
    edit_file(pack / "notebooks/51-acme.md", "Only the pipeline", "Only our pipeline")
    said, released = init()
    assert "--update" in said and "Only the pipeline" in released and "Only our pipeline" in init("--update")[1]
    edit_file(pack / "questions/quiz/51-acme.yaml", "id: acme-exit-code", "id: acme-another")
    edit_file(pack / "questions/quiz/51-acme.yaml", "A guard prints", "A hook prints")
    assert "Work has come in" in init("--update")[0]


@pytest.mark.full
def test_the_book_has_a_packs_lesson(pack, archlab, tmp_path):
    built = archlab("book", tmp_path / "book", "--pack", pack, "--lessons", "51")
    assert built.returncode == 0 and all(line.startswith("Wrote ") for line in built.stdout.splitlines())
    assert "Our team's lessons" in (tmp_path / "book/index.html").read_text()
    assert "A recording of the real Claude Code" in (tmp_path / "book/51-acme.html").read_text()
    assert 'id="question-acme-exit-code"' in (tmp_path / "book/51-acme.html").read_text()
