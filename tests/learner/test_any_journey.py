"""Whatever a learner does, in whichever front end, the class gives the best score that they were shown."""

import json
import random
import re
import shutil

import pytest
from classroom.class_helpers import LESSON, report
from helpers import exercise, type_into, write_folder
from IPython.core.interactiveshell import InteractiveShell

from archlab import cli, notebook
from archlab.catalog.answer_cells import answer_source
from archlab.classroom.setup import create_course
from archlab.grading.graders import grader
from archlab.notebook.magics import register
from archlab.workspace.notebook_files import read_notebook, write_json

NAMES = ["refund-tool", "empty-or-failed"]
PAGES = {"refund-tool": "01-tools", "empty-or-failed": LESSON}
SEEDS = range(8)


class Journey:
    def __init__(self, seed, home, monkeypatch, capsys):
        self.chance, self.home, self.monkeypatch, self.capsys = random.Random(seed), home, monkeypatch, capsys
        self.shown = dict.fromkeys(NAMES, 0)
        self.move_to(home / "workspace")
        self.archlab("init", self.workspace)

    def archlab(self, *arguments):
        self.capsys.readouterr()
        assert cli.execute(list(map(str, arguments))) in (0, 1)
        return self.capsys.readouterr().out

    def see(self, name, score):
        self.shown[name] = max(self.shown[name], int(score))

    def some_answer(self, name):
        variants = [*grader(exercise(name)).mistakes, *grader(exercise(name)).alternatives[:1]]
        return self.chance.choice(variants).applied_to(exercise(name).solution)

    def page(self, name):
        return self.workspace / f"{PAGES[name]}.ipynb"

    def move_to(self, workspace):
        self.workspace = workspace
        self.monkeypatch.setenv("ARCHLAB_WORKSPACE", str(workspace))
        self.restart(None)

    def restart(self, _):
        register(shell := InteractiveShell())
        self.shell = shell

    def run_a_cell(self, name):
        file = self.chance.choice([*self.some_answer(name).items(), ("helper.py", "x = 1\n")])
        self.shell.run_cell(answer_source(name, *file)).raise_error()

    def check_in_the_notebook(self, name):
        self.see(name, notebook.check(name).data.score)

    def check_a_folder(self, name):
        write_folder(self.home / name, self.some_answer(name) | {"notes.txt": "made-up-secret"})
        self.delete_and_check(name, 0)

    def delete_and_check(self, name, count=1):
        if len(files := sorted((self.home / name).glob("*"))) > count:
            for path in self.chance.sample(files, count):
                path.unlink()
            self.see(name, json.loads(self.archlab("check", name, self.home / name, "--json"))["score"])

    def save_without_running(self, name):
        type_into(self.page(name), name, self.some_answer(name))

    def copy_the_workspace(self, _):
        target = self.home / f"copy-{self.chance.random()}"
        self.move_to(shutil.copytree(self.workspace, target, copy_function=shutil.copy))

    def update(self, name):
        older = read_notebook(self.page(name))
        older["metadata"]["archlab"]["build"] = "older"
        write_json(self.page(name), older)
        assert "Updated" in self.archlab("init", self.workspace)

    def hand_in(self, who):
        said = self.archlab("hand-in", who)
        for name, score in re.findall(r"^([\w-]+): (\d+) of", said, re.MULTILINE):
            assert int(score) >= self.shown[name]
            self.see(name, score)
        return self.workspace / f"hand-in-{who}.json"

    def wander(self):
        steps = [self.run_a_cell, self.check_in_the_notebook, self.check_a_folder, self.delete_and_check]
        steps += [self.run_a_cell, self.save_without_running, self.restart, self.copy_the_workspace, self.update]
        for step in self.chance.choices(steps, k=20):
            step(self.chance.choice(NAMES))


@pytest.mark.full
@pytest.mark.needs("bubblewrap")
def test_the_class_gives_the_best_score_that_was_shown(tmp_path, monkeypatch, capsys, archlab):
    create_course(course := tmp_path / "course", list(PAGES.values()), None, release=True)
    shown, files = {}, []
    for seed in SEEDS:
        journey = Journey(seed, tmp_path / f"s{seed}", monkeypatch, capsys)
        journey.wander()
        files.append(journey.hand_in(f"s{seed}"))
        shown[f"s{seed}"] = journey.shown
        assert "made-up-secret" not in files[-1].read_text()
    assert archlab("class", "grade", course, "--from", *files).returncode == 0
    graded = {
        who: {name: row["lessons"][PAGES[name]]["scores"][name] or 0 for name in NAMES}
        for who, row in report(archlab, course).items()
    }
    assert graded == shown and len({score for scores in shown.values() for score in scores.values()}) > 2
