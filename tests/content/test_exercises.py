"""The gate that every exercise passes."""

import pytest
from classroom.class_helpers import full_marks, released, scores, solved, submit
from helpers import run_cells, write_folder
from programs import require

from archlab.catalog.blueprint import TASKS
from archlab.catalog.exercises import exercise, exercise_ids
from archlab.catalog.lessons import lessons
from archlab.catalog.paths import EXERCISES, GRADERS, SOLUTIONS, STRAY
from archlab.classroom.course import Course
from archlab.classroom.intake import Intake
from archlab.classroom.marking import grade_class
from archlab.classroom.setup import create_course
from archlab.grading import Alternative, grade
from archlab.grading.graders import grader
from archlab.learner import Learner

LESSON_OF = {exercise_id: lesson.id for lesson in lessons() for exercise_id in lesson.exercises}


def label(exercise_id):
    """With the lesson's id in it, so that `-k 05-structured-errors` selects a whole lesson."""
    return f"{LESSON_OF.get(exercise_id)}/{exercise_id}"


every_exercise = pytest.mark.parametrize("exercise_id", exercise_ids(), ids=label)


@every_exercise
def test_the_solution_passes(exercise_id):
    report = grade(exercise_id, exercise(exercise_id).solution)
    assert report.passed, str(report)


@every_exercise
def test_the_starter_scores_zero_when_really_run(exercise_id):
    report = grade(exercise_id, exercise(exercise_id).starter, even_untouched=True)
    assert report.started and report.score == 0, str(report)


@every_exercise
def test_it_is_complete(exercise_id):
    task, rules = exercise(exercise_id), grader(exercise_id)
    assert exercise_id in LESSON_OF
    assert len(task.hints) >= 2 and task.debrief
    assert set(task.tasks) <= set(TASKS)
    assert task.starter.keys() == task.solution.keys()
    assert len(rules.mistakes) >= 2 and rules.alternatives and rules.max_score > 0
    assert {path.name for path in (EXERCISES / exercise_id).iterdir()} <= {"task.md", "given", "starter", *STRAY}
    for position, check in enumerate(rules.checks):
        assert check.name and set(check.needs) <= set(rules.checks[:position])


def test_nothing_is_stray():
    graders = {path.stem for path in GRADERS.glob("[!_]*.py")}
    assert graders == {path.name for path in SOLUTIONS.iterdir()} - STRAY == set(exercise_ids())
    assert sorted(name for lesson in lessons() for name in lesson.exercises) == exercise_ids()


@pytest.mark.full
@every_exercise
@pytest.mark.parametrize("text", [None, "", "not { an answer\n"], ids=["absent", "empty", "junk"])
def test_no_answer_scores_zero(exercise_id, text):
    answer = {} if text is None else dict.fromkeys(exercise(exercise_id).starter, text)
    report = grade(exercise_id, answer, even_untouched=True)
    assert report.score == 0, str(report)


@pytest.mark.full
@every_exercise
def test_each_known_mistake_trips_its_check(exercise_id):
    rules = grader(exercise_id)
    for mistake in rules.mistakes:
        report = grade(exercise_id, mistake.applied_to(exercise(exercise_id).solution), even_untouched=True)
        outcome = report.checks[rules.checks.index(mistake.trips)]
        assert outcome.status == "failed", f"{mistake.name}\n{report}"
        assert outcome.tried and outcome.saw and outcome.wanted and outcome.advice, f"{mistake.name}\n{report}"
        assert mistake.says in str(report), f"{mistake.name}\n{report}"
        assert report.score < report.max_score, f"{mistake.name}\n{report}"


def check_at_home(learner, task, files):
    """In a folder, unless it has a personal file, which only a cell can add."""
    if any(".local." in name for name in task.extra_files(files)):
        run_cells(learner, task.id, dict.fromkeys(task.starter) | files)
        return learner.check(task.id).report
    return learner.check_folder(task.id, write_folder(learner.workspace / task.id, files)).report


@pytest.mark.full
@pytest.mark.parametrize("lesson", lessons(), ids=lambda lesson: lesson.id)
def test_every_correct_answer_passes_at_home_and_in_class(lesson, tmp_path):
    learners, expected = {}, {}
    for task in map(exercise, lesson.exercises):
        for number, variant in enumerate([Alternative("the solution"), *grader(task.id).alternatives]):
            learner = learners.setdefault(f"way-{number}", Learner(tmp_path / f"way-{number}"))
            report = check_at_home(learner, task, variant.applied_to(task.solution))
            assert report.passed, f"{variant.name}\n{report}"
            expected[f"way-{number}"] = expected.get(f"way-{number}", 0) + report.max_score

    require("bubblewrap")
    create_course(root := tmp_path / "course", [lesson.id], None, release=False)
    intake = Intake(course := Course(root))
    for name, learner in learners.items():
        list(intake.take(learner.hand_in(name).path))
    marks = list(grade_class(course, list(course.submitted()), workers=1))
    submit(root, "written-in-cells", solved(root, lesson.id), lesson.id)
    submit(root, "starters", released(root, lesson.id), lesson.id)
    marks += grade_class(course, list(course.submitted()), workers=1)
    expected |= {"written-in-cells": full_marks(root, lesson.id), "starters": 0}
    assert scores(root, lesson.id) == expected, "\n".join(map(str, marks))
