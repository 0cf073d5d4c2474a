"""Questions one at a time, each explained as soon as it is answered."""

import random

import ipywidgets as widgets

from archlab import views
from archlab.catalog.questions import Item
from archlab.errors import Fault
from archlab.exam.results import revisit_link
from archlab.notebook.controls import Choices, LinkedHTML, Panel, button, prose, set_visible
from archlab.notebook.kernel import catalog, learner


class Questions:
    def __init__(self, items: list[Item], so_far: list[bool]) -> None:
        """`so_far` says how the first questions went, where they have been answered already."""
        self._items, self._outcomes = items, so_far
        self._asking = False
        self._order: list[int] = []
        self._stem, self._verdict = widgets.HTML(), LinkedHTML("")
        self._choices = Choices(lambda: self._verdict.show(""))
        # Two buttons, side by side, so that a double click on one cannot press the other.
        self._answer = button("Answer", self._mark, primary=True)
        self._next = button("Next question", self._advance, primary=True)
        self._again = button("Start again", self._start_again)
        buttons = widgets.HBox([self._answer, self._next, self._again])
        self.widget = Panel(self._stem, self._choices, self._verdict, buttons)
        self.widget.keep_still(prose("Your answers are saved. Run this cell to go on with the quiz."))
        self._ask()

    def _ask(self) -> None:
        position, total = len(self._outcomes), len(self._items)
        self._asking = position < total
        self._verdict.show("")
        self._answer.disabled = False
        set_visible({self._choices: self._asking, self._answer: self._asking, self._next: False})
        set_visible({self._again: not self._asking})
        if not self._asking:
            self._stem.value = prose(f"**{sum(self._outcomes)} of {total} correct.**")
            return
        item = self._items[position]
        self._order = item.order(random.random())
        self._stem.value = prose(f"**Question {position + 1} of {total}.** {item.stem}\n\n*{item.instruction}*")
        self._choices.show({index: item.options[index].text for index in self._order}, len(item.key))

    def _advance(self) -> None:
        if not self._asking:
            self._ask()
            self._choices.children[0].focus()

    def _start_again(self) -> None:
        self._outcomes = []
        self._ask()

    def _mark(self) -> None:
        if not self._asking:
            return
        item, chosen = self._items[len(self._outcomes)], self._choices.chosen
        if len(chosen) != len(item.key):
            self._verdict.show(views.fragment("notice", tone="warn", message=item.instruction))
            return
        right, self._asking = item.is_right(chosen), False
        self._outcomes.append(right)
        facts = {"item": item, "order": self._order, "chosen": chosen, "right": right}
        verdict = views.fragment("verdict", **facts, revisit=views.markdown(revisit_link(catalog(), item), True))
        try:
            learner().respond(item, chosen, "quiz")
        except Fault as fault:
            verdict += views.fragment("notice", tone="warn", message=str(fault))
        self._verdict.show(verdict)
        self._answer.disabled = True
        self._next.description = "Next question" if len(self._outcomes) < len(self._items) else "Finish"
        set_visible({self._choices: False, self._next: True})
        self._next.focus()


def quiz(lesson_id: str) -> widgets.Widget:
    """A lesson's quiz, from where you left it."""
    items = [question.item for question in catalog().quiz(catalog().lesson(lesson_id).id).questions]
    return Questions(items, learner().quiz_so_far(items)).widget
