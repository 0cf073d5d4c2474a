"""The course and the packs that were added to it, as one body of content."""

from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path

from archlab.catalog.exercises import Exercise, Files, Task
from archlab.catalog.lessons import Lesson, Prediction, number_of, read_page
from archlab.catalog.manifest import MANIFEST_FILE, Blueprint, Route
from archlab.catalog.pack import Pack
from archlab.catalog.paths import digest, digest_of_files, files_under, require_known
from archlab.catalog.questions import Item, read_items
from archlab.catalog.quizzes import Quiz, make_quiz, quiz_id
from archlab.documents import load_yaml
from archlab.errors import BadInput


class Catalog:
    def __init__(self, course: Pack, added: Sequence[Pack] = (), missing: Sequence[str] = ()) -> None:
        """`missing` says, of each pack that should be here and is not, what to do about it."""
        self.course, self.added, self.missing = course, list(added), list(missing)
        self.packs = [course, *added]
        assert course.manifest.exam
        self.blueprint: Blueprint = course.manifest.exam
        self._pages: dict[str, Lesson] = {}
        self._items: dict[Path, list[Item]] = {}
        self._quizzes: dict[str, Quiz] = {}

    @cached_property
    def version(self) -> str:
        """Changes whenever any content, or the code that builds notebooks from it, does."""
        return digest(*(pack.digest for pack in self.packs), digest_of_files(files_under(Path(__file__).parent)))

    def require_no_clash(self) -> None:
        self._owners("pack", lambda pack: {pack.id: pack.root})
        self._owners("exam", lambda pack: {"blueprint": pack.root / MANIFEST_FILE} if pack.manifest.exam else {})
        self._owners("replaced lesson", lambda pack: dict.fromkeys(pack.manifest.replaces, pack.root / MANIFEST_FILE))
        for pack in self.added:
            for name in pack.manifest.replaces:
                if name not in self.course.page_files or name not in pack.page_files:
                    rule = f"takes the id of one of the course's lessons, and needs the pack's own notebooks/{name}.md"
                    raise BadInput(f"{pack.root / MANIFEST_FILE}: `replaces` {rule}.")
        _ = self._page_owners, self._shared_owners, self.bank
        for name in self._quiz_names.keys() & self._exercise_owners.keys():
            raise _clash("id", name, f"the quiz of {self._quiz_names[name]}", self.exercise(name).task_file)

    def _owners(
        self, kind: str, named: Callable[[Pack], dict[str, Path]], lesson_of: Callable[[Path], str] | None = None
    ) -> dict[str, Pack]:
        """Id -> its pack. Only what belongs to a lesson of the course may be taken over, by a pack that says so."""
        owners: dict[str, Pack] = {}
        for pack in self.packs:
            for name, path in named(pack).items():
                if earlier := owners.get(name):
                    lesson = lesson_of(named(earlier)[name]) if lesson_of and earlier is self.course else ""
                    if lesson not in pack.manifest.replaces:
                        advice = f" To take over our lesson, put `replaces: [{lesson}]` in {MANIFEST_FILE}."
                        raise _clash(kind, name, named(earlier)[name], path, advice * bool(lesson))
                owners[name] = pack
        return owners

    def _require(self, kind: str, name: str, known: Sequence[str]) -> None:
        require_known(kind, name, known, " ".join(self.missing))

    @cached_property
    def _page_owners(self) -> dict[str, Pack]:
        return self._owners("lesson", lambda pack: pack.page_files, lambda path: path.stem)

    @property
    def page_ids(self) -> list[str]:
        return list(self._page_owners)

    def page(self, page_id: str) -> Lesson:
        if page_id not in self._pages:
            self._require("lesson", page_id, self.page_ids)
            parts = (part.title for pack in self.packs for part in pack.manifest.parts if page_id in part.lessons)
            owner = self._page_owners[page_id]
            self._pages[page_id] = read_page(owner.page_files[page_id], next(parts, owner.manifest.title))
        return self._pages[page_id]

    @property
    def pages(self) -> list[Lesson]:
        return [self.page(page_id) for page_id in self.page_ids]

    @property
    def lessons(self) -> list[Lesson]:
        return [page for page in self.pages if page.is_lesson]

    def lesson(self, name: str) -> Lesson:
        """By id, or by number alone. Where two share a number, that means the course's."""
        by_number = {number_of(page_id): page_id for page_id in reversed(self.page_ids)}
        return self.page(name if name in self._page_owners else by_number.get(name.zfill(2), name))

    @property
    def routes(self) -> list[Route]:
        return [route for pack in self.packs for route in pack.manifest.routes]

    def file_for(self, page_id: str, name: str) -> Path | None:
        """A page's diagram or predictions: its own pack's, or else the course's."""
        return next(
            filter(Path.is_file, (pack.root / name for pack in (self._page_owners[page_id], self.course))), None
        )

    def predictions(self, lesson_id: str) -> dict[str, Prediction]:
        path = self.file_for(lesson_id, f"notebooks/predictions/{lesson_id}.yaml")
        return load_yaml(path, dict[str, Prediction]) if path else {}

    @cached_property
    def _exercise_owners(self) -> dict[str, Pack]:
        return self._owners("exercise", lambda pack: pack.task_files, lambda path: path.parents[1].name)

    @property
    def exercise_ids(self) -> list[str]:
        return sorted(self._exercise_owners)

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self._exercise_owners:
            self._require("exercise", exercise_id, self.exercise_ids)
        return self._exercise_owners[exercise_id].exercise(exercise_id)

    def has_task(self, task_id: str) -> bool:
        return task_id in self._exercise_owners or task_id in self._quiz_names

    def task(self, task_id: str) -> Task:
        """What an answer cell or a check names: an exercise, or in a class also a quiz."""
        if task_id not in self._exercise_owners and task_id in self._quiz_names:
            return self.quiz(self._quiz_names[task_id])
        return self.exercise(task_id)

    def shared(self, name: str) -> Files:
        """Files that several exercises and lessons use, or an exercise's solution."""
        return (self._exercise_owners | self._shared_owners).get(name, self.course).shared(name)

    @cached_property
    def _shared_owners(self) -> dict[str, Pack]:
        return self._owners("set of shared files", lambda pack: pack.shared_folders)

    @cached_property
    def _quiz_files(self) -> dict[str, Path]:
        files = {pack: {path.stem: path for path in pack.find("questions/quiz/*.yaml")} for pack in self.packs}
        owners = self._owners("quiz", files.__getitem__, lambda path: path.stem)
        return {lesson: files[pack][lesson] for lesson, pack in owners.items()}

    @property
    def question_files(self) -> list[Path]:
        others = [path for pack in self.packs for path in pack.find("questions/*/*.yaml") if path.parent.name != "quiz"]
        return [*others, *self._quiz_files.values()]

    def items_in(self, path: Path) -> list[Item]:
        if path not in self._items:
            self._items[path] = read_items(path, self.blueprint)
        return self._items[path]

    @cached_property
    def bank(self) -> dict[str, Item]:
        found: dict[str, tuple[Item, Path]] = {}
        for path in self.question_files:
            for item in self.items_in(path):
                if item.id in found:
                    raise _clash("question", item.id, found[item.id][1], path)
                if item.form and path.parents[2] != self.course.root:
                    raise BadInput(f"{path}, item {item.id}: a pack cannot add to one of the course's mock forms.")
                found[item.id] = item, path
        return {name: item for name, (item, _) in found.items()}

    def quiz_items(self, lesson_id: str) -> list[Item]:
        return self.items_in(self._quiz_files[lesson_id]) if lesson_id in self._quiz_files else []

    @cached_property
    def quiz_item_ids(self) -> frozenset[str]:
        return frozenset(item.id for lesson_id in self._quiz_files for item in self.quiz_items(lesson_id))

    def form_items(self, form: str) -> list[Item]:
        """Grouped by scenario, as on the exam."""
        items = [item for item in self.bank.values() if item.form == form]
        return sorted(items, key=lambda item: (item.scenario, digest(item.id)))

    @cached_property
    def _quiz_names(self) -> dict[str, str]:
        return {quiz_id(name): name for name in [*self._quiz_files, *self.blueprint.mocks]}

    def quiz(self, name: str) -> Quiz:
        """A lesson's, or a mock form's."""
        if name not in self._quizzes:
            form = self.blueprint.mocks.get(name)
            if not (items := self.form_items(form) if form else self.quiz_items(name)):
                raise BadInput(f"There are no questions for {name!r}. A lesson's go in questions/quiz/{name}.yaml.")
            self._quizzes[name] = make_quiz(name, items)
        return self._quizzes[name]


def _clash(kind: str, name: str, first: object, second: object, advice: str = "") -> BadInput:
    return BadInput(f"The {kind} {name} is defined twice: by {first} and by {second}.{advice}")
