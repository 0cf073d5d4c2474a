"""What a learner has done with the exercises."""

import json
import time
from pathlib import Path
from typing import NamedTuple

from archlab.catalog.lessons import Lesson, lessons
from archlab.workspace.database import transaction
from archlab.workspace.location import find_workspace


class Version(NamedTuple):
    path: str
    text: str
    at: float


class Score(NamedTuple):
    score: int
    max_score: int


class LessonProgress(NamedTuple):
    lesson: Lesson
    passed: list[str]
    tried: list[str]

    @property
    def remaining(self) -> list[str]:
        return [exercise for exercise in self.lesson.exercises if exercise not in self.passed]


class Progress:
    def __init__(self, workspace: Path | None = None) -> None:
        self.workspace = workspace or find_workspace()

    def save_answer(self, exercise: str, path: str, text: str) -> int:
        """Keep the text, and return its version: 1 for the first, and one more after each change."""
        with transaction(self.workspace, write=True) as database:
            query = "SELECT count(*), text, max(id) FROM answers WHERE exercise = ? AND path = ?"
            count, latest, row = database.execute(query, (exercise, path)).fetchone()
            if latest == text:
                database.execute("UPDATE answers SET at = ? WHERE id = ?", (time.time(), row))
                return int(count)
            database.execute("INSERT INTO answers VALUES (NULL, ?, ?, ?, ?)", (exercise, path, text, time.time()))
            return int(count) + 1

    def versions(self, exercise: str) -> list[Version]:
        with transaction(self.workspace) as database:
            rows = database.execute("SELECT path, text, at FROM answers WHERE exercise = ? ORDER BY id", (exercise,))
            return [Version(*row) for row in rows]

    def record(self, exercise: str, score: int, max_score: int) -> None:
        with transaction(self.workspace, write=True) as database:
            database.execute("INSERT INTO results VALUES (NULL, ?, ?, ?, ?)", (exercise, score, max_score, time.time()))

    def best_scores(self) -> dict[str, Score]:
        with transaction(self.workspace) as database:
            query = "SELECT exercise, score, max_score, max(1.0 * score / max_score) FROM results GROUP BY exercise"
            return {exercise: Score(score, most) for exercise, score, most, _ in database.execute(query)}

    def latest_scores(self) -> dict[str, Score]:
        with transaction(self.workspace) as database:
            query = "SELECT exercise, score, max_score, max(id) FROM results GROUP BY exercise"
            return {exercise: Score(score, most) for exercise, score, most, _ in database.execute(query)}

    def first_choices(self) -> dict[str, list[int]]:
        """For each question, the options chosen the first time."""
        with transaction(self.workspace) as database:
            query = "SELECT item, chosen, min(id) FROM responses GROUP BY item"
            return {item: json.loads(chosen) for item, chosen, _ in database.execute(query)}

    def next_hint(self, exercise: str) -> int:
        """How many hints have now been asked for."""
        with transaction(self.workspace, write=True) as database:
            query = "INSERT INTO hints VALUES (?, 1) ON CONFLICT (exercise) DO UPDATE SET shown = shown + 1"
            database.execute(query, (exercise,))
            return int(database.execute("SELECT shown FROM hints WHERE exercise = ?", (exercise,)).fetchone()[0])

    def by_lesson(self) -> list[LessonProgress]:
        best = self.best_scores()
        rows = []
        for lesson in lessons():
            tried = [exercise for exercise in lesson.exercises if exercise in best]
            rows.append(LessonProgress(lesson, [e for e in tried if best[e].score == best[e].max_score], tried))
        return rows


def next_lesson(rows: list[LessonProgress]) -> LessonProgress | None:
    """The first lesson that is under way, or else the first that is not done."""
    unfinished = [row for row in rows if row.remaining]
    return next((row for row in unfinished if row.tried), next(iter(unfinished), None))
