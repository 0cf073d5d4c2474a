"""What every question has to satisfy by itself."""

import re

import pytest

from archlab.catalog.blueprint import SCENARIOS
from archlab.catalog.exercises import exercise_ids
from archlab.catalog.lessons import page
from archlab.catalog.paths import QUESTIONS
from archlab.catalog.questions import read_items
from archlab.sandbox import run

every_file = pytest.mark.parametrize(
    "path", sorted(QUESTIONS.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)


@every_file
def test_its_items_are_well_formed(path):
    for item in read_items(path):
        assert f"\n## {item.section}\n" in page(item.lesson).body, item.id
        assert item.exercise in exercise_ids(), item.id
        assert (len(item.options), len(item.key)) in [(4, 1), (4, 2), (5, 2), (5, 3)], item.id
        assert len({option.why for option in item.options}) == len(item.options), item.id
        assert bool(item.form) == (path.parent.name == "mock"), item.id
        assert not item.form or item.domain in SCENARIOS[item.scenario].domains, item.id
        for option in item.options:
            assert not re.search(r"of the above|\b[Oo]ption [A-E1-5]\b", f"{option.text} {option.why}"), item.id


@pytest.mark.full
@every_file
def test_scenarios_prove_their_keys(path):
    for item in read_items(path):
        if item.proof:
            trace = run(item.proof.scenario)
            assert not trace.stopped and eval(item.proof.holds, {"trace": trace}), f"{item.id}\n{trace}"
