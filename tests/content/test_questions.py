"""Every question goes through the gate that `archlab pack check` runs, and has the exam's shape."""

import pytest
from helpers import COURSE

from archlab.authoring import question_gate as gate

every_file = pytest.mark.parametrize("path", COURSE.question_files, ids=lambda path: f"{path.parent.name}/{path.stem}")


@every_file
def test_its_items_are_well_formed(path):
    assert not list(gate.malformed(COURSE, path))
    for item in COURSE.items_in(path):
        is_on_the_exam = bool(COURSE.page(item.lesson).tasks)
        assert bool(item.task) == bool(item.scenario) == is_on_the_exam and item.section and item.exercise, item.id
        assert (len(item.options), len(item.key)) in [(4, 1), (4, 2), (5, 2), (5, 3)], item.id


@pytest.mark.full
@every_file
def test_scenarios_prove_their_keys(path):
    assert not "\n".join(gate.false_proofs(COURSE, path))
