import shutil

import pytest
from classroom.class_helpers import LESSON

from archlab.classroom.setup import create_course


@pytest.fixture(scope="session")
def new_course(tmp_path_factory):
    root = tmp_path_factory.mktemp("template") / "course"
    create_course(root, [LESSON], None, release=True)
    return root


@pytest.fixture
def course(new_course, tmp_path):
    return shutil.copytree(new_course, tmp_path / "my course")
