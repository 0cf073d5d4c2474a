"""What a class's results say about the teaching and about the questions."""

import re
import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from archlab.catalog import Catalog
from archlab.catalog.quizzes import ANSWER_FILE, Question, Quiz
from archlab.classroom.marks import Mark
from archlab.grading.decisions import chosen_letters, read_choices


class Failure(NamedTuple):
    exercise: str
    check: str
    failed: int
    tried: int
    advice: str
    section: str


class QuestionResult(NamedTuple):
    question: Question
    sat: int
    picks: Counter[str]
    # The share who got it right.
    difficulty: float
    # Its correlation with the score on the other questions; None where everyone did alike.
    discrimination: float | None


def common_failures(catalog: Catalog, marks: list[Mark]) -> list[Failure]:
    tried: Counter[str] = Counter()
    advice: dict[tuple[str, str], Counter[str]] = {}
    sentences: dict[tuple[str, str], str] = {}
    exercises = set(catalog.exercise_ids)
    for report in (report for mark in marks for report in mark.reports.values()):
        if report.started and report.exercise in exercises:
            tried[report.exercise] += 1
            for check in (check for check in report.checks if check.status == "failed"):
                sentences[key := (report.exercise, check.id or check.name)] = check.name
                advice.setdefault(key, Counter())[check.advice] += 1
    failures = [
        Failure(
            name, sentences[name, check], told.total(), tried[name], told.most_common(1)[0][0], _taught(catalog, name)
        )
        for (name, check), told in advice.items()
    ]
    return sorted(failures, key=lambda failure: (-failure.failed, failure.exercise))


def _taught(catalog: Catalog, exercise_id: str) -> str:
    for lesson in catalog.lessons:
        if exercise_id in lesson.exercises:
            headings = re.findall(r"^## (.*)", lesson.body.partition(f"exercise: {exercise_id} -->")[0], re.MULTILINE)
            return " › ".join([lesson.number, *headings[-1:]])
    return ""


def question_results(quiz: Quiz, answers: list[dict[str, str]]) -> Iterator[QuestionResult]:
    """Only people who answered something count as having sat it."""
    sheets = [read_choices(answer.get(ANSWER_FILE, "")) for answer in answers if not quiz.is_untouched(answer)]
    picked = [[chosen_letters(sheet.get(q.label, [])) for q in quiz.questions] for sheet in sheets]
    right = [[int(letters == q.key) for letters, q in zip(row, quiz.questions, strict=True)] for row in picked]
    for index, question in enumerate(quiz.questions if sheets else []):
        own, rest = [row[index] for row in right], [sum(row) - row[index] for row in right]
        try:
            discrimination = statistics.correlation(own, rest)
        except statistics.StatisticsError:
            discrimination = None
        picks = Counter(letter for row in picked for letter in row[index])
        yield QuestionResult(question, len(sheets), picks, statistics.mean(own), discrimination)
