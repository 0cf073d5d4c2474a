"""Exercises: a task in `exercises/ID`, an answer in `solutions/ID` and checks in `graders/ID.py`."""

import re
from functools import cache

from msgspec import Struct

from archlab.catalog.paths import EXERCISES, SOLUTIONS, digest, read_tree, require_known
from archlab.documents import split_front_matter

Files = dict[str, str]

QUIZ_PREFIX = "quiz-"
REGION = re.compile(
    r"^(?P<indent>[ \t]*)(?P<open>#|<!--) BEGIN SOLUTION(?::(?P<todo>.*?))?(?P<close> -->)?\n"
    r"(?P<answer>(?:.*\n)*?)[ \t]*(?:#|<!--) END SOLUTION.*\n",
    re.MULTILINE,
)


class Header(Struct, forbid_unknown_fields=True):
    title: str
    tasks: list[str] = []
    uses: list[str] = []


class Exercise(Struct):
    id: str
    title: str
    task: str
    starter: Files
    solution: Files
    tasks: list[str] = []
    hints: list[str] = []
    debrief: str = ""
    given: Files = {}

    @property
    def is_quiz(self) -> bool:
        return self.id.startswith(QUIZ_PREFIX)

    def is_untouched(self, answer: Files) -> bool:
        return all(_lines(text) in ([], _lines(self.starter.get(path, ""))) for path, text in answer.items())

    def extra_files(self, answer: Files) -> list[str]:
        return sorted(answer.keys() - self.starter.keys())


def fingerprint(answer: Files) -> str:
    return digest(ascii(sorted(answer.items())))


def _lines(text: str) -> list[str]:
    return text.removeprefix("\ufeff").rstrip().splitlines()


def exercise_ids() -> list[str]:
    return sorted(path.parent.name for path in EXERCISES.glob("*/task.md"))


def shared(name: str) -> Files:
    """Files that several exercises and lessons use, from `exercises/_NAME`."""
    require_known("set of shared files", name, (path.name[1:] for path in EXERCISES.glob("_*")))
    return read_tree(EXERCISES / f"_{name}")


@cache
def exercise(exercise_id: str) -> Exercise:
    if exercise_id.startswith(QUIZ_PREFIX):
        from archlab.catalog.papers import paper

        return paper(exercise_id.removeprefix(QUIZ_PREFIX)).as_exercise()
    require_known("exercise", exercise_id, exercise_ids())
    folder = EXERCISES / exercise_id
    header, body = split_front_matter(folder / "task.md", Header)
    body, _, debrief = body.partition("\n## Debrief\n")
    task, *hints = (part.strip() for part in body.split("\n## Hint\n"))
    marked = read_tree(SOLUTIONS / exercise_id)
    solution = {path: REGION.sub(r"\g<answer>", text) for path, text in marked.items()}
    starter = {path: _blanked(path, text) for path, text in marked.items()} | read_tree(folder / "starter")
    given = {path: text for name in header.uses for path, text in shared(name).items()} | read_tree(folder / "given")
    given = {path: text for path, text in given.items() if path not in starter}
    return Exercise(exercise_id, header.title, task, starter, solution, header.tasks, hints, debrief.strip(), given)


def _blanked(path: str, marked: str) -> str:
    """The solution with each marked region replaced by its note. With no region, an empty file."""

    def gap(region: re.Match[str]) -> str:
        indent, todo = region["indent"], region["todo"]
        note = f"{indent}{region['open']} TODO:{todo}{region['close'] or ''}\n" if todo else ""
        blank_lines = region["answer"][len(region["answer"].rstrip("\n")) + 1 :]
        return note + (f"{indent}...\n" if indent and path.endswith(".py") else "") + blank_lines

    return REGION.sub(gap, marked) if REGION.search(marked) else ""
