"""One folder of content. The course is a pack too. Reading one runs none of its code."""

import re
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from archlab.catalog.exercises import Exercise, Files, read_exercise, read_solution
from archlab.catalog.manifest import ID, MANIFEST_FILE, read_manifest
from archlab.catalog.paths import digest, digest_of_files, files_under, is_stray, read_tree, require_known
from archlab.errors import BadInput

FOLDERS = ("notebooks", "exercises", "solutions", "graders", "questions")


class Pack:
    def __init__(self, root: Path, base: "Pack | None" = None) -> None:
        """`base` is the course, whose shared files and diagrams an added pack may use."""
        self.root, self.base = root, base
        self.manifest = read_manifest(root)
        self.id = self.manifest.id
        self._exercises: dict[str, Exercise] = {}

    def __str__(self) -> str:
        return f"{self.id} {self.manifest.version}"

    @property
    def folders(self) -> list[Path]:
        return [self.root / name for name in FOLDERS]

    @cached_property
    def digest(self) -> str:
        paths = files_of(self.root)
        return digest(digest_of_files(paths), *(path.relative_to(self.root).as_posix() for path in paths))

    @cached_property
    def helpers_digest(self) -> str:
        return digest_of_files(path for path in files_under(self.root / "graders") if path.name.startswith("_"))

    @cached_property
    def page_files(self) -> dict[str, Path]:
        return _by_id((path.stem, path) for path in self.find("notebooks/*.md"))

    @cached_property
    def task_files(self) -> dict[str, Path]:
        return _by_id((path.parent.name, path) for path in self.find("exercises/[!_]*/*/task.md"))

    def find(self, pattern: str) -> list[Path]:
        return sorted(path for path in self.root.glob(pattern) if not is_stray(path.relative_to(self.root)))

    def exercise(self, exercise_id: str) -> Exercise:
        if exercise_id not in self._exercises:
            self._exercises[exercise_id] = read_exercise(self, self.task_files[exercise_id])
        return self._exercises[exercise_id]

    @cached_property
    def shared_folders(self) -> dict[str, Path]:
        return {path.name[1:]: path for path in self.find("exercises/_*")}

    def shared(self, name: str) -> Files:
        """The files of `exercises/_NAME`, or the solution of the exercise NAME: this pack's, or else the course's."""
        if name in self.shared_folders:
            return read_tree(self.shared_folders[name])
        if name not in self.task_files and self.base:
            return self.base.shared(name)
        require_known("set of shared files or exercise", name, [*self.shared_folders, *self.task_files])
        return read_solution(self.task_files[name])


def files_of(root: Path) -> list[Path]:
    """Whatever else the folder holds, such as a repository's history, is no part of the pack."""
    return [root / MANIFEST_FILE, *(path for name in FOLDERS for path in files_under(root / name))]


def _by_id(named: Iterable[tuple[str, Path]]) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for name, path in named:
        if not re.match(ID, name):
            raise BadInput(f"{path}: {name!r} cannot be an id. Use small letters, digits and hyphens.")
        if found.setdefault(name, path) != path:
            raise BadInput(f"The id {name} is used twice: by {found[name]} and by {path}.")
    return found
