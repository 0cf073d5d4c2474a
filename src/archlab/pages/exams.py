"""The exam centre: starting a sitting, sitting it, and its result."""

from typing import TYPE_CHECKING

from archlab.errors import BadInput
from archlab.pages.learner_page import LearnerPage
from archlab.pages.page import Redirect

if TYPE_CHECKING:
    from archlab.exam.sittings import Sitting


class Centre(LearnerPage):
    def show(self, *_: str) -> str:
        from archlab.exam.readiness import Readiness
        from archlab.exam.results import Result
        from archlab.exam.selection import is_guide_only
        from archlab.exam.sittings import Sitting, kinds, next_mock

        workspace = self.learner.workspace
        return self.draw(
            "centre",
            readiness=Readiness(workspace),
            sitting=Sitting.current(workspace),
            results=[Result(each) for each in reversed(Sitting.finished(workspace))],
            kinds=kinds(self.catalog.blueprint),
            next_mock=next_mock(workspace),
            guide_only=is_guide_only(workspace),
        )

    def act(self, *_: str) -> Redirect:
        from archlab.exam.selection import set_guide_only
        from archlab.exam.sittings import Sitting

        if kind := self.get_argument("kind", ""):
            return Redirect(f"{self.root}exam/{Sitting.begin(self.learner.workspace, kind).number}")
        set_guide_only(self.learner.workspace, bool(self.get_argument("guide_only", "")))
        return Redirect(f"{self.root}exam")


class OpenExam(LearnerPage):
    def show(self, *_: str) -> Redirect:
        from archlab.exam.sittings import Sitting

        sitting = Sitting.current(self.learner.workspace)
        return Redirect(f"{self.root}exam{f'/{sitting.number}' if sitting else ''}")


class Practical(LearnerPage):
    def show(self, *_: str) -> str | Redirect:
        from archlab.exam.sittings import Sitting
        from archlab.learner.practical import MINUTES

        last = Sitting.latest(self.learner.workspace, practical=True)
        if last and not last.state.finished:
            return Redirect(f"{self.root}exam/{last.number}")
        return self.draw("practical_start", minutes=MINUTES, last=last)

    def act(self, *_: str) -> Redirect:
        return Redirect(f"{self.root}exam/{self.learner.begin_practical().number}")


class SittingPage(LearnerPage):
    """No key and no explanation reaches the browser until the sitting has finished."""

    def show(self, *parts: str) -> str:
        from archlab.exam.readiness import Readiness
        from archlab.exam.results import Result

        if (sitting := self._sitting(parts[0])).state.is_practical:
            return self._practical(sitting)
        # Looking takes the write lock only when there is something to settle.
        if not sitting.state.finished and not (
            sitting.state.is_running and set(sitting.state.items) <= set(self.catalog.bank)
        ):
            sitting.refresh()
        if sitting.state.finished:
            return self.draw("result", it=Result(sitting), readiness=Readiness(self.learner.workspace))
        return self.draw(
            "review" if self.get_argument("review", "") and not sitting.state.paused_at else "sitting", it=sitting
        )

    def act(self, *parts: str) -> Redirect:
        sitting, here = self._sitting(parts[0]), Redirect(self.request.path)
        if self.get_argument("finish", ""):
            if not self.get_argument("confirm", ""):
                raise BadInput("The exam is still open. To end it, tick the box first.")
            self.learner.finish_practical(sitting.number) if sitting.state.is_practical else sitting.finish()
        elif not sitting.state.is_practical:
            self._change(sitting)
        return Redirect(f"{here.to}?review=1") if self.get_body_argument("review", "") else here

    def _change(self, sitting: "Sitting") -> None:
        """A form names its question and the state that it wants, so that a stale tab or a repeat does no harm."""
        if (name := self.get_argument("item", "")) in sitting.state.items and name in self.catalog.bank:
            if self.get_argument("chose", ""):
                sitting.choose(self.catalog.bank[name], sorted(self.numbers("option")))
            if (flag := self.number("flag")) is not None:
                sitting.flag(self.catalog.bank[name], bool(flag))
        if (pause := self.number("pause")) is not None:
            sitting.pause(bool(pause))
        if (position := self.number("go")) is not None:
            sitting.go_to(position)

    def _practical(self, sitting: "Sitting") -> str:
        from archlab.learner.practical import notebook_path

        reports = self.learner.finish_practical(sitting.number) if sitting.state.reports else []
        return self.draw("practical", it=sitting, reports=reports, notebook=notebook_path(sitting))

    def _sitting(self, number: str) -> "Sitting":
        from archlab.exam.sittings import Sitting

        return Sitting.numbered(self.learner.workspace, int(number))


class Comparison(LearnerPage):
    def show(self, *_: str) -> str:
        from archlab.exam.results import Result
        from archlab.exam.sittings import Sitting

        chosen = self.numbers("sitting")
        sittings = [each for each in Sitting.finished(self.learner.workspace) if each.state.marks]
        return self.draw(
            "comparison", results=[Result(each) for each in sittings if each.number in chosen or not chosen]
        )
