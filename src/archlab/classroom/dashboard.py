"""What the dashboard notebook shows."""

from pathlib import Path

from IPython.display import HTML

from archlab import views
from archlab.catalog.quizzes import Quiz
from archlab.classroom.analysis import common_failures, question_results
from archlab.classroom.course import Course
from archlab.classroom.standings import standings
from archlab.classroom.submissions import read_submission


class Dashboard:
    def __init__(self, root: str | Path) -> None:
        self._course = Course(Path(root))
        self._rows = standings(self._course)

    def scores(self) -> HTML:
        """Learners by exercises, for each lesson that anyone has handed in."""
        active = {assignment.id: assignment for _, assignment in self._course.submitted()}
        return HTML(views.html("class_scores", assignments=active.values(), rows=self._rows))

    def failures(self, most: int = 12) -> HTML:
        marks = [standing.mark for row in self._rows for standing in row.lessons.values() if standing.mark]
        return HTML(views.html("class_failures", failures=common_failures(self._course.catalog, marks)[:most]))

    def questions(self) -> HTML:
        """How many chose each option, with each question's difficulty and discrimination."""
        answers: dict[tuple[str, Quiz], list[dict[str, str]]] = {}
        for student, assignment in self._course.submitted():
            submission = read_submission(self._course.folder("submitted", student, assignment.id), assignment)
            if quiz := assignment.quiz:
                answers.setdefault((assignment.id, quiz), []).append(submission.answers[quiz.id][0])
        papers = {name: list(question_results(quiz, sheets)) for (name, quiz), sheets in answers.items()}
        return HTML(views.html("class_questions", papers={name: found for name, found in papers.items() if found}))

    def flags(self) -> HTML:
        rows = [
            {"Learner": row.person.id, "Lesson": lesson, "Why": flag}
            for row in self._rows
            for lesson, standing in row.lessons.items()
            for flag in standing.flags
        ]
        if not rows:
            return HTML(views.html("notice", message="Nothing was flagged."))
        return HTML(views.html("table", columns=list(rows[0]), rows=rows))
