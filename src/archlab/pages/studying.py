"""Drills, the list of mistakes, and the study plan."""

import time
from typing import TYPE_CHECKING
from urllib.parse import urlencode

from archlab.pages.learner_page import LearnerPage
from archlab.pages.page import Redirect

if TYPE_CHECKING:
    from archlab.exam.drills import Drill

MOST_IN_A_DRILL = 100
MISTAKES_ON_A_PAGE = 25


class DrillPage(LearnerPage):
    def show(self, *_: str) -> str | Redirect:
        from archlab.exam.drills import drill_items

        if not self.get_argument("items", ""):
            count, topic = min(self.number("count") or 10, MOST_IN_A_DRILL), self.get_argument("topic", "")
            only_mistakes = bool(self.get_argument("mistakes", ""))
            if items := drill_items(self.learner.workspace, count, topic, only_mistakes=only_mistakes):
                state = {"items": ",".join(item.id for item in items), "since": int(time.time() * 1000)}
                return Redirect(f"{self.root}drill?{urlencode(state)}")
        drill, position = self._drill(), self.number("at") or 0
        state = {name: self.get_argument(name, "") for name in ("items", "since")}
        onward = f"{self.root}drill?{urlencode(state | {'at': position + 1})}"
        return self.draw(
            "drill", items=drill.items, answered=drill.answered(), position=position, onward=onward, seed=state["since"]
        )

    def act(self, *_: str) -> Redirect:
        drill = self._drill()
        for item in (item for item in drill.items if item.id == self.get_argument("item")):
            drill.answer(item, sorted(self.numbers("option")))
        return Redirect(str(self.request.uri))

    def _drill(self) -> "Drill":
        from archlab.exam.drills import Drill

        return Drill(
            self.learner.workspace, self.get_argument("items", "").split(","), (self.number("since") or 0) / 1000
        )


class Mistakes(LearnerPage):
    def show(self, *_: str) -> str:
        from archlab.exam.drills import mistakes

        everything, domain = mistakes(self.learner.workspace), self.get_argument("domain", "")
        chosen, start = [each for each in everything if domain in ("", each.item.domain)], self.number("from") or 0
        end = start + MISTAKES_ON_A_PAGE
        return self.draw(
            "mistakes", everything=everything, shown=chosen[start:end], domain=domain, more=end * (end < len(chosen))
        )


class PlanPage(LearnerPage):
    def show(self, *_: str) -> str:
        from archlab.exam.plans import Planner

        planner = Planner(self.learner.workspace)
        return self.draw("plan", it=planner.current(), today=planner.today)

    def act(self, *_: str) -> Redirect:
        from archlab.exam.plans import Planner

        planner = Planner(self.learner.workspace)
        if number := self.number("number"):
            planner.tick(number, bool(self.get_argument("done", "")))
        else:
            minutes = self.number("minutes")
            planner.make(self.get_argument("exam_date"), minutes, self.number("weekend_minutes", minutes))
        return Redirect(self.root if self.get_argument("home", "") else self.request.path)
