"""What a course's nbgrader_config.py changes in nbgrader."""

from pathlib import Path
from typing import Any

from nbgrader import preprocessors
from nbgrader.converters import Autograde, GenerateAssignment, NbGraderException

from archlab.catalog.answer_cells import answer_source, parse_answer
from archlab.catalog.cells import INSTRUCTOR_TAG
from archlab.classroom.course import Course
from archlab.errors import ArchlabError
from archlab.workspace.lab import use_own_programs

_stock_convert_notebooks = Autograde.convert_notebooks


class InsertStarters(preprocessors.ClearSolutions):  # type: ignore[misc]
    """The stock step would wipe the `%%answer` line, and put Python stubs in JSON files."""

    def preprocess(self, nb: Any, resources: Any) -> Any:
        self._catalog = Course(Path(self.config.CourseDirectory.root)).catalog
        nb.cells = [cell for cell in nb.cells if INSTRUCTOR_TAG not in cell.metadata.get("tags", [])]
        return super().preprocess(nb, resources)

    def preprocess_cell(self, cell: Any, resources: Any, cell_index: int) -> Any:
        if not (answer := parse_answer(cell.source)):
            return super().preprocess_cell(cell, resources, cell_index)
        starter = self._catalog.task(answer.exercise).starter.get(answer.path, "")
        cell.source = answer_source(answer.exercise, answer.path, starter)
        return cell, resources


def configure(config: Any, root: Path) -> None:
    use_own_programs()
    config.CourseDirectory.root = str(root)
    config.Execute.timeout = 300
    config.GenerateAssignment.preprocessors = [
        InsertStarters if step is preprocessors.ClearSolutions else step
        for step in GenerateAssignment.preprocessors.default()
    ]
    config.ArchitectLab.setdefault("isolation", True)
    # Preprocessors come too late: by then nbgrader has skipped a renamed notebook, choked on a corrupt one,
    # and copied whatever a submitted link points to. It has no hook that takes over a whole submission.
    Autograde.convert_notebooks = _convert_notebooks


def _convert_notebooks(converter: Any) -> None:
    """Grade our assignments as `archlab class grade` does, and leave any others to nbgrader."""
    from archlab.classroom.marking import grade_class

    if "ArchitectLab" not in converter.config:
        _stock_convert_notebooks(converter)
        return
    try:
        course = Course(Path(converter.coursedir.root))
        folders = [Path(folder) for folder in sorted(converter.assignments)]
        excluded = converter.coursedir.student_id_exclude.split(",")
        ours = [folder for folder in folders if folder.name in course.assignments]
        chosen = [(f.parent.name, course.assignments[f.name]) for f in ours if f.parent.name not in excluded]
        isolated = str(converter.config.ArchitectLab.isolation).lower() != "false"
        marks = list(grade_class(course, chosen, isolated=isolated, force=converter.force))
    except ArchlabError as error:
        converter.log.error("%s", error)
        raise NbGraderException(str(error)) from None
    for mark in marks:
        converter.log.info("%s", mark)
    converter.assignments = {key: value for key, value in converter.assignments.items() if Path(key) not in ours}
    _stock_convert_notebooks(converter)
    if faults := [str(mark) for mark in marks if mark.faults]:
        raise NbGraderException("\n".join(faults))
