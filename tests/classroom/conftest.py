import shutil

import pytest
from classroom.class_helpers import LESSON, broken, grade_now, right, take, write_hand_in

from archlab.classroom.setup import create_course


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    root = tmp_path_factory.mktemp("template") / "course"
    create_course(root, [LESSON], None, release=True)
    return root


@pytest.fixture
def course(new_course, tmp_path):
    return shutil.copytree(new_course, tmp_path / "my course")


@pytest.fixture(scope="session")
def results(new_course, tmp_path_factory):
    """Of really grading the answers that `right` and `broken` give."""
    root, names = tmp_path_factory.mktemp("results") / "course", ["empty-or-failed", "retry-client"]
    shutil.copytree(new_course, root)
    for answers in (right(*names), broken(names[0]) | broken(names[1])):
        take(root, write_hand_in(root.parent / "hand-in.json", "Ada", answers))
        grade_now(root, isolated=False, workers=1, force=True)
    take(root, write_hand_in(root.parent / "hand-in.json", "Bo", answers, workspace="w2"))
    grade_now(root, isolated=False, workers=1)
    return root / ".archlab-class" / "results"


@pytest.fixture
def quick_course(course, results):
    """For tests of what counts, which need not run the same answers again."""
    shutil.copytree(results, course / ".archlab-class" / "results")
    return course
