"""A candidate meets the exam's terms, and options as long as its own, before the day."""

import re
from pathlib import Path
from statistics import median

import pytest
import yaml
from helpers import COURSE

from archlab.catalog.cells import pieces

TERMS = yaml.safe_load((Path(__file__).parents[1] / "data" / "exam-terms.yaml").read_text())
NOTEBOOKS = COURSE.course.root / "notebooks"
MOCK = [item for form in "abcd" for item in COURSE.form_items(form)]
every_statement = pytest.mark.parametrize("task", COURSE.blueprint.tasks)


def plain(text):
    return re.sub(r"\s+|(?<=\w)-(?=\w)", " ", re.sub(r"[`*]", "", text.lower()))


def absent(task, text):
    def occurs(spelling):
        return re.search(rf"(?<!\w){re.escape(plain(spelling).removesuffix('s'))}s?(?!\w)", plain(text))

    return [term for term in TERMS[task] if not any(map(occurs, term.split(" / ")))]


@every_statement
def test_its_lesson_introduces_its_terms(task):
    (lesson,) = [lesson for lesson in COURSE.lessons if task in lesson.main_for]
    prose = "\n".join(text for kind, text in pieces(lesson.body) if kind == "prose")
    assert absent(task, prose) == []


@every_statement
def test_the_glossary_has_an_entry_for_each_term(task):
    entries = re.findall(r"^\| (.+?) \|", (NOTEBOOKS / "glossary.md").read_text(), re.M)
    assert absent(task, " | ".join(entries)) == []


@every_statement
def test_mocks_use_its_terms(task):
    assert absent(task, " | ".join(text for i in MOCK for text in [i.stem, *(o.text for o in i.options)])) == []


@pytest.mark.parametrize("form", "abcd")
def test_options_are_near_the_length_of_the_guides_samples(form):
    assert median(len(option.text.split()) for item in COURSE.form_items(form) for option in item.options) >= 14
