"""Our pages, shown inside a notebook."""

import os
from html import escape
from typing import Any

from archlab import views
from archlab.exam.plans import Planner
from archlab.exam.sittings import Sitting
from archlab.notebook.displays import Shown, notice
from archlab.notebook.kernel import learner
from archlab.workspace.lab import PAGES_VARIABLE


def _page(path: str, title: str, in_a_terminal: str, data: Any = None) -> Shown:
    """A kernel that another program started, such as an editor, has no pages to show."""
    if not (root := os.environ.get(PAGES_VARIABLE)):
        return Shown(notice(title=title, output=in_a_terminal)._repr_html_(), in_a_terminal, data)
    style = "width:100%; height:44rem; border:1px solid var(--jp-border-color2); border-radius:6px"
    return Shown(f'<iframe src="{escape(root + path)}" title="{title}" style="{style}"></iframe>', in_a_terminal, data)


def _use(command: str) -> str:
    return f"Open this with `archlab start`, or run `{command}` in a terminal."


def progress() -> Shown:
    """The lessons, how far you are, and what to do next."""
    return _page("", "Home", str(learner().status()))


def exam(kind: str | None = None) -> Shown:
    """Go on with the open exam, or choose one. `kind` starts one at once: "mock-a", "short", "domain-3"."""
    path = f"exam/{Sitting.begin(learner().workspace, kind).number}" if kind else "exam/open"
    return _page(path, "Exam centre", _use("archlab exam"))


def drill(count: int = 10) -> Shown:
    """Your misses, then other reviews that are due, then new questions."""
    return _page(f"drill?count={int(count)}", "Drill", _use("archlab drill"))


def plan(exam_date: str | None = None, minutes: int | None = None, weekend_minutes: int | None = None) -> Shown:
    """Your plan. With `exam_date`, which is written like 2027-03-31, a plan for each day until then."""
    planner = Planner(learner().workspace)
    made = planner.make(str(exam_date), minutes, weekend_minutes) if exam_date else planner.current()
    return _page("plan", "Study plan", views.text("plan", it=made) if made else _use("archlab plan"), made)


def practical() -> Shown:
    """Start a practical exam, or finish the open one."""
    return _page("exam/practical", "Practical exam", _use("archlab exam --practical"))
