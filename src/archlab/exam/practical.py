"""The practical exam: one exercise from each domain, against the clock, graded only at the end."""

import random
import time
from pathlib import Path

from archlab.catalog.blueprint import DOMAINS
from archlab.catalog.cells import Edition, code_cell, exercise_cells, markdown_cell, notebook_of
from archlab.catalog.exercises import exercise, exercise_ids
from archlab.catalog.papers import ANSWER_FILE
from archlab.errors import BadInput, Fault
from archlab.exam.sittings import PRACTICAL, Sitting, State
from archlab.grading import Report, grade
from archlab.workspace.notebook_files import write_json
from archlab.workspace.progress import Progress
from archlab.workspace.saved_answers import answers_between

MINUTES = 75
INTRODUCTION = """\
# Practical exam

You have {minutes} minutes, until **{deadline}**, for five exercises. There are no checks, hints or solutions until \
you finish. You may try your work with `run`, `connect` and `explore`, and look things up.

**Run each answer cell when you have edited it.** What you run or save after the deadline does not count."""


def notebook_path(sitting: Sitting) -> Path:
    return sitting.workspace / f"practical-{sitting.number}.ipynb"


def running_practical(workspace: Path) -> Sitting | None:
    sitting = Sitting.latest(workspace, practical=True)
    return sitting if sitting and not sitting.state.finished and sitting.state.seconds_left else None


def require_no_practical(workspace: Path, exercise_id: str) -> None:
    try:
        sitting = running_practical(workspace)
    except Fault:
        # A damaged progress file must not stop anyone from checking their work.
        return
    if sitting and exercise_id in sitting.state.items:
        raise BadInput(
            f"{exercise_id} is in your practical exam ({sitting.state.clock}). Finish that to get help on it."
        )


def begin_practical(workspace: Path) -> Sitting:
    """Start one, or go back to the one that is running. Exercises that the learner has not tried come first."""
    if sitting := running_practical(workspace):
        return sitting
    tried = Progress(workspace).best_scores()
    pool = [task for task in map(exercise, exercise_ids()) if ANSWER_FILE not in task.starter]
    pool.sort(key=lambda task: (task.id in tried, random.random()))
    chosen: list[str] = []
    for domain in DOMAINS:
        chosen += [task.id for task in pool if task.tasks and task.tasks[0][0] == domain][:1]
    sitting = Sitting.create(workspace, State(PRACTICAL, chosen, MINUTES * 60, time.time()))
    deadline = time.strftime("%H:%M", time.localtime(sitting.state.deadline))
    cells = [
        markdown_cell(INTRODUCTION.format(minutes=MINUTES, deadline=deadline)),
        code_cell("from archlab.notebook import Sandbox, connect, explore, mine, practical, run"),
    ]
    for number, name in enumerate(chosen, 1):
        *task_and_answers, _check = exercise_cells(exercise(name), f"Exercise {number}: ", Edition(lambda _: 0))
        cells += task_and_answers
    cells += [markdown_cell("## The clock, and finishing"), code_cell("practical()")]
    if notebook_path(sitting).exists():
        notebook_path(sitting).rename(workspace / f"practical-earlier-{int(time.time())}.ipynb")
    write_json(notebook_path(sitting), notebook_of(cells, PRACTICAL))
    return sitting


def finish_practical(workspace: Path) -> list[Report]:
    if not (sitting := Sitting.latest(workspace, practical=True)):
        raise BadInput("You have not started a practical exam.")
    sitting.finish()
    state = sitting.state
    window = (state.started, state.finished or state.deadline)
    answers = answers_between(window, state.items, notebook_path(sitting), Progress(workspace))
    return [grade(name, answers.get(name, {})) for name in state.items]
