"""Who is in the class. The gradebook holds names and emails, and roster.json what it has no place for."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

import msgspec

from archlab.classroom.course import Course
from archlab.errors import BadInput
from archlab.record.classes import ClassRecord
from archlab.workspace.notebook_files import write_json

DETAILS_FILE = "roster.json"
Lms = Literal["canvas", "moodle"]


class Person(NamedTuple):
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    other_ids: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


class Details(msgspec.Struct):
    archlab_roster: Literal[1]
    other_ids: dict[str, tuple[str, ...]] = {}
    # Where the latest roster from an LMS came from.
    lms: Lms | None = None
    # Person -> the cells by which that LMS knows them, under its own headings.
    accounts: dict[str, dict[str, str]] = {}


def details(course: Course) -> Details:
    path = course.state / DETAILS_FILE
    try:
        return msgspec.json.decode(path.read_bytes(), type=Details)
    except FileNotFoundError:
        return Details(1)
    except (OSError, msgspec.DecodeError) as error:
        advice = "If a later release wrote it, update Architect Lab. If not, move it away and give the roster again."
        raise BadInput(f"{path} cannot be read: {error}. {advice}") from None


def enrol(course: Course, people: list[Person]) -> None:
    """Add or update each person under exactly their id. A blank replaces nothing."""
    stored = details(course)
    with course.gradebook() as gradebook:
        for person in people:
            # The two halves are one name: half of the old one must not stay beside the new.
            fields = {"first_name": person.first_name, "last_name": person.last_name} if person.name else {}
            gradebook.update_or_create_student(person.id, **fields, **({"email": person.email} if person.email else {}))
    with course.record(write=True) as record:
        for person in people:
            record.drop("added", person.id)
    if with_ids := [person for person in people if person.other_ids]:
        for person in with_ids:
            stored.other_ids[person.id] = tuple(dict.fromkeys(stored.other_ids.get(person.id, ()) + person.other_ids))
        _store(course, stored)


def link_accounts(course: Course, lms: Lms, accounts: Mapping[str, dict[str, str]]) -> None:
    stored = details(course)
    stored.accounts = {**(stored.accounts if stored.lms == lms else {}), **accounts}
    stored.lms = lms
    _store(course, stored)


def _store(course: Course, stored: Details) -> None:
    write_json(course.state / DETAILS_FILE, msgspec.to_builtins(stored))


def on_the_roster(course: Course, record: ClassRecord) -> list[Person]:
    """Without the rows that we made for strangers, unless the instructor has since filled those in."""
    added = record.facts("added", Person)
    return [person for person in enrolled(course) if added.get(person.id) != person]


def enrolled(course: Course) -> list[Person]:
    other_ids = details(course).other_ids
    with course.gradebook() as gradebook:
        return [
            Person(s.id, s.first_name or "", s.last_name or "", s.email or "", other_ids.get(s.id, ()))
            for s in gradebook.students
        ]
