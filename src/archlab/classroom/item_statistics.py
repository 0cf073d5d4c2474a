"""What a class's answers say about the questions of a quiz or a mock."""

import statistics
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from archlab.catalog import Catalog
from archlab.catalog.exercises import Files
from archlab.catalog.quizzes import Question, Quiz
from archlab.classroom.submissions import Submission
from archlab.exam.tallies import Tally, tally
from archlab.record.classes import ClassRecord


class QuestionResult(NamedTuple):
    question: Question
    sat: int
    picks: Counter[str]
    blanks: int
    right: int
    # Its correlation with the score on the other questions; None where everyone did alike.
    discrimination: float | None

    @property
    def difficulty(self) -> float:
        return self.right / self.sat


class QuizResult(NamedTuple):
    questions: list[QuestionResult]
    domains: dict[str, Tally]


def quiz_result(catalog: Catalog, record: ClassRecord, quiz: Quiz, submissions: list[Submission]) -> QuizResult:
    """Of each person, the sheet that counts."""

    def score(sheet: Files) -> int:
        letters = quiz.letters_in(sheet)
        return sum(letters[question.label] == question.key for question in quiz.questions)

    sent = ([record.files(each.fingerprint) for each in s.answers.get(quiz.id, [])] for s in submissions)
    results = list(question_results(quiz, [max(sheets, key=score) for sheets in sent if sheets]))
    outcomes = [(each.question.item.task, n < each.right) for each in results for n in range(each.sat)]
    domains = {f"{number} {each.title}": tally(outcomes, number) for number, each in catalog.blueprint.domains.items()}
    return QuizResult(results, {label: found for label, found in domains.items() if found.asked})


def question_results(quiz: Quiz, answers: list[Files]) -> Iterator[QuestionResult]:
    """Only people who answered something count as having sat it."""
    picked = [list(sheet.values()) for sheet in map(quiz.letters_in, answers) if any(sheet.values())]
    right = [[int(letters == q.key) for letters, q in zip(row, quiz.questions, strict=True)] for row in picked]
    for index, question in enumerate(quiz.questions if picked else []):
        own, rest = [row[index] for row in right], [sum(row) - row[index] for row in right]
        try:
            discrimination = statistics.correlation(own, rest)
        except statistics.StatisticsError:
            discrimination = None
        picks, blanks = (
            Counter(letter for row in picked for letter in row[index]),
            sum(not row[index] for row in picked),
        )
        yield QuestionResult(question, len(picked), picks, blanks, sum(own), discrimination)
