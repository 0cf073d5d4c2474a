"""What a class's results say about the teaching and about the questions."""

import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from archlab.catalog.exercises import QUIZ_PREFIX, exercise
from archlab.catalog.lessons import lessons
from archlab.catalog.papers import ANSWER_FILE, Paper, Question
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


def common_failures(marks: list[Mark]) -> list[Failure]:
    tried: Counter[str] = Counter()
    advice: dict[tuple[str, str], Counter[str]] = {}
    for report in (report for mark in marks for report in mark.reports.values()):
        if report.started and not exercise(report.exercise).is_quiz:
            tried[report.exercise] += 1
            for check in (check for check in report.checks if check.status == "failed"):
                advice.setdefault((report.exercise, check.name), Counter())[check.advice] += 1
    failures = [
        Failure(name, check, given.total(), tried[name], given.most_common(1)[0][0], _section_before(name))
        for (name, check), given in advice.items()
    ]
    return sorted(failures, key=lambda failure: (-failure.failed, failure.exercise))


def _section_before(exercise_id: str) -> str:
    for lesson in lessons():
        if exercise_id in lesson.exercises:
            before = lesson.body.partition(f"<!-- exercise: {exercise_id} -->")[0]
            return f"{lesson.number} › {before.rpartition(chr(10) + '## ')[2].partition(chr(10))[0]}"
    return ""


def question_results(paper: Paper, answers: list[dict[str, str]]) -> Iterator[QuestionResult]:
    """Only people who answered something count as having sat it."""
    quiz = exercise(QUIZ_PREFIX + paper.name)
    sheets = [read_choices(answer.get(ANSWER_FILE, "")) for answer in answers if not quiz.is_untouched(answer)]
    picked = [[chosen_letters(sheet.get(q.label, [])) for q in paper.questions] for sheet in sheets]
    right = [[int(letters == q.key) for letters, q in zip(row, paper.questions, strict=True)] for row in picked]
    for index, question in enumerate(paper.questions if sheets else []):
        own, rest = [row[index] for row in right], [sum(row) - row[index] for row in right]
        try:
            discrimination = statistics.correlation(own, rest)
        except statistics.StatisticsError:
            discrimination = None
        picks = Counter(letter for row in picked for letter in row[index])
        yield QuestionResult(question, len(sheets), picks, statistics.mean(own), discrimination)
