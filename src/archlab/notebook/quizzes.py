"""Questions one at a time, each explained as soon as it is answered."""

import random

import ipywidgets as widgets

from archlab import views
from archlab.catalog.lessons import lesson
from archlab.catalog.questions import Item, quiz_items
from archlab.exam.results import revisit_link
from archlab.exam.reviews import record_response
from archlab.notebook.answers import remember
from archlab.notebook.controls import Choices, LinkedHTML, button, panel, prose


class Quiz:
    def __init__(self, items: list[Item], source: str) -> None:
        self._items, self._source = items, source
        self._position = self._right = 0
        self._answered = False
        self._order: list[int] = []
        self._stem, self._verdict = widgets.HTML(), LinkedHTML("")
        self._choices = Choices(self._clear_reminder)
        self._button = button("Answer", self._advance, primary=True)
        self.widget = panel(self._stem, self._choices, self._verdict, self._button)
        self._ask()

    def _ask(self) -> None:
        item = self._items[self._position]
        self._order, self._answered = item.order(random.random()), False
        place = f"Question {self._position + 1} of {len(self._items)}"
        self._stem.value = prose(f"**{place}.** {item.stem}\n\n*{item.instruction}*")
        self._choices.show({index: item.options[index].text for index in self._order}, len(item.key))
        self._choices.layout.display = None
        self._verdict.show("")
        self._button.description = "Answer"

    def _clear_reminder(self) -> None:
        self._verdict.show("")

    def _advance(self) -> None:
        if not self._answered:
            self._mark()
        elif self._position + 1 < len(self._items):
            self._position += 1
            self._ask()
            self._choices.children[0].focus()
        else:
            self._stem.value = prose(f"**{self._right} of {len(self._items)} correct.** Run the cell again for more.")
            self._verdict.show("")
            self._button.layout.display = "none"

    def _mark(self) -> None:
        item, chosen = self._items[self._position], self._choices.chosen
        if len(chosen) != len(item.key):
            self._verdict.show(views.fragment("notice", tone="warn", message=item.instruction))
            return
        right, self._answered = item.is_right(chosen), True
        self._right += right
        remember(lambda progress: record_response(progress.workspace, item, chosen, self._source))
        self._choices.layout.display = "none"
        facts = {"item": item, "order": self._order, "chosen": chosen, "right": right}
        self._verdict.show(views.fragment("verdict", **facts, revisit=revisit_link(item)))
        self._button.description = "Next question" if self._position + 1 < len(self._items) else "Finish"


def quiz(lesson_id: str) -> widgets.Widget:
    """A lesson's quiz."""
    return Quiz(quiz_items(lesson(lesson_id).id), "quiz").widget
