"""Who is in the class: a spreadsheet's CSV, kept in nbgrader's gradebook."""

import csv
import io
import re
from pathlib import Path
from typing import NamedTuple

from archlab.classroom.course import Course
from archlab.documents import read_text
from archlab.errors import BadInput
from archlab.workspace.hand_in import slug

HEADINGS = {
    "id": {"id", "studentid", "userid", "username", "login", "studentnumber"},
    "first": {"firstname", "first", "givenname", "forename"},
    "last": {"lastname", "last", "surname", "familyname"},
    "name": {"name", "fullname", "student", "studentname", "learner", "attendee"},
    "email": {"email", "emailaddress", "mail"},
}
USABLE_ID = re.compile(r"\w[\w.@-]{0,99}")


class Person(NamedTuple):
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


def read_roster(path: Path) -> list[Person]:
    columns, rows = _table(path)
    people: dict[str, Person] = {}
    for line, row in rows:
        cells = {field: " ".join(row[index].split()) for field, index in columns.items() if index < len(row)}
        if not any(cells.values()) or _columns(row) == columns:
            continue
        first, last, email = cells.get("first") or cells.get("name", ""), cells.get("last", ""), cells.get("email", "")
        person = Person(
            cells.get("id", "") if "id" in columns else slug(f"{first} {last}") or email, first, last, email
        )
        if not USABLE_ID.fullmatch(person.id):
            advice = "An id is letters, digits and . _ @ - only. Format the column as text, and remove any footer."
            raise BadInput(f"{path}, line {line}: {person.id!r} cannot be an id. {advice}")
        # Without ids, a repeated name may be two people.
        earlier = people.setdefault(person.id.casefold(), person)
        if earlier is not person and (earlier != person or "id" not in columns):
            raise BadInput(f"{path}, line {line}: the id {person.id} is used twice. Give each person their own `id`.")
    if not people:
        raise BadInput(f"{path} has a header and nobody under it.")
    return list(people.values())


def _columns(row: list[str]) -> dict[str, int]:
    names = [slug(cell).replace("-", "") for cell in row]
    return {field: names.index(name) for field, known in HEADINGS.items() for name in reversed(names) if name in known}


def _table(path: Path) -> tuple[dict[str, int], list[tuple[int, list[str]]]]:
    """The header is the line near the top that, under any separator, names the most columns."""
    lines = io.StringIO(read_text(path).removeprefix("\ufeff"), newline="").readlines()
    candidates = [
        (_columns(line.split(separator)), separator, number)
        for number, line in enumerate(lines[:20], 1)
        for separator in ",;\t|"
    ]
    columns, separator, header_line = max(candidates, key=lambda found: len(found[0]), default=({}, "", 0))
    if not columns:
        raise BadInput(f"{path} needs a header row with `id`, `name` or `email`. Save it as CSV UTF-8.")
    reader = csv.reader(lines[header_line - 1 :], delimiter=separator, skipinitialspace=True, strict=True)
    try:
        (_, header), *rows = [(header_line - 1 + reader.line_num, row) for row in reader]
    except csv.Error as error:
        line = header_line - 1 + reader.line_num
        raise BadInput(f"{path}, line {line} or before: a quotation mark is out of place ({error}).") from None
    return _columns(header), rows


def enrol(course: Course, people: list[Person]) -> None:
    with course.gradebook() as gradebook:
        for person in people:
            details = {key: value for key, value in person._asdict().items() if key != "id" and value}
            gradebook.update_or_create_student(person.id, **details)


def enrolled(course: Course) -> list[Person]:
    with course.gradebook() as gradebook:
        return [Person(s.id, s.first_name or "", s.last_name or "", s.email or "") for s in gradebook.students]
