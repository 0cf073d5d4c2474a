"""A learner's latest answers, from wherever they last worked on them."""

import math
from pathlib import Path

from archlab.catalog.exercises import Exercise, Files, exercise
from archlab.catalog.lessons import Lesson, lessons
from archlab.errors import BadInput
from archlab.workspace.notebook_files import answer_cells, read_notebook
from archlab.workspace.progress import Progress


def answers_between(
    window: tuple[float, float], exercise_ids: list[str], notebook: Path, progress: Progress
) -> dict[str, Files]:
    """For each file, the newer of what the saved notebook holds and what was last run or checked."""
    cells = answer_cells(read_notebook(notebook)) if notebook.exists() else []
    answers = {}
    for task in map(exercise, exercise_ids):
        versions = [(version.at, version.path, version.text) for version in progress.versions(task.id)]
        versions += [(notebook.stat().st_mtime, cell.path, cell.text) for cell in cells if cell.exercise == task.id]
        ordered = sorted((v for v in versions if window[0] <= v[0] <= window[1]), key=lambda version: version[0])
        if touched := {name: text for _, name, text in ordered if not task.is_untouched({name: text})}:
            answers[task.id] = task.starter | touched
    return answers


def saved_answers(lesson: Lesson, progress: Progress) -> dict[str, Files]:
    return answers_between((0, math.inf), lesson.exercises, progress.workspace / f"{lesson.id}.ipynb", progress)


def saved_answer(task: Exercise, progress: Progress) -> Files:
    for lesson in lessons():
        if task.id in lesson.exercises and (answer := saved_answers(lesson, progress).get(task.id)):
            return answer
    raise BadInput(f"{progress.workspace} holds no answer of yours to {task.id}. Run its answer cell first.")
