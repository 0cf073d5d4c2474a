import json
import subprocess

from helpers import exercise

from archlab.catalog.answer_cells import answer_source, parse_answer
from archlab.classroom.course import Course
from archlab.workspace.notebook_files import read_notebook, write_json

LESSON = "05-structured-errors"


def released(course, lesson=LESSON):
    return read_notebook(course / "release" / lesson / f"{lesson}.ipynb")


def solved(course, lesson=LESSON):
    notebook = released(course, lesson)
    for cell in notebook["cells"]:
        if answer := parse_answer(cell["source"]):
            cell["source"] = answer_source(*answer[:2], exercise(answer.exercise).solution[answer.path])
    return notebook


def answer_cell(notebook, exercise_id="structured-errors"):
    return next(cell for cell in notebook["cells"] if cell["source"].startswith(f"%%answer {exercise_id} "))


def submit(course, student, notebook, lesson=LESSON, name=None):
    path = course / "submitted" / student / lesson / f"{name or lesson}.ipynb"
    write_json(path, notebook)
    return path


def full_marks(course, lesson=LESSON):
    return sum(Course(course).assignments[lesson].points.values())


def scores(course, lesson=LESSON):
    with Course(course).gradebook() as gradebook:
        return {entry.student.id: entry.score for entry in gradebook.assignment_submissions(lesson)}


def report(archlab, course):
    return {row["id"]: row for row in json.loads(archlab("class", "report", course, "--json").stdout)["learners"]}


def nbgrader(course, *arguments):
    return subprocess.run(["nbgrader", *arguments], cwd=course, capture_output=True, text=True, check=False)
