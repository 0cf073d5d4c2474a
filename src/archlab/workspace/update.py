"""Creating a workspace, or bringing one up to date without losing anything."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from archlab.catalog.cells import Edition, Notebook, build
from archlab.catalog.lessons import START_PAGE, Lesson, page, pages
from archlab.catalog.paths import NOTEBOOKS, course_version, digest
from archlab.errors import BadInput
from archlab.workspace.location import STATE_FOLDER
from archlab.workspace.merge import merge
from archlab.workspace.notebook_files import read_notebook, write_json
from archlab.workspace.overview import overview_markdown


def max_score(exercise_id: str) -> int:
    from archlab.grading.graders import grader

    return grader(exercise_id).max_score


def update_workspace(workspace: Path) -> list[str]:
    """Returns what the learner should be told."""
    stamp = workspace / STATE_FOLDER / "course-version"
    version = course_version()
    try:
        stamp.parent.mkdir(parents=True, exist_ok=True)
        is_current = stamp.exists() and stamp.read_text() == version
        missing = [path.stem for path in NOTEBOOKS.glob("*.md") if not (workspace / f"{path.stem}.ipynb").exists()]
        stale = [page(page_id) for page_id in missing] if is_current else pages()
        updater = Updater(workspace)
        news = [message for lesson in stale for message in updater.update(lesson)]
        if not updater.skipped:
            stamp.write_text(version)
        _refresh_start_page(workspace)
    except OSError as error:
        raise BadInput(f"{workspace} cannot be used as a workspace: {error.strerror}.") from None
    return news


class Updater:
    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._backups: Path | None = None
        self.skipped = False

    def update(self, lesson: Lesson) -> Iterator[str]:
        path = self._workspace / f"{lesson.id}.ipynb"
        fresh = build(lesson, Edition(max_score))
        fresh["metadata"]["archlab"]["build"] = digest(repr(fresh))
        if not path.exists():
            write_json(path, fresh)
            return
        try:
            theirs = read_notebook(path)
        except BadInput as error:
            self.skipped = True
            yield f"{error} It was left as it is; move it away to get a fresh copy."
            return
        if theirs["metadata"].get("archlab") != fresh["metadata"]["archlab"]:
            backup = shutil.copy2(path, self._backup_folder())
            write_json(path.resolve(), merge(theirs, fresh))
            yield f"Updated {path.name}, keeping your answers and cells. The old one is {backup}."

    def _backup_folder(self) -> Path:
        if not self._backups:
            parent = self._workspace / STATE_FOLDER / "backups"
            parent.mkdir(exist_ok=True)
            self._backups = Path(tempfile.mkdtemp(prefix=time.strftime("%Y-%m-%d-%H%M-"), dir=parent))
        return self._backups


def _refresh_start_page(workspace: Path) -> None:
    """Store the progress cell's output, so that the page is useful before any cell has run."""
    path = workspace / f"{START_PAGE}.ipynb"
    try:
        notebook: Notebook = read_notebook(path)
    except BadInput:
        return
    outputs = [
        {
            "output_type": "display_data",
            "metadata": {},
            "data": {"text/markdown": overview_markdown(workspace)},
        }
    ]
    for cell in notebook["cells"]:
        if cell.get("cell_type") == "code" and cell["source"].endswith("progress()") and cell.get("outputs") != outputs:
            cell["outputs"] = outputs
            write_json(path.resolve(), notebook)
