"""Widgets that quizzes, predictions and exams share."""

from collections.abc import Callable
from typing import Any

import ipywidgets as widgets
from IPython.display import DisplayHandle, display

from archlab import views
from archlab.workspace.saving import HAS_STILL, WIDGET


def styles() -> widgets.HTML:
    sheets = views.stylesheet("archlab") + views.stylesheet("widgets")
    return widgets.HTML(f"<style>{sheets}</style>", layout={"display": "none"})


def prose(markdown: str) -> str:
    return views.framed(f'<div class="prose">{views.markdown(markdown)}</div>')


def button(label: str, action: Callable[[], object], primary: bool = False) -> widgets.Button:
    made = widgets.Button(description=label, button_style="primary" if primary else "", layout={"width": "auto"})
    made.on_click(lambda _: action())
    return made


def set_visible(visible: dict[widgets.Widget, bool]) -> None:
    for widget, is_visible in visible.items():
        widget.layout.display = None if is_visible else "none"


class Panel(widgets.VBox):  # type: ignore[misc]
    """A cell's whole widget. It says so when its kernel has gone, and is saved as a still that needs none."""

    def __init__(self, *children: widgets.Widget) -> None:
        gone = widgets.HTML(prose("**The kernel has restarted or stopped.** Run this cell again to go on."))
        super().__init__([styles(), gone.add_class("al-gone"), *children])
        self.add_class("al-panel")
        self._display: DisplayHandle | None = None
        self._still = prose("Run this cell to use it again.")

    def keep_still(self, content: str) -> None:
        is_new, self._still = content != self._still, content
        if self._display and is_new:
            self._display.update(self._bundle(), raw=True, metadata={HAS_STILL: True})

    def _ipython_display_(self) -> None:
        self._display = display(self._bundle(), raw=True, metadata={HAS_STILL: True}, display_id=True)

    def _bundle(self) -> dict[str, Any]:
        still = (
            f'<style>{views.stylesheet("archlab")}</style><div class="al"><div class="card">{self._still}</div></div>'
        )
        return {WIDGET: self.get_view_spec(), "text/html": still}


class LinkedHTML(widgets.Output):  # type: ignore[misc]
    """HTML whose links open notebooks in JupyterLab. In an `HTML` widget they would leave the page."""

    def __init__(self, content: str) -> None:
        super().__init__()
        self.show(content)

    def show(self, content: str) -> None:
        output = {"output_type": "display_data", "metadata": {}, "data": {"text/html": content}}
        self.outputs = (output,) if content else ()


class Choices(widgets.VBox):  # type: ignore[misc]
    """Options to tick, whose text may hold code. Showing the next question reuses the same widgets."""

    def __init__(self, on_change: Callable[[], object] = lambda: None) -> None:
        super().__init__()
        self.add_class("al-choices")
        self._boxes: list[widgets.Checkbox] = []
        self._order: list[int] = []
        self._on_change = on_change
        self._single = True
        self._quiet = False

    def show(self, options: dict[int, str], pick: int = 1, chosen: list[int] | None = None) -> None:
        """`options` maps each option's own index to its Markdown, in the order to show."""
        self._quiet, self._single, self._order = True, pick == 1, list(options)
        while len(self._boxes) < len(options):
            self._boxes.append(widgets.Checkbox(indent=False, description_allow_html=True))
            self._boxes[-1].observe(self._ticked, "value")
        for box, (index, text) in zip(self._boxes, options.items(), strict=False):
            with box.hold_sync():
                # In an element of its own, a dollar sign cannot start a formula.
                box.description = str(views.markdown(text, True)).replace("$", "<span>$</span>")
                box.value, box.disabled = index in (chosen or []), False
        self.children = self._boxes[: len(options)]
        (self.add_class if self._single else self.remove_class)("al-single")
        self._quiet = False

    @property
    def chosen(self) -> list[int]:
        return sorted(index for index, box in zip(self._order, self._boxes, strict=False) if box.value)

    def lock(self) -> None:
        for box in self._boxes:
            box.disabled = True

    def _ticked(self, change: Any) -> None:
        if self._quiet:
            return
        self._quiet = True
        for box in self._boxes if self._single and change.new else ():
            box.value = box is change.owner
        self._quiet = False
        self._on_change()
