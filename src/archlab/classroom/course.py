"""A course folder, and the assignments released in it."""

import warnings
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from archlab.catalog import Catalog, PackList
from archlab.catalog.answer_cells import parse_answer
from archlab.catalog.cells import Notebook
from archlab.catalog.exercises import Task
from archlab.catalog.quizzes import Quiz
from archlab.errors import BadInput
from archlab.storage import CLASS_STATE_FOLDER
from archlab.workspace.notebook_files import grade_id, read_notebook

CONFIG_FILE = "nbgrader_config.py"


class Assignment(NamedTuple):
    id: str
    notebook: Notebook
    # Exercise -> its points here, which an instructor may have changed in the source notebook.
    points: dict[str, float]
    # An answer cell's nbgrader id -> its exercise and path.
    slots: dict[str, tuple[str, str]]
    # An update since the release may have withdrawn an exercise, or changed what a quiz's letters mean.
    gradable: dict[str, Task]

    @property
    def quiz(self) -> Quiz | None:
        return next((task for task in self.gradable.values() if isinstance(task, Quiz)), None)


class Course:
    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.state = self.root / CLASS_STATE_FOLDER
        if not (self.root / CONFIG_FILE).is_file():
            raise BadInput(f"{root} is not a course. `archlab class init {root}` makes one.")

    @cached_property
    def catalog(self) -> Catalog:
        if (catalog := PackList(self.state).catalog()).missing:
            raise BadInput(f"No grade was changed. {' '.join(catalog.missing)}")
        return catalog

    @cached_property
    def assignments(self) -> dict[str, Assignment]:
        """Ours only: a course may hold the instructor's own assignments too."""
        found = {}
        for folder in sorted(self.root.glob("release/*")):
            path = folder / f"{folder.name}.ipynb"
            if path.is_file() and "archlab" in (notebook := read_notebook(path))["metadata"]:
                cells = {grade_id(cell): cell for cell in notebook["cells"] if grade_id(cell)}
                slots = {name: answer[:2] for name, cell in cells.items() if (answer := parse_answer(cell["source"]))}
                exercises = {exercise: cells[exercise] for exercise, _ in slots.values() if exercise in cells}
                points = {name: float(cell["metadata"]["nbgrader"]["points"]) for name, cell in exercises.items()}
                found[folder.name] = Assignment(folder.name, notebook, points, slots, self._gradable(points, notebook))
        return found

    def _gradable(self, names: Iterable[str], released: Notebook) -> dict[str, Task]:
        tasks, catalog = {}, self.catalog
        for name in (name for name in names if catalog.has_task(name)):
            task = catalog.task(name)
            if not isinstance(task, Quiz) or task.fingerprint == released["metadata"]["archlab"].get("paper"):
                tasks[name] = task
        return tasks

    def folder(self, step: str, student: str, assignment: str) -> Path:
        return self.root / step / student / assignment

    def submitted(self) -> Iterator[tuple[str, Assignment]]:
        for assignment in self.assignments.values():
            for folder in sorted(self.root.glob(f"submitted/*/{assignment.id}")):
                yield folder.parent.name, assignment

    @cached_property
    def config(self) -> Any:
        from traitlets.config.loader import PyFileConfigLoader

        try:
            return PyFileConfigLoader(CONFIG_FILE, path=str(self.root)).load_config()
        except Exception as error:
            raise BadInput(f"{self.root / CONFIG_FILE} does not load: {error!r}") from None

    @cached_property
    def directory(self) -> Any:
        """nbgrader's own view of this folder."""
        from nbgrader.coursedir import CourseDirectory

        from archlab.workspace.lab import use_own_programs

        use_own_programs()
        return CourseDirectory(config=self.config)

    def gradebook(self) -> Any:
        from nbgrader.api import Gradebook

        # nbgrader's own queries draw these from SQLAlchemy, and an instructor can do nothing about them.
        warnings.filterwarnings("ignore", "Object of type .* not in session", module="nbgrader")
        return Gradebook(self.directory.db_url, self.directory.course_id)
