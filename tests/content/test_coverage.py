"""What the course as a whole promises."""

import re
from pathlib import Path

import pytest
import yaml
from helpers import COURSE, exercise

from archlab.catalog.paths import files_under
from archlab.grading.graders import grader

CASES = yaml.safe_load((Path(__file__).parents[1] / "data" / "field-cases.yaml").read_text())


@pytest.mark.parametrize("task", COURSE.blueprint.tasks)
def test_a_task_statement_has_a_lesson_with_an_exercise_on_it(task):
    (lesson,) = [lesson for lesson in COURSE.lessons if task in lesson.main_for]
    assert task in lesson.tasks and any(task in exercise(name).tasks for name in lesson.exercises)


@pytest.mark.parametrize("case", [case["id"] for case in CASES])
def test_a_field_case_is_a_known_mistake(case):
    assert any(case in mistake.name for name in COURSE.exercise_ids for mistake in grader(exercise(name)).mistakes)


def test_the_course_is_whole():
    assert [int(lesson.number) for lesson in COURSE.lessons] == list(range(1, 32))
    assert sum(len(lesson.exercises) for lesson in COURSE.lessons[:15]) >= 50
    assert sum(len(lesson.exercises) for lesson in COURSE.lessons[15:24]) >= 27
    assert sum(len(lesson.exercises) for lesson in COURSE.lessons[24:]) >= 26
    assert all(lesson.beyond and not lesson.tasks for lesson in COURSE.lessons[24:])


def test_a_model_is_named_in_one_place():
    families = [f"claude-{family}-" for family in ("opus", "sonnet", "haiku")]
    files = [path for folder in [*COURSE.course.folders, COURSE.course.root / "src"] for path in files_under(folder)]
    naming = [path.name for path in files if any(name in path.read_text() for name in families)]
    # The endpoint's table says how other models differ, and chooses none.
    assert naming == ["course_model.py", "api_models.py"]


def test_graders_import_only_the_two_public_packages():
    sources = "".join(path.read_text() for path in files_under(COURSE.course.root / "graders"))
    assert set(re.findall(r"^\s*(?:from|import) (archlab\S*)", sources, re.M)) == {"archlab.grading", "archlab.sandbox"}
