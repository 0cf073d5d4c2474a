"""Keeping the gradebook's rows, and Formgrader's list of submissions, in step with the class's record."""

import json
import math
import shutil
import tempfile
from datetime import UTC, datetime
from typing import Any

from archlab.catalog.cells import markdown_cell, notebook_of
from archlab.classroom.course import Course
from archlab.classroom.deliveries import PLACEHOLDER, Delivery, deliver_folder
from archlab.classroom.hand_marks import carry_over
from archlab.classroom.roll import Merged, Roll, Sender
from archlab.classroom.roster import Person, details, link_accounts, on_the_roster
from archlab.classroom.submissions import Submission, submissions
from archlab.errors import BadInput
from archlab.record.classes import ClassRecord
from archlab.workspace.notebook_files import write_json

TIMESTAMP = "%Y-%m-%d %H:%M:%S.%f UTC"
ELSEWHERE = "This work was imported, or came through the room. Grade it, and its answers will be in `autograded/`."


def roll_of(course: Course, record: ClassRecord) -> Roll:
    """It changes nothing."""
    first: dict[Sender, float] = dict.fromkeys(record.facts("sender", Sender).values(), math.inf)
    for delivery in record.facts("delivery", Delivery).values():
        # Only a hand-in's own time orders senders. When a notebook was imported must not matter.
        at = delivery.at if delivery.at and not delivery.sender.place else math.inf
        first[delivery.sender] = min(at, first.get(delivery.sender, at))
    senders = sorted(first, key=lambda sender: (first[sender], len(sender.names), sender.key))
    return Roll(senders, on_the_roster(course, record), record.facts("pin", str), record.facts("merged", Merged))


def settle(course: Course) -> tuple[Roll, list[Submission]]:
    """Read submitted/, and give each person one row. No submitted code runs."""
    with course.record(write=True) as record:
        _read_earlier_release(course, record)
        _read_submitted(course, record)
        roll = roll_of(course, record)
        found = submissions(record, roll, course.assignments)
        with course.gradebook() as gradebook:
            _move_rows(course, record, gradebook, roll, {(each.student, each.assignment.id) for each in found})
    for submission in found:
        _list_in_formgrader(course, submission)
    return roll, found


def _read_submitted(course: Course, record: ClassRecord) -> None:
    for assignment in course.assignments.values():
        for folder in sorted(course.root.glob(f"submitted/*/{assignment.id}")):
            deliver_folder(record, folder, folder.parent.name, assignment)


def merge(course: Course, source: str, target: str) -> None:
    roll, _ = settle(course)
    if roll.survivor(source) == roll.survivor(target) and source != target:
        return
    for row in (row for row in (source, target) if row not in roll.people):
        raise BadInput(f"The class has no row {row!r}. `archlab class report` lists their ids.")
    if source == target:
        raise BadInput("Give two different rows.")
    with course.record(write=True) as record:
        record.put("merged", source, Merged(roll.people[source], target))
        for sender in [*roll.senders_of(source), *roll.senders_of(target)]:
            record.put("pin", sender.key, target)
    if (known := details(course)).lms and source in known.accounts and target not in known.accounts:
        link_accounts(course, known.lms, {target: known.accounts[source]})
    settle(course)


def _read_earlier_release(course: Course, record: ClassRecord) -> None:
    """Before there was a record, a file said whose each workspace was, and a new submission displaced the old."""
    if (senders := course.state / "senders.json").exists() and not record.get("read", senders.name, bool):
        for key, student in json.loads(senders.read_bytes()).items():
            sender = Sender(workspace=key.partition(" ")[0], row=student)
            record.put("sender", sender.key, sender)
        record.put("read", senders.name, True)
    for folder in course.state.glob("replaced/*/*"):
        if folder.name in course.assignments and not record.get("read", folder.parent.name, bool):
            deliver_folder(record, folder, folder.parent.name.rpartition("-")[0], course.assignments[folder.name])
            record.put("read", folder.parent.name, True)


def _move_rows(course: Course, record: ClassRecord, gradebook: Any, roll: Roll, sent: set[tuple[str, str]]) -> None:
    present = {student.id for student in gradebook.students}
    for person in (person for person in roll.people.values() if person.id not in present):
        gradebook.add_student(person.id, first_name=person.first_name or None)
        record.put("added", person.id, Person(person.id, person.first_name))
    before = record.facts("row", str)
    moves = {before[sender]: row for sender, row in roll.rows.items() if before.get(sender, row) != row}
    moves |= {row: roll.survivor(row) for row in present if roll.survivor(row) != row}
    for source, target in ((source, target) for source, target in moves.items() if source in present):
        for entry in gradebook.student_submissions(source):
            if entry.name in course.assignments and (source, entry.name) not in sent:
                carry_over(course, record, gradebook, course.assignments[entry.name], source, target)
                gradebook.remove_submission(entry.name, source)
        for name in (name for name in course.assignments if (source, name) not in sent):
            _put_away(course, source, name)
        # The instructor's own assignments are not ours to move.
        if source not in roll.people and not gradebook.student_submissions(source):
            gradebook.remove_student(source)
            record.drop("added", source)
    for sender in (sender for sender, row in roll.rows.items() if before.get(sender) != row):
        record.put("row", sender, roll.rows[sender])


def _put_away(course: Course, student: str, assignment: str) -> None:
    for step in ("submitted", "autograded", "feedback"):
        if (folder := course.folder(step, student, assignment)).exists():
            (parent := course.state / "merged").mkdir(exist_ok=True)
            shutil.move(folder, tempfile.mkdtemp(prefix=f"{student}-{step}-", dir=parent))
            if not any(folder.parent.iterdir()):
                folder.parent.rmdir()


def _list_in_formgrader(course: Course, submission: Submission) -> None:
    folder = course.folder("submitted", submission.student, submission.assignment.id)
    if folder.is_symlink() or folder.parent.is_symlink():
        return
    if folder.exists() and [path.name for path in folder.glob("*.ipynb")] != [PLACEHOLDER]:
        return
    stamp = datetime.fromtimestamp(submission.last_time, UTC).strftime(TIMESTAMP) if submission.last_time else ""
    write_json(folder / PLACEHOLDER, notebook_of([markdown_cell(f"{ELSEWHERE} {stamp}")], submission.assignment.id))
    if stamp:
        (folder / "timestamp.txt").write_text(stamp)
