"""Writing one submission's result: nbgrader's gradebook, the autograded notebook and the feedback page."""

import contextlib
from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec

from archlab import views
from archlab.catalog.answer_cells import answer_source
from archlab.catalog.cells import Cell, code_cell
from archlab.classroom.course import Course
from archlab.classroom.marks import Mark, mark_path
from archlab.classroom.submissions import Submission
from archlab.workspace.notebook_files import grade_id, write_json

# nbgrader needs these beside the feedback to return it through the exchange.
RECEIPTS = ("timestamp.txt", "submission_secret.txt")
MAX_RECEIPT_BYTES = 200


def record(course: Course, gradebook: Any, mark: Mark, submission: Submission) -> None:
    submitted, autograded, feedback = (
        course.folder(step, mark.student, mark.assignment) for step in ("submitted", "autograded", "feedback")
    )
    receipts = {name: text for name in RECEIPTS if (text := _receipt(submitted / name))}
    entry = _enter_scores(course, gradebook, mark, _time_of(receipts.get("timestamp.txt", "")))
    write_json(autograded / f"{mark.assignment}.ipynb", _autograded_notebook(course, mark, submission))
    write_json(mark_path(course, mark.student, mark.assignment), msgspec.to_builtins(mark))
    feedback.mkdir(parents=True, exist_ok=True)
    (feedback / f"{mark.assignment}.html").write_text(_feedback(course, mark, entry), "utf-8", "replace")
    for name, text in receipts.items():
        for folder in (autograded, feedback):
            (folder / name).unlink(missing_ok=True)
            (folder / name).write_text(text, "utf-8")


def _receipt(path: Path) -> str:
    if path.is_symlink() or not path.is_file() or path.stat().st_size > MAX_RECEIPT_BYTES:
        return ""
    return path.read_text("utf-8", "replace")


def _time_of(timestamp: str) -> datetime | None:
    from nbgrader.utils import parse_utc

    with contextlib.suppress(ValueError, OverflowError):
        return parse_utc(timestamp.strip())  # type: ignore[no-any-return]
    return None


def _enter_scores(course: Course, gradebook: Any, mark: Mark, timestamp: datetime | None) -> Any:
    """Only automatic scores are written, so manual grades and comments stay."""
    from nbgrader.preprocessors import AssignLatePenalties

    gradebook.update_or_create_student(mark.student)
    submitted = gradebook.update_or_create_submission(mark.assignment, mark.student, timestamp=timestamp)
    entry = gradebook.find_submission_notebook(mark.assignment, mark.assignment, mark.student)
    for grade in entry.grades:
        score = mark.score(grade.name) if grade.name in mark.points else None
        if score != grade.auto_score or score is None and grade.manual_score is None:
            grade.auto_score, grade.needs_manual_grade = score, score is None or grade.manual_score is not None
    entry.flagged = entry.flagged or bool(mark.flags or mark.faults)
    is_late = submitted.total_seconds_late > 0 or entry.late_submission_penalty
    gradebook.db.commit()
    if is_late:
        from nbformat.v4 import new_notebook

        names = {"notebook": mark.assignment, "assignment": mark.assignment, "student": mark.student}
        resources = {"nbgrader": {**names, "db_url": course.directory.db_url}}
        AssignLatePenalties(config=course.config).preprocess(new_notebook(), resources)
    return entry


def _report_html(course: Course, mark: Mark, name: str) -> str:
    if name in mark.faults:
        return views.fragment("notice", tone="warn", title=f"{name}: not graded", output=mark.faults[name])
    task = course.catalog.task(name)
    return views.fragment("report", it=mark.reports[name], exercise=task, to_start="No answer was found.")


def _autograded_notebook(course: Course, mark: Mark, submission: Submission) -> dict[str, Any]:
    """The released notebook with the learner's answers in it, and nothing else of theirs."""
    assignment = course.assignments[mark.assignment]
    cells: list[Cell] = []
    for cell in assignment.notebook["cells"]:
        name = grade_id(cell)
        if name in assignment.slots and assignment.slots[name][0] in mark.reports:
            owner, path = assignment.slots[name]
            cell = cell | {"source": answer_source(owner, path, mark.reports[owner].answer.get(path, ""))}
        elif name in mark.points:
            answer = mark.reports[name].answer if name in mark.reports else {}
            for number, path in enumerate(path for path in answer if (name, path) not in assignment.slots.values()):
                cells.append(code_cell(answer_source(name, path, answer[path])) | {"id": f"{cell['id']}-{number}"})
            page = f"<style>{views.stylesheet('archlab')}</style>{_report_html(course, mark, name)}"
            data = {"text/plain": repr(mark.score(name) or 0.0), "text/html": page}
            output = {"output_type": "execute_result", "execution_count": None, "metadata": {}, "data": data}
            cell = cell | {"outputs": [output]}
        elif name in submission.written and cell["metadata"]["nbgrader"].get("solution"):
            text = submission.written[name]
            # Formgrader renders Markdown, and a learner's text has to stay text.
            is_markdown = cell["cell_type"] == "markdown"
            cell = cell | {"source": "".join(f"    {line}\n" for line in text.splitlines()) if is_markdown else text}
        cells.append(cell)
    return assignment.notebook | {"cells": cells}


def _feedback(course: Course, mark: Mark, entry: Any) -> str:
    slots = course.assignments[mark.assignment].slots
    comments: dict[str, list[str]] = {}
    for comment in entry.comments:
        if comment.manual_comment:
            comments.setdefault(slots.get(comment.name, (comment.name,))[0], []).append(comment.manual_comment)
    grades = {grade.name: grade for grade in entry.grades}
    sections = [
        {
            "name": name,
            "grade": grades[name],
            "comments": comments.get(name, []),
            "report": _report_html(course, mark, name) if name in mark.points else "",
            "answer": mark.reports[name].answer if name in mark.reports and mark.reports[name].started else {},
        }
        for name in dict.fromkeys([*mark.points, *grades])
    ]
    body = views.html("feedback", mark=mark, entry=entry, sections=sections)
    return views.document(f"Feedback on {mark.assignment}", body)
