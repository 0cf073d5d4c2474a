"""Drills, the study plan and the practical exam, in a notebook."""

import ipywidgets as widgets

from archlab import views
from archlab.errors import ArchlabError
from archlab.exam.drills import drill_items
from archlab.exam.plans import make_plan
from archlab.exam.sittings import Sitting
from archlab.learner.practical import MINUTES, notebook_path
from archlab.notebook.controls import LinkedHTML, Panel, button, prose, set_visible
from archlab.notebook.displays import Shown, notice
from archlab.notebook.kernel import catalog, learner
from archlab.notebook.quizzes import Questions


def drill(count: int = 10) -> widgets.Widget | Shown:
    """Your misses, then other reviews that are due, then new questions."""
    items = drill_items(learner().workspace, count)
    return Questions(items, "drill", []).widget if items else notice(message="Nothing is due. Come back tomorrow.")


def plan(exam_date: str, minutes: int = 60) -> Shown:
    """A plan for each day until `exam_date`, which is written like 2027-03-31."""
    made = make_plan(learner().workspace, str(exam_date), minutes)
    return Shown(views.html("plan", it=made), views.text("plan", it=made), made)


def practical() -> widgets.Widget:
    """Start a practical exam, or finish the open one, or see the last one's result."""
    workspace, status = learner().workspace, LinkedHTML("")

    def show(sitting: Sitting | None) -> None:
        is_open = bool(sitting and not sitting.state.finished)
        set_visible({start: not is_open, end: bool(sitting)})
        end.description = "Finish and grade" if is_open else "Show the last result"
        if sitting and is_open:
            name = notebook_path(sitting).name
            status.show(prose(f"Your exam is in [{name}]({name}): {sitting.state.clock} when this cell ran."))

    def finish() -> None:
        status.show(prose("*Grading…*"))
        try:
            reports = learner().finish_practical()
        except ArchlabError as error:
            status.show(views.fragment("notice", tone="bad", output=str(error)))
            return
        total = f"**{sum(r.score for r in reports)} of {sum(r.max_score for r in reports)} points.**"
        pages = [views.fragment("report", it=r, exercise=catalog().task(r.exercise), solution=True) for r in reports]
        status.show(prose(total) + "<p></p>".join(pages))
        set_visible({start: True, end: False})

    start = button(
        f"Start a practical exam ({MINUTES} minutes)", lambda: show(learner().begin_practical()), primary=True
    )
    end = button("Finish and grade", finish)
    show(Sitting.latest(workspace, practical=True))
    return Panel(status, widgets.HBox([end, start]))
