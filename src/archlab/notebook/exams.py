"""Sitting an exam in a notebook."""

import threading
import time
from collections.abc import Callable
from functools import partial

import ipywidgets as widgets

from archlab import views
from archlab.errors import BadInput
from archlab.exam.results import Result
from archlab.exam.sittings import Sitting, kinds, next_mock
from archlab.notebook.controls import Choices, LinkedHTML, Panel, button, prose
from archlab.notebook.kernel import catalog, learner


class Desk:
    """The page of a sitting. It is sent no key and no explanation until the sitting has finished."""

    def __init__(self, sitting: Sitting, on_finish: Callable[[Sitting], None]) -> None:
        self._sitting, self._on_finish = sitting, on_finish
        self._item = sitting.item
        self._lock = threading.RLock()
        self._drawing = False
        self._clock, self._stem, self._warning = widgets.HTML(), widgets.HTML(), widgets.HTML()
        self._choices = Choices(lambda: self._act(lambda: sitting.choose(self._item, self._choices.chosen)))
        self._jump = widgets.Dropdown(description="Go to", style={"description_width": "3em"})
        self._jump.observe(self._jumped, "index")
        self._flag = button("Flag", lambda: self._act(lambda: sitting.toggle_flag(self._item)))
        self._pause = button("Pause", lambda: self._act(sitting.toggle_pause))
        self._finish = button("Finish", self._ask_then_finish)
        moves = [button("Next", partial(self._move, 1), primary=True), button("Previous", partial(self._move, -1))]
        self._question = widgets.VBox([self._stem, self._choices, widgets.HBox([*moves, self._flag, self._jump])])
        self.widget = widgets.VBox(
            [widgets.HBox([self._pause, self._finish, self._clock]), self._warning, self._question]
        )
        self._draw()
        threading.Thread(target=self._tick, daemon=True).start()

    def _move(self, steps: int) -> None:
        self._act(lambda: self._sitting.go_to(self._sitting.state.position + steps))
        if steps > 0:
            self._choices.children[0].focus()

    def _jumped(self, _: object) -> None:
        if not self._drawing:
            self._act(lambda: self._sitting.go_to(self._jump.index))

    def _ask_then_finish(self) -> None:
        state = self._sitting.state
        if self._warning.value:
            self._act(self._sitting.finish)
            return
        blank = sum(not state.chosen.get(name) for name in state.items)
        message = f"{blank} unanswered and {len(state.flagged)} flagged. Press Finish again to end the exam."
        self._warning.value = views.fragment("notice", tone="warn", message=message)

    def _act(self, change: Callable[[], None]) -> None:
        with self._lock:
            change()
            if self._sitting.state.finished:
                self._on_finish(self._sitting)
            else:
                self._draw()

    def _draw(self) -> None:
        state, item = self._sitting.state, self._sitting.item
        chosen = state.chosen.get(item.id, [])
        # Ticking one of several options must not send the others back while the next click is on its way.
        if item is not self._item or not self._stem.value or chosen != self._choices.chosen:
            setting = self._sitting.catalog.blueprint.scenarios.get(item.scenario)
            place = f"**Question {state.position + 1} of {len(state.items)}**{f' · {setting.title}' if setting else ''}"
            self._choices.show({i: item.options[i].text for i in self._sitting.order}, len(item.key), chosen)
            self._stem.value = prose(f"{place}\n\n{item.stem}\n\n*{item.instruction}*")
        self._item, self._drawing = item, True
        with self._jump.hold_sync():
            self._jump.options = [
                f"{number}{'' if state.chosen.get(name) else ' (unanswered)'}{' ⚑ flagged' * (name in state.flagged)}"
                for number, name in enumerate(state.items, 1)
            ]
            self._jump.index = state.position
        self._drawing, self._warning.value = False, ""
        self._flag.description = "Unflag" if item.id in state.flagged else "Flag"
        self._pause.description = "Resume" if state.paused_at else "Pause"
        self._question.layout.display = "none" if state.paused_at else None
        self._show_clock()

    def _show_clock(self) -> None:
        state = self._sitting.state
        self._clock.value = prose(f"{self._sitting.title} · **{state.clock}**{' · paused' * bool(state.paused_at)}")

    def _tick(self) -> None:
        while not self._sitting.state.finished:
            time.sleep(1)
            self._show_clock()
            if not self._sitting.state.seconds_left:
                self._act(self._sitting.refresh)


class Hall:
    """The menu, the open sitting or its result."""

    def __init__(self, kind: str | None) -> None:
        self._workspace = learner().workspace
        self._content = widgets.VBox()
        self.widget = Panel(self._content)
        self.widget.keep_still(prose("Your answers are saved. Run this cell to go on, or to choose an exam."))
        if sitting := Sitting.begin(self._workspace, kind) if kind else Sitting.current(self._workspace):
            self._sit(sitting)
        else:
            self._menu()

    def _menu(self) -> None:
        titles = kinds(catalog().blueprint)
        picker = widgets.Dropdown(options={title: kind for kind, title in titles.items()}, description="Exam")
        last = Sitting.latest(self._workspace)
        picker.value = next_mock(self._workspace) if last else "diagnostic"
        picker.layout.width, picker.style.description_width = "26em", "3em"
        actions = [picker, button("Start", lambda: self._start(picker.value), primary=True)]
        actions += [button("Last result", partial(self._sit, last))] if last else []
        note = "The clock allows two minutes a question, and runs on if you close this page. Only **Pause** stops it."
        self._content.children = [widgets.HTML(prose(note)), widgets.HBox(actions)]

    def _start(self, kind: str) -> None:
        try:
            self._sit(Sitting.begin(self._workspace, kind))
        except BadInput as error:
            self._content.children = [widgets.HTML(views.fragment("notice", tone="warn", message=str(error)))]

    def _sit(self, sitting: Sitting) -> None:
        sitting.refresh()
        if sitting.state.finished:
            result = LinkedHTML(views.fragment("result", it=Result(sitting)))
            self._content.children = [result, button("Back to the exams", self._menu)]
        else:
            self._content.children = [Desk(sitting, self._sit).widget]


def exam(kind: str | None = None) -> widgets.Widget:
    """Go on with the open exam, or choose one. `kind` starts one at once: "mock-a", "short", "domain-3"."""
    return Hall(kind).widget
