"""Grading an answer, which is a set of files. Graders import what they need from here."""

from archlab.errors import Stopped
from archlab.grading.attempt import Attempt
from archlab.grading.checks import check, expect, fixture
from archlab.grading.decisions import Decision, decisions
from archlab.grading.report import Report
from archlab.grading.scorer import grade
from archlab.grading.surroundings import shared, task_text
from archlab.grading.variants import Alternative, Change, Mistake, edit, rewrite

__all__ = [
    "Alternative",
    "Attempt",
    "Change",
    "Decision",
    "Mistake",
    "Report",
    "Stopped",
    "check",
    "decisions",
    "edit",
    "expect",
    "fixture",
    "grade",
    "rewrite",
    "shared",
    "task_text",
]
