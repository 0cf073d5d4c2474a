"""A pack's `triggers.yaml`."""

import pytest
from helpers import COURSE, edit_file, run_cells

from archlab.authoring.gate import check_pack
from archlab.authoring.scaffold import copy_exercise
from archlab.catalog.pack_lists import with_packs
from archlab.errors import BadInput
from archlab.grading.graders import grader_version
from archlab.learner import Learner

NAME = "acme-policy"


@pytest.fixture
def triggers(pack):
    catalog = with_packs([pack])
    copy_exercise(catalog, catalog.added[0], COURSE.exercise("policy-skill"), NAME, "")
    return pack / "exercises/51-acme" / NAME / "triggers.yaml"


@pytest.mark.parametrize(
    ("old", "new", "says"),
    [
        ("should_not:", "shouldnt:", "unknown field `shouldnt`"),
        ("    should_not:\n", "", "a near miss"),
        ("skills:", "skills: [", "not valid YAML"),
        ("skills:", "tools:", "needs a `server`"),
        ("skills:", "server: {name: shop}\nskills:", "no file server.py"),
        ("skills:", "agents:", "no .claude/agents/"),
        ("skills:", "agents: {refund-policy: {}}\nskills:", "under two kinds"),
        ("refund-policy:", "../refund-policy:", "matching regex"),
        ("refund-policy:", "refund-rules:", "refund-rules does not load"),
        ("skills:", "setup: exit 7\nskills:", "`setup` exits with 7"),
    ],
)
def test_a_flaw_is_found_and_the_file_named(pack, triggers, old, new, says):
    edit_file(triggers, old, new)
    catalog = with_packs([pack])
    (flaw,) = (flaw for verdict in check_pack(catalog, catalog.added[0], [NAME], False) for flaw in verdict.flaws)
    assert str(triggers) in flaw and says in flaw


def test_a_packs_suite_is_exported_and_a_broken_one_touches_no_grade(pack, triggers, workspace, tmp_path):
    learner = Learner(workspace, with_packs([pack]))
    run_cells(learner, NAME, (before := learner.catalog.exercise(NAME)).solution)
    version = grader_version(before), before.edition
    learner.export(NAME, tmp_path / "first", "mine")
    assert "Portugal" in (tmp_path / "first/.archlab-evals/evals/refund-policy-should-1/case.yaml").read_text()

    triggers.write_text("[")
    learner = Learner(workspace, with_packs([pack]))
    assert (grader_version(after := learner.catalog.exercise(NAME)), after.edition) == version
    assert learner.check(NAME).report.passed
    with pytest.raises(BadInput, match=r"triggers\.yaml"):
        learner.export(NAME, tmp_path / "second", "mine")
    assert not (tmp_path / "second").exists()
