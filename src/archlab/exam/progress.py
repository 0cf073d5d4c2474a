"""How far a learner is in each lesson."""

from pathlib import Path
from typing import NamedTuple

from archlab.catalog import catalog_of
from archlab.catalog.lessons import Lesson
from archlab.record.work import Work


class LessonProgress(NamedTuple):
    lesson: Lesson
    passed: list[str]
    tried: list[str]

    @property
    def remaining(self) -> list[str]:
        return [exercise for exercise in self.lesson.exercises if exercise not in self.passed]


def by_lesson(workspace: Path) -> list[LessonProgress]:
    best = Work(workspace).best_scores()
    rows = []
    for lesson in catalog_of(workspace).lessons:
        tried = [exercise for exercise in lesson.exercises if exercise in best]
        rows.append(LessonProgress(lesson, [exercise for exercise in tried if best[exercise].share == 1], tried))
    return rows
