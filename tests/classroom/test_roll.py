"""Whose row each file goes in."""

import json
import zipfile

import pytest
from classroom.class_helpers import broken, notebook_with, rows_of, take

from archlab.classroom.course import Course
from archlab.classroom.roll import Roll, Sender
from archlab.classroom.roster import Person, enrol

ROSTER = [
    Person("s1", "Ada", "Li", "ada@example.edu"),
    Person("s3", "Wei", "Li"),
    Person("s4", "Wei", "Li"),
    Person("mlind", "Maja", "Lind", other_ids=("10231",)),
    Person("sean", email="sean.o'brien@example.edu"),
]


def hand_in(name, workspace, id=""):
    return Sender((name,), (id,) if id else (), workspace)


@pytest.mark.parametrize(
    ("senders", "rows", "listed"),
    [
        ([hand_in("Addie", "w1"), hand_in("li, ada", "w1")], ["s1", "s1"], True),
        ([hand_in("Ada", "w1", "S1"), hand_in("Addie", "w2", "ADA@example.edu")], ["s1", "s1"], False),
        ([hand_in("Sean O’Brien", "w1")], ["sean"], False),
        ([hand_in("Wei Li", "w1", "s4"), hand_in("Wei Li", "w1")], ["s4", "s4"], False),
        ([hand_in("Ada Li", "w1"), hand_in("Maja Lind", "w1")], ["s1", "mlind"], False),
        ([hand_in("Ada Li", "w1"), hand_in("Ada Li", "w2")], ["s1", "ada-li"], True),
        ([hand_in("Wei Li", "w1")], ["wei-li"], True),
        ([hand_in("Ada Li", "w1", "s3")], ["s3-"], True),
    ],
    ids=["nickname", "two-laptops", "email", "namesake-id", "shared-laptop", "rival", "ambiguous", "wrong-id"],
)
def test_matched_where_certain_and_listed_where_not(senders, rows, listed):
    roll = Roll(senders, ROSTER, {}, {})
    found = [roll.rows[sender.key] for sender in senders]
    assert [row if "-" not in row[:3] else row[:3] for row in found] == rows and bool(roll.doubts) == listed


@pytest.mark.parametrize(
    ("senders", "people"),
    [
        ([hand_in("Ada Li", "w1", "7"), hand_in("Ada", "w2", "7")], 1),
        ([hand_in("Ada Li", "w1"), hand_in("Ada", "w1")], 1),
        ([hand_in("Ada Li", "w1"), hand_in("Ada Li", "w2")], 2),
        ([hand_in("Ada Li", "w1", "student"), hand_in("Bo Ng", "w2", "student")], 2),
        ([hand_in("Ada Li", "w1", "7"), hand_in("Bo Ng", "w1", "8")], 2),
        ([hand_in("राम शर्मा", "w1"), hand_in("रीमा शर्मा", "w2")], 2),
    ],
)
def test_with_no_roster(senders, people):
    assert len(Roll(senders, [], {}, {}).people) == people


@pytest.mark.parametrize("roster", [ROSTER, []], ids=["roster", "none"])
@pytest.mark.parametrize(
    "names",
    [
        ["Ada Li/lab1.ipynb", "Maja Lind/lab1.ipynb"],
        ["week 2/Ada Li/my work.ipynb", "week 2/Maja Lind/my work.ipynb"],
        ["Ada Li_501_assignsubmission_file/lab1.ipynb", "Maja Lind_502_assignsubmission_file/lab1.ipynb"],
        ["liada_10230_880011_lab1.ipynb", "lindmaja_LATE_10231_880012_lab1.ipynb"],
    ],
    ids=["folders", "any-name", "moodle", "canvas"],
)
def test_two_learners_notebooks_are_never_one_row(course, tmp_path, names, roster):
    enrol(Course(course), roster)
    with zipfile.ZipFile(tmp_path / "download.zip", "w") as pile:
        for name in names:
            pile.writestr(name, json.dumps(notebook_with(course, broken("retry-client"))))
    assert take(course, tmp_path / "download.zip") == []
    sent = [name for name, row in rows_of(course).items() if any(each.tried for each in row.lessons.values())]
    assert sent == ["mlind", "s1"] if roster else len(sent) == 2
