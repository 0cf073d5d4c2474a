"""Writing a pack: `pack new`, `pack copy`, and a gate that names the file."""

import json
import shutil

import pytest
from helpers import COURSE, edit_file

from archlab.authoring import exercise_gate, lesson_gate
from archlab.authoring.gate import check_pack, misplaced
from archlab.authoring.scaffold import copy_exercise
from archlab.catalog.pack import files_of
from archlab.catalog.pack_lists import with_packs
from archlab.errors import BadInput

LESSON, TASK = "notebooks/51-acme.md", "exercises/51-acme/acme-guard/task.md"
GRADER, SOLUTION = "graders/51-acme/acme-guard.py", "solutions/51-acme/acme-guard/guard.py"
QUIZ, PREDICTIONS = "questions/quiz/51-acme.yaml", "notebooks/predictions/51-acme.yaml"


def flaws(pack, *files, jailed=False):
    catalog = with_packs([pack])
    verdicts = check_pack(catalog, catalog.added[0], list(files), jailed)
    return "\n".join(flaw for verdict in verdicts for flaw in verdict.flaws)


@pytest.mark.parametrize(
    ("file", "old", "new", "named", "says"),
    [
        (SOLUTION, "exit(2)", "exit(0)", "solutions/51-acme/acme-guard", "does not pass"),
        (SOLUTION, "# END SOLUTION", "", SOLUTION, "END SOLUTION"),
        (GRADER, "points=0", "points=1", GRADER, "the starter earns points"),
        (GRADER, '"exit(1)"', '"exit(1 + 1)"', GRADER, "does not fail `blocks_the_release`"),
        (GRADER, 'edit("exit(2)"', 'edit("quit(2)"', GRADER, "does not contain 'quit(2)'"),
        (GRADER, 'says="exit code 2"', 'says="other words"', GRADER, "does not say"),
        (GRADER, "SystemExit(2)", "SystemExit(3)", GRADER, "the alternative 'raises' does not pass"),
        (GRADER, "@fixture\n", "", GRADER, "the parameter `trace`"),
        (GRADER, "Trace, bash", "Trace, basher", GRADER, "line 2, does not load"),
        (GRADER, "trace.calls[0]", "trace.calls[9]", GRADER, "IndexError"),
        (GRADER, '    """Other commands still run."""\n', "", GRADER, "needs a docstring"),
        (TASK, "## Debrief", "## Afterwards", TASK, "## Debrief"),
        (TASK, "title:", "uses: [shopp]\ntitle:", TASK, "Did you mean shop?"),
        (LESSON, "exercise: acme-guard", "exercise: acme-gard", LESSON, "it places acme-gard"),
        (LESSON, "<!-- quiz -->", "<!-- Quiz -->", LESSON, "does nothing"),
        (LESSON, "%%predict 51-acme", "%%predict 12", LESSON, "means another lesson"),
        (LESSON, "By the end", "It costs $5. By the end", LESSON, "dollar"),
        (LESSON, "By the end", "![A picture](diagrams/none.svg)", LESSON, "diagrams/none.svg"),
        (LESSON, "<!-- /instructor -->", "", LESSON, "needs its <!-- /instructor -->"),
        (LESSON, "minutes:", "minuets:", LESSON, "minuets"),
        (QUIZ, "section: A rule", "section: The rule", QUIZ, "`section`"),
        (QUIZ, "      correct: true\n", "", QUIZ, "one that is correct"),
        pytest.param(PREDICTIONS, '["released"]', "[]", LESSON, "proof is false", marks=pytest.mark.full),
    ],
)
def test_a_flaw_is_found_and_its_file_named(pack, file, old, new, named, says):
    edit_file(pack / file, old, new)
    assert str(pack / named) in (found := flaws(pack, file)) and says in found


