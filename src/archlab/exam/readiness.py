"""How ready a candidate is, and the next best thing to do. Only first attempts count: a repeat tests memory."""

import time
from collections.abc import Container
from pathlib import Path

from archlab.catalog import catalog_of
from archlab.catalog.lessons import Lesson
from archlab.catalog.manifest import domain_of
from archlab.exam.progress import LessonProgress, by_lesson, next_lesson
from archlab.exam.tallies import Tally, tally
from archlab.record.study import PRACTICAL, Study

ENOUGH_ANSWERS = 8
# How many answers' worth of evidence the domain's record counts for, beside a statement's own.
PRIOR_ANSWERS = 3


class Readiness:
    def __init__(self, workspace: Path, set_lessons: Container[str] = ()) -> None:
        """`set_lessons` are a class's, which come before any other."""
        self._set_lessons = set_lessons
        self.catalog = catalog_of(workspace)
        self.blueprint = self.catalog.blueprint
        self.lessons = by_lesson(workspace)
        study, now = Study(workspace), time.time()
        self._outcomes = [(response.task, response.correct) for response in study.first_responses()]
        self.due = sum(due <= now for due in study.due_times().values())
        self.sat = set(study.kinds_of_sittings(finished=True))
        self.has_open_exam = any(kind != PRACTICAL for kind in study.kinds_of_sittings(finished=False))
        self.domains: dict[str, Tally] = {number: tally(self._outcomes, number) for number in self.blueprint.domains}

    def describe(self, domain: str) -> str:
        found = self.domains[domain]
        return str(found) if found.asked >= ENOUGH_ANSWERS else f"too few answers ({found.asked} of {ENOUGH_ANSWERS})"

    def need(self, task: str) -> float:
        """The share of the exam that this task statement is likely to cost."""
        domain, own = self.domains[number := domain_of(task)], tally(self._outcomes, task)
        prior = (domain.right + 1) / (domain.asked + 2)
        chance = (own.right + PRIOR_ANSWERS * prior) / (own.asked + PRIOR_ANSWERS)
        return (1 - chance) * self.blueprint.domains[number].weight / len(self.blueprint.tasks_in(number))

    def gain(self, lesson: Lesson) -> float:
        return sum(map(self.need, lesson.main_for))

    def next_lesson(self) -> LessonProgress | None:
        """In order; but after the diagnostic, a new lesson is the one with the most to gain."""
        if for_class := next_lesson([row for row in self.lessons if row.lesson.id in self._set_lessons]):
            return for_class
        upcoming = next_lesson(self.lessons)
        if upcoming and not upcoming.tried and "diagnostic" in self.sat:
            unfinished = [row for row in self.lessons if row.remaining]
            return max(unfinished, key=lambda row: self.gain(row.lesson))
        return upcoming

    def next_step(self) -> tuple[str, str, str]:
        """What to do, the page to do it on, and the command that does the same."""
        if self.has_open_exam:
            return "go back to your open exam", "exam-practice", "archlab exam"
        if self.due:
            return f"review {self.due} question(s) that are due", "exam-practice", "archlab drill"
        if row := self.next_lesson():
            verb = "carry on with" if row.tried else "open"
            return f"{verb} {row.lesson.label}", row.lesson.id, "archlab start"
        return "sit a mock exam", "exam-practice", "archlab exam"
