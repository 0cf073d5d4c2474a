"""The instructor's page."""

from typing import TYPE_CHECKING

from archlab.pages.page import Page, Redirect

if TYPE_CHECKING:
    from archlab.classroom.course import Course


class ClassPage(Page):
    def show(self, *_: str) -> str:
        from archlab.classroom.live import Live

        live = Live(self._course(), self.get_argument("lesson", ""), self.get_argument("exercise", ""))
        return self.draw("class", it=live, projector=bool(self.get_argument("projector", "")))

    def act(self, *_: str) -> Redirect:
        from archlab.classroom.room import confirm_seat

        confirm_seat(self._course(), self.get_argument("ticket"))
        return Redirect(str(self.request.uri))

    def _course(self) -> "Course":
        from archlab.classroom.course import Course

        return Course(self.folder)
