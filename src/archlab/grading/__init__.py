"""Grading an answer, which is a set of files. Graders import what they need from here."""

from archlab.grading.attempt import Attempt
from archlab.grading.checks import check, expect, fixture
from archlab.grading.decisions import Decision, decisions
from archlab.grading.report import Report
from archlab.grading.scorer import grade
from archlab.grading.variants import Alternative, Mistake, edit, rewrite

__all__ = [
    "Alternative",
    "Attempt",
    "Decision",
    "Mistake",
    "Report",
    "check",
    "decisions",
    "edit",
    "expect",
    "fixture",
    "grade",
    "rewrite",
]
