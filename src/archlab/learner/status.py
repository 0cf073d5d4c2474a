"""Where a learner stands, for the start page and `archlab status`."""

import itertools
import time
from pathlib import Path
from typing import Any

from archlab.catalog.manifest import Stop
from archlab.exam.progress import LessonProgress
from archlab.exam.readiness import Readiness
from archlab.exam.sittings import Sitting
from archlab.workspace.membership import membership_of


class Status:
    def __init__(self, workspace: Path) -> None:
        self._workspace = workspace
        self._class = membership_of(workspace)
        self._readiness = Readiness(workspace, self._class.lessons if self._class else ())
        self._catalog, self._domains = self._readiness.catalog, self._readiness.blueprint.domains
        sitting = Sitting.latest(workspace, practical=True)
        self._practical = sitting.state if sitting else None

    def summary(self) -> dict[str, Any]:
        readiness, practical = self._readiness, self._practical
        rows = [{"id": row.lesson.id, "passed": row.passed, "remaining": row.remaining} for row in readiness.lessons]
        domains = {n: {**found._asdict(), "summary": readiness.describe(n)} for n, found in readiness.domains.items()}
        return {
            "workspace": str(self._workspace),
            "packs": [{"id": pack.id, "version": str(pack.manifest.version)} for pack in self._catalog.added],
            "missing_packs": self._catalog.missing,
            "class": self._class and {"title": self._class.title, "lessons": self._class.lessons},
            "lessons": rows,
            "domains": domains,
            "practical": practical and {"finished": bool(practical.finished), **self._points()},
            "next": readiness.next_step()[0],
        }

    def markdown(self) -> str:
        readiness = self._readiness
        step, page, _ = readiness.next_step()
        lines = [f"**Next: [{step}]({page}.ipynb).** Take the lessons in order, or take a short route:", ""]
        lines += [f"- **{each.title}:** {', '.join(map(self._link, each.steps))}" for each in self._catalog.routes]
        lines += [*(f"\n**{trouble}**" for trouble in self._catalog.missing), ""]
        lines += ["| Part | Lesson | Minutes | Exercises passed |", "|:--|:--|--:|:--|"]
        for part, rows in itertools.groupby(readiness.lessons, lambda row: row.lesson.part):
            for position, row in enumerate(rows):
                cells = ["" if position else part, self._link(Stop(row.lesson.id)), str(row.lesson.minutes)]
                cells.append(f"{_count(row)} {_dots(row)}")
                lines.append(f"| {' | '.join(cell.replace('|', '&#124;') for cell in cells)} |")
        lines += ["", "| Exam domain | Weight | Right at the first attempt |", "|:--|--:|:--|"]
        lines += [
            f"| {n} {each.title} | {each.weight}% | {readiness.describe(n)} |" for n, each in self._domains.items()
        ]
        return "\n".join([*lines, "", *self._on_the_practical()]).rstrip()

    def __str__(self) -> str:
        readiness = self._readiness
        step, _, command = readiness.next_step()
        lines = [f"Workspace: {self._workspace}", *self._catalog.missing, *([str(self._class)] if self._class else [])]
        lines += [f"  {_dots(r):6}{_count(r)}  {r.lesson.label}" for r in readiness.lessons]
        lines += ["Exam readiness, counting first attempts:"]
        lines += [f"  {n} {domain.title:31}{readiness.describe(n)}" for n, domain in self._domains.items()]
        return "\n".join([*lines, *self._on_the_practical(), f"Next: {step} (`{command}`)."])

    def _link(self, stop: Stop) -> str:
        link = f"[{self._catalog.page(stop.lesson).label}]({stop.lesson}.ipynb)"
        return f"{link} (the first {stop.first} exercises)" if stop.first else link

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