@pytest.mark.parametrize("stray", ["graders/acme-guard.py", "questions/quiz/51-acme.yml", "solutions/51-acme/x/a.py"])
def test_a_file_that_nothing_reads_is_a_flaw(pack, stray):
    (pack / stray).parent.mkdir(exist_ok=True)
    (pack / stray).write_text("")
    assert f"{pack / stray}: nothing reads" in flaws(pack)


@pytest.mark.needs("bubblewrap")
def test_a_solution_that_needs_the_authors_machine_is_a_flaw(pack):
    edit_file(pack / SOLUTION, "import sys\n", f"import sys\nopen({str(pack / 'pack.yaml')!r})\n")
    catalog = with_packs([pack])
    (flaw,) = exercise_gate.solution_fails_in_class(catalog, catalog.exercise("acme-guard"))
    assert "does not pass in a class's jail" in flaw


def test_the_command_checks_one_exercise_and_sees_each_edit(pack, archlab):
    assert archlab("pack", "check", pack, "acme-guard").stdout.startswith("✓ layout\n✓ exercise acme-guard\n2 passed")
    edit_file(pack / GRADER, "points=0", "points=1")
    done = archlab("pack", "check", pack, "acme-guard", "--json")
    assert done.returncode == 1 and "starter earns" in json.loads(done.stdout)["results"][1]["flaws"][0]
    assert archlab("pack", "check", pack, "acme-gaurd").returncode == 2
    assert archlab("pack", "check", pack.parent).returncode == 2
    assert not list(pack.rglob("__pycache__"))


def test_a_pack_saved_on_windows_or_a_mac_is_the_same_pack(pack):
    def content():
        catalog = with_packs([pack])
        task, page = catalog.exercise("acme-guard"), catalog.page("51-acme")
        assert not [*misplaced(catalog, catalog.added[0]), *lesson_gate.malformed(catalog, page)]
        return task.edition, task.hints, task.starter, task.solution, page.body, catalog.quiz_items("51-acme")

    before = content()
    for path in files_of(pack):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7\xff")
        path.with_name(".DS_Store").write_bytes(b"\0\xff")
    assert content() == before


def test_a_pack_needs_no_quiz_and_no_predictions(pack, archlab):
    shutil.rmtree(pack / "questions")
    (pack / PREDICTIONS).unlink()
    edit_file(pack / LESSON, "<!-- quiz -->", "")
    edit_file(pack / LESSON, "%%predict 51-acme overlooked\n", "")
    catalog = with_packs([pack])
    assert not list(lesson_gate.malformed(catalog, catalog.page("51-acme")))
    assert archlab("class", "init", pack.parent / "class", "--pack", pack, "--lessons", "51").returncode == 0


def test_a_new_pack_overwrites_nothing(pack, archlab):
    edit_file(pack / LESSON, "Our release rule", "Mine")
    assert archlab("pack", "new", pack).returncode == 2 and "Mine" in (pack / LESSON).read_text()


def test_every_exercise_of_ours_can_be_copied(pack):
    for task in map(COURSE.exercise, COURSE.exercise_ids):
        catalog = with_packs([pack])
        copy_exercise(catalog, catalog.added[0], task, f"my-{task.id}", "")
    catalog = with_packs([pack])
    assert not list(misplaced(catalog, catalog.added[0]))
    for ours in map(COURSE.exercise, COURSE.exercise_ids):
        theirs = catalog.exercise(f"my-{ours.id}")
        assert (theirs.starter, theirs.solution, theirs.given) == (ours.starter, ours.solution, ours.given)
        assert not list(exercise_gate.incomplete(catalog, theirs))
    with pytest.raises(BadInput, match="already"):
        copy_exercise(catalog, catalog.added[0], ours, "first-tool", "")


def test_a_copied_exercise_passes_the_gate(pack, archlab):
    assert archlab("pack", "copy", pack, "first-tool").returncode == 0
    assert flaws(pack, "graders/51-acme/acme-first-tool.py") == ""
