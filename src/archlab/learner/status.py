"""Where a learner stands, for the start page and `archlab status`."""

import time
from pathlib import Path
from typing import Any

from archlab.catalog.blueprint import DOMAINS
from archlab.catalog.lessons import PARTS
from archlab.exam.progress import LessonProgress
from archlab.exam.readiness import Readiness
from archlab.exam.sittings import Sitting


class Status:
    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._readiness = Readiness(workspace)
        sitting = Sitting.latest(workspace, practical=True)
        self._practical = sitting.state if sitting else None

    def summary(self) -> dict[str, Any]:
        readiness, practical = self._readiness, self._practical
        rows = [{"id": row.lesson.id, "passed": row.passed, "remaining": row.remaining} for row in readiness.lessons]
        domains = {n: {**found._asdict(), "summary": readiness.describe(n)} for n, found in readiness.domains.items()}
        return {
            "workspace": str(self._workspace),
            "lessons": rows,
            "domains": domains,
            "practical": practical and {"finished": bool(practical.finished), **self._points()},
            "next": readiness.next_step()[0],
        }

    def markdown(self) -> str:
        readiness = self._readiness
        step, page, _ = readiness.next_step()
        lines = [f"**Next: [{step}]({page}.ipynb).**", ""]
        lines += ["| Part | Lesson | Minutes | Exercises passed |", "|:--|:--|--:|:--|"]
        for row in readiness.lessons:
            lesson = row.lesson
            link = f"[{lesson.number} {lesson.title}]({lesson.id}.ipynb)"
            lines.append(f"| {PARTS.get(lesson.number, '')} | {link} | {lesson.minutes} | {_count(row)} {_dots(row)} |")
        lines += ["", "| Exam domain | Weight | Right at the first attempt |", "|:--|--:|:--|"]
        lines += [f"| {n} {each.title} | {each.weight}% | {readiness.describe(n)} |" for n, each in DOMAINS.items()]
        return "\n".join([*lines, "", *self._on_the_practical()]).rstrip()

    def __str__(self) -> str:
        readiness = self._readiness
        step, _, command = readiness.next_step()
        lines = [f"Workspace: {self._workspace}"]
        lines += [f"  {_dots(r):6}{_count(r)}  {r.lesson.number} {r.lesson.title}" for r in readiness.lessons]
        lines += ["Exam readiness, counting first attempts:"]
        lines += [f"  {n} {domain.title:31}{readiness.describe(n)}" for n, domain in DOMAINS.items()]
        return "\n".join([*lines, *self._on_the_practical(), f"Next: {step} (`{command}`)."])

    def _points(self) -> dict[str, int | None]:
        reports = self._practical.reports if self._practical else []
        return {key: sum(report[key] for report in reports) if reports else None for key in ("score", "max_score")}

    def _on_the_practical(self) -> list[str]:
        if not (state := self._practical):
            return []
        if state.reports:
            outcome = "{score} of {max_score} points".format_map(self._points())
        else:
            outcome = state.clock if state.is_running else "over; `archlab exam --finish-practical` grades it"
        return [f"Practical exam of {time.strftime('%d %b', time.localtime(state.started))}: {outcome}."]


def _dots(row: LessonProgress) -> str:
    return "".join("●" if e in row.passed else "◐" if e in row.tried else "○" for e in row.lesson.exercises)


def _count(row: LessonProgress) -> str:
    return f"{len(row.passed)} of {len(row.lesson.exercises)}"
