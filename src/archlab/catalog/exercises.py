"""Exercises: a task in `exercises/LESSON/ID`, an answer in `solutions/LESSON/ID` and `graders/LESSON/ID.py`."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from msgspec import Meta, Struct

from archlab.catalog.paths import digest, digest_of_files, read_tree
from archlab.documents import split_front_matter
from archlab.errors import BadInput

if TYPE_CHECKING:
    from archlab.catalog.pack import Pack

Files = dict[str, str]

REGION = re.compile(
    r"^(?P<indent>[ \t]*)(?P<open>#|<!--) BEGIN SOLUTION(?::(?P<todo>.*?))?(?P<close> -->)?\n"
    r"(?P<answer>(?:.*\n)*?)[ \t]*(?:#|<!--) END SOLUTION.*\n",
    re.MULTILINE,
)


class Header(Struct, forbid_unknown_fields=True):
    title: str
    minutes: Annotated[int, Meta(gt=0)] | None = None
    tasks: list[str] = []
    uses: list[str] = []


class Task(Struct, kw_only=True, eq=False):
    """Whatever is answered with files and then graded: an exercise, or a class's quiz."""

    id: str
    title: str
    task: str
    starter: Files
    solution: Files
    hints: list[str] = []
    debrief: str = ""
    given: Files = {}

    @property
    def edition(self) -> str:
        """Which added pack, in which state, an answer was written for. Empty for the course's own."""
        return ""

    def is_untouched(self, answer: Files) -> bool:
        return all(_lines(text) in ([], _lines(self.starter.get(path, ""))) for path, text in answer.items())

    def extra_files(self, answer: Files) -> list[str]:
        return sorted(answer.keys() - self.starter.keys())


class Exercise(Task, kw_only=True):
    pack: "Pack"
    lesson: str
    minutes: int | None = None
    tasks: list[str]

    @property
    def task_file(self) -> Path:
        return self.pack.root / "exercises" / self.lesson / self.id / "task.md"

    @property
    def solution_folder(self) -> Path:
        return self.pack.root / "solutions" / self.lesson / self.id

    @property
    def grader_file(self) -> Path:
        return self.pack.root / "graders" / self.lesson / f"{self.id}.py"

    @property
    def rules_digest(self) -> str:
        """Changes with anything in the pack that could change this exercise's grades, apart from the task's words."""
        sources = digest_of_files(filter(Path.is_file, [self.grader_file]))
        return digest(sources, self.pack.helpers_digest, repr([self.given, self.starter]))

    @property
    def edition(self) -> str:
        return f"{self.pack.id} {self.rules_digest}" if self.pack.base else ""


def fingerprint(answer: Files) -> str:
    return digest(ascii(sorted(answer.items())))


def _lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").rstrip().splitlines()


def read_exercise(pack: "Pack", task_file: Path) -> Exercise:
    folder = task_file.parent
    header, body = split_front_matter(task_file, Header)
    body, _, debrief = body.partition("\n## Debrief\n")
    task, *hints = (part.strip() for part in body.split("\n## Hint\n"))
    marked = _marked_solution(task_file)
    starter = {path: _blanked(path, text) for path, text in marked.items()} | read_tree(folder / "starter")
    try:
        used = {path: text for name in header.uses for path, text in pack.shared(name).items()}
    except BadInput as error:
        raise BadInput(f"{task_file}: `uses`: {error}") from None
    return Exercise(
        id=folder.name,
        pack=pack,
        lesson=folder.parent.name,
        title=header.title,
        minutes=header.minutes,
        tasks=header.tasks,
        task=task,
        hints=hints,
        debrief=debrief.strip(),
        starter=starter,
        solution=_unmarked(marked),
        given={path: text for path, text in (used | read_tree(folder / "given")).items() if path not in starter},
    )


def read_solution(task_file: Path) -> Files:
    return _unmarked(_marked_solution(task_file))


def _marked_solution(task_file: Path) -> Files:
    exercise, lesson, _, root, *_ = task_file.parents
    if not (marked := read_tree(folder := root / "solutions" / lesson.name / exercise.name)):
        raise BadInput(f"{folder} holds no file. It needs the solution of {task_file}.")
    # A cell's text always ends in a line break, and some editors save none.
    return {path: text if text.endswith("\n") or not text else f"{text}\n" for path, text in marked.items()}


def _unmarked(marked: Files) -> Files:
    return {path: REGION.sub(r"\g<answer>", text) for path, text in marked.items()}


def _blanked(path: str, marked: str) -> str:
    """The solution with each marked region replaced by its note. With no region, an empty file."""

    def gap(region: re.Match[str]) -> str:
        indent, todo = region["indent"], region["todo"]
        note = f"{indent}{region['open']} TODO:{todo}{region['close'] or ''}\n" if todo else ""
        blank_lines = region["answer"][len(region["answer"].rstrip("\n")) + 1 :]
        return note + (f"{indent}...\n" if indent and path.endswith(".py") else "") + blank_lines

    return REGION.sub(gap, marked) if REGION.search(marked) else ""
