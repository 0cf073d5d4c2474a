"""Marks and comments that the instructor enters in Formgrader. Each belongs to the answers that were there then."""

from datetime import UTC
from typing import Any, NamedTuple

from archlab.catalog.paths import digest
from archlab.classroom.course import Assignment, Course
from archlab.classroom.marks import Mark, store_mark, stored_mark
from archlab.classroom.submissions import Submission
from archlab.record.classes import ClassRecord


class HandMark(NamedTuple):
    # nbgrader's own rows.
    grade: Any
    comments: list[Any]

    @property
    def texts(self) -> list[str]:
        return [comment.manual_comment for comment in self.comments if comment.manual_comment]

    @property
    def is_entered(self) -> bool:
        return self.grade.manual_score is not None or bool(self.texts)

    def set_aside(self, why: str) -> str:
        """Takes it out of the gradebook, and returns the note in which it lives on."""
        score = self.grade.manual_score
        entered = [f"the mark {score:g}"] if score is not None else []
        entered += [f"the comment “{text}”" for text in self.texts]
        self.grade.manual_score = None
        for comment in self.comments:
            comment.manual_comment = None
        return f"{self.grade.name}: {why}, so this no longer applies: {' and '.join(entered)}."


def entry_of(gradebook: Any, student: str, assignment: str) -> Any:
    """The gradebook's row for a submission, if there is one."""
    from nbgrader.api import MissingEntry

    try:
        return gradebook.find_submission_notebook(assignment, assignment, student)
    except MissingEntry:
        return None


def hand_marks(entry: Any, assignment: Assignment) -> dict[str, HandMark]:
    marks = {grade.name: HandMark(grade, []) for grade in entry.grades}
    for comment in entry.comments:
        if owner := marks.get(assignment.owner_of(comment.name)):
            owner.comments.append(comment)
    return marks


def answers_marked(course: Course, gradebook: Any, submission: Submission) -> dict[str, list[str]]:
    """For each exercise with a mark or a comment, the answers that the instructor has had before them."""
    if not (entry := entry_of(gradebook, submission.student, submission.assignment.id)):
        return {}
    last, marked = stored_mark(course, submission.student, submission.assignment.id), {}
    for name in (name for name, each in hand_marks(entry, submission.assignment).items() if each.is_entered):
        answers = submission.answers.get(name, [])
        marked[name] = last.marked.get(name, last.had_seen(name)) if last else [each.fingerprint for each in answers]
        if last and last.known is None:
            # An earlier release noted only the answer that counted. The others of its day had been seen too.
            then = entry.assignment.timestamp.replace(tzinfo=UTC).timestamp() if entry.assignment.timestamp else 0
            marked[name] += [each.fingerprint for each in answers if (each.at or 0) <= then]
    return marked


def keep_note(record: ClassRecord, student: str, assignment: str, note: str) -> None:
    record.put("note", digest(student, assignment, note), (student, assignment, note))


def notes(record: ClassRecord) -> list[tuple[str, str, str]]:
    return list(record.facts("note", tuple[str, str, str]).values())


def carry_over(
    course: Course, record: ClassRecord, gradebook: Any, assignment: Assignment, source: str, target: str
) -> None:
    """When two rows turn out to be one person. Where both have a mark, the target's stands."""
    for student, lesson, note in notes(record):
        if (student, lesson) == (source, assignment.id):
            keep_note(record, target, lesson, note)
    ours = gradebook.update_or_create_submission(assignment.id, target)
    theirs = entry_of(gradebook, source, assignment.id)
    ours.extension = ours.extension or theirs.assignment.extension
    kept = hand_marks(entry_of(gradebook, target, assignment.id), assignment)
    old = stored_mark(course, source, assignment.id)
    new = stored_mark(course, target, assignment.id) or Mark(target, assignment.id, assignment.points, known={})
    for name, moved in hand_marks(theirs, assignment).items():
        kept[name].grade.extra_credit = kept[name].grade.extra_credit or moved.grade.extra_credit
        if moved.is_entered and kept[name].is_entered:
            keep_note(record, target, assignment.id, moved.set_aside(f"the row {source} was merged into this one"))
        elif moved.is_entered:
            kept[name].grade.manual_score = moved.grade.manual_score
            texts = {comment.name: comment.manual_comment for comment in moved.comments}
            for comment in kept[name].comments:
                comment.manual_comment = texts[comment.name]
            new.marked[name] = old.marked.get(name, old.had_seen(name)) if old else []
    gradebook.db.commit()
    store_mark(course, new)
