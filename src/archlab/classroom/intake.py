"""Filing hand-ins and bare notebooks under submitted/STUDENT/LESSON."""

import json
import re
import tempfile
from collections.abc import Generator, Iterable, Iterator
from datetime import UTC
from pathlib import Path, PurePosixPath

from archlab import views
from archlab.catalog import course as bundled_course
from archlab.catalog.cells import Notebook, code_cell, notebook_of
from archlab.classroom.course import Assignment, Course
from archlab.classroom.piles import PileFile, files_in
from archlab.classroom.roster import Person, enrol, enrolled
from archlab.documents import validate
from archlab.errors import BadInput
from archlab.workspace.hand_in import HandIn, slug
from archlab.workspace.notebook_files import grade_id, parse_notebook, write_json
from archlab.workspace.saved_answers import Carried, SavedAnswers

TIMESTAMP = "%Y-%m-%d %H:%M:%S.%f UTC"
# What file names say besides who they are from.
NOISE = re.compile(r"\b(?:copy\d*|final|lesson|untitled\d*|archlab|workspace|submissions?|submitted)\b")


class Intake:
    def __init__(self, course: Course) -> None:
        self._course = course
        self._people = enrolled(course)
        self._version = bundled_course().version
        self._senders_file = course.state / "senders.json"
        # A learner's workspace -> the id that their first hand-in was filed under.
        self._senders = json.loads(self._senders_file.read_text()) if self._senders_file.exists() else {}
        self._filled: set[Path] = set()
        self.imported = self.refused = 0

    def take(self, source: Path) -> Iterator[str]:
        """Yields what the instructor should know. One bad file stops no other."""
        for file in files_in(source):
            try:
                if file.problem:
                    raise BadInput(f"{file.path} {file.problem}.")
                yield from self._notebook(file) if _is_notebook(file) else self._hand_in(file)
                self.imported += 1
            except BadInput as error:
                self.refused += 1
                yield f"Not imported: {error}"

    def _hand_in(self, file: PileFile) -> Iterator[str]:
        try:
            hand_in = validate(json.loads(file.content), HandIn, f"{file.path} is not a hand-in file")
        except (ValueError, RecursionError) as error:
            raise BadInput(f"{file.path} is not a readable hand-in file: {error}.") from None
        for pack in hand_in.packs:
            if pack.editions and pack.id not in {ours.id for ours in self._course.catalog.added}:
                advice = "To grade its exercises, give your own copy to `class init --pack`, and import again."
                yield f"{file.path} used the pack {pack.id} {pack.version}, which this class lacks. {advice}"
        for quiz in (each.quiz for each in self._course.assignments.values()):
            if quiz and any(question.item.id in hand_in.choices for question in quiz.questions):
                hand_in.answers[quiz.id] = quiz.answer_file(hand_in.choices)
        lessons = [a for a in self._course.assignments.values() if a.points.keys() & hand_in.answers.keys()]
        if not lessons:
            raise BadInput(f"{file.path} holds no answers to this course's lessons.")
        sender = f"{hand_in.workspace} {slug(hand_in.name)} {hand_in.id}"
        if (student := self._senders.get(sender)) is None:
            others = [owner for key, owner in self._senders.items() if key.split(" ")[0] != hand_in.workspace]
            student = self._senders[sender] = yield from self._identify(file.path, hand_in.name, hand_in.id, others)
            write_json(self._senders_file, self._senders)
        made = hand_in.made.astimezone(UTC).strftime(TIMESTAMP)
        for assignment in lessons:
            folder = self._course.folder("submitted", student, assignment.id)
            stamp = folder / "timestamp.txt"
            if not stamp.exists() or stamp.read_text(errors="replace") < made:
                self._set_aside(folder)
                write_json(folder / f"{assignment.id}.ipynb", self._as_notebook(hand_in, assignment))
                stamp.write_text(made)

    def _as_notebook(self, hand_in: HandIn, assignment: Assignment) -> Notebook:
        """Answers go in as a check carries them. Cells could not say that a file is deleted, or how it ends."""
        cells, editions = [], {name: edition for pack in hand_in.packs for name, edition in pack.editions.items()}
        for name in (name for name in assignment.points if name in hand_in.answers):
            carried = Carried(name, hand_in.answers[name], hand_in.results.get(name), editions.get(name, ""))
            output = carried.as_output({"text/html": views.fragment("notice", title=name, files=carried.files)})
            cells.append(code_cell(f'check("{name}")') | {"outputs": [output]})
        notebook = notebook_of(cells, assignment.id)
        if hand_in.course_version != self._version:
            notebook["metadata"]["archlab_import"] = "Handed in from another version of the course."
        return notebook

    def _notebook(self, file: PileFile) -> Iterator[str]:
        notebook = parse_notebook(file.content, file.path)
        ours = {name for assignment in self._course.assignments.values() for name in assignment.points}
        named = SavedAnswers(notebook["cells"], ours, {}).exercises | set(map(grade_id, notebook["cells"]))
        lessons = [a for a in self._course.assignments.values() if a.points.keys() & named]
        if not lessons:
            raise BadInput(f"{file.path} holds no answers to this course's lessons.")
        student = yield from self._identify(file.path, self._sender_of(file.path), "", ())
        for assignment in lessons:
            folder = self._course.folder("submitted", student, assignment.id)
            present = [path.read_bytes() for path in folder.glob("*.ipynb")]
            if file.content not in present:
                if folder not in self._filled:
                    self._set_aside(folder)
                # A second notebook from one person is kept too, and the rule for differing answers decides.
                name = f"{assignment.id}-{len(present)}" if folder in self._filled else assignment.id
                folder.mkdir(parents=True, exist_ok=True)
                (folder / f"{name}.ipynb").write_bytes(file.content)
            self._filled.add(folder)

    def _sender_of(self, path: PurePosixPath) -> str:
        """The file's name or the nearest folder's, without the lesson's. Someone on the roster comes first."""
        lessons = "|".join(map(re.escape, self._course.assignments))
        parts = [re.sub(r"\(\d+\)|\.ipynb.*", "", part, flags=re.IGNORECASE) for part in reversed(path.parts)]
        names = [slug(NOISE.sub("", re.sub(lessons, "", slug(part)))) for part in parts]
        if known := [name for name in names if self._matching(name)]:
            return known[0]
        if not any(names):
            raise BadInput(f"{path} does not say whose it is. Put it in a folder named after the learner.")
        return next(filter(None, names))

    def _matching(self, name: str) -> list[Person]:
        words = sorted(slug(name).split("-"))
        by_id = [person for person in self._people if slug(name) in filter(None, (slug(person.id), slug(person.email)))]
        return by_id or [
            person for person in self._people if person.name and sorted(slug(person.name).split("-")) == words
        ]

    def _identify(
        self, path: PurePosixPath, name: str, given_id: str, taken: Iterable[str]
    ) -> Generator[str, None, str]:
        matches = (given_id and self._matching(given_id)) or self._matching(name)
        if len(matches) == 1 and matches[0].id not in taken:
            return matches[0].id
        base = slug(given_id) or slug(name) or "unnamed"
        used = {person.id.casefold() for person in self._people}
        student = next(s for s in (base, *(f"{base}-{n}" for n in range(2, len(used) + 3))) if s not in used)
        if matches:
            yield f"{path} could be {' or '.join(m.id for m in matches)}, or a namesake. It was filed as {student}."
        else:
            yield f"{path} is from {name!r}, who is not on the roster. They were added as {student}."
        self._people.append(Person(student, name[:100]))
        enrol(self._course, self._people[-1:])
        return student

    def _set_aside(self, folder: Path) -> None:
        """An earlier submission is replaced, never deleted."""
        if folder.exists():
            parent = self._course.state / "replaced"
            parent.mkdir(parents=True, exist_ok=True)
            folder.rename(Path(tempfile.mkdtemp(prefix=f"{folder.parent.name}-", dir=parent)) / folder.name)


def _is_notebook(file: PileFile) -> bool:
    """Mail programs and browsers add .txt or .json to a notebook's name."""
    return ".ipynb" in file.path.name.lower()
