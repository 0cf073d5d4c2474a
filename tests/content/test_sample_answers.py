"""Answers that were written from the task alone, each in a folder named EXERCISE--what-it-does."""

from pathlib import Path

import pytest

ANSWERS = Path(__file__).parents[1] / "data" / "answers"


@pytest.mark.parametrize("folder", sorted(ANSWERS.glob("should-*/*--*")), ids=lambda folder: folder.name)
def test_a_sample_answer_gets_the_right_grade(archlab, folder):
    result = archlab("check", folder.name.partition("--")[0], folder)
    assert result.returncode == (0 if folder.parent.name == "should-pass" else 1), result.stdout
    assert "not graded" not in result.stdout.casefold()
