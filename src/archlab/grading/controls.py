"""Telling a wrong answer from a machine on which no answer could be graded rightly."""

import shutil
from collections.abc import Callable

from archlab.catalog.exercises import Files, Task
from archlab.errors import Fault, PolicyConflict
from archlab.grading.report import Report
from archlab.sandbox import policy
from archlab.sandbox.environment import clean_parent

ENOUGH_BYTES = 100 * 1024**2


def require_a_fair_machine(task: Task, report: Report, score: Callable[[Files], Report]) -> None:
    """Where the machine is in doubt, our solution must pass on it, and the starter must earn nothing."""
    policies = ", ".join(map(str, policy.policy_files()))
    under_policy = f"under your organisation's Claude Code policy ({policies})"
    if not report.passed:
        free = shutil.disk_usage(parent := clean_parent()).free
        if (policies or free < ENOUGH_BYTES) and not score(task.solution).passed:
            if free < ENOUGH_BYTES:
                advice = "Free some space, or set ARCHLAB_TMPDIR."
                raise Fault(f"Our own solution fails too, and {parent} has only {free // 1024:,} kB free. {advice}")
            raise PolicyConflict(f"{under_policy} our own solution fails too. {policy.ADVICE}")
    if policies and report.score and score(task.starter).score:
        raise PolicyConflict(f"{under_policy} even the starter earns points. {policy.ADVICE}")
