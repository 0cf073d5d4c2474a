"""What a study plan is made of."""

from datetime import date
from typing import Literal

from msgspec import Struct

# "skim" is a lesson's key points and quiz. A "review" is the daily drill, and a "task" drills one statement.
Kind = Literal["lesson", "skim", "exam", "review", "task"]


class Activity(Struct):
    what: str
    minutes: int
    kind: Kind
    # The lesson, the kind of exam, or the task statement.
    subject: str
    command: str
    tasks: list[str] = []
    # False where it goes on on a later day.
    is_last_part: bool = True
    done: bool = False
    number: int = 0


class Day(Struct):
    date: date
    activities: list[Activity] = []

    @property
    def minutes(self) -> int:
        return sum(activity.minutes for activity in self.activities)


class Terms(Struct, frozen=True):
    exam_date: date
    minutes: int
    weekend_minutes: int
    started: date

    def minutes_on(self, day: date) -> int:
        return self.weekend_minutes if day.weekday() >= 5 else self.minutes


class Plan(Struct):
    terms: Terms
    # From today.
    days: list[Day]
    reached: list[str]
    left_out: list[str]
    # What was done on other days than those, or under earlier versions of the plan.
    earlier: list[Day] = []
    knows_the_diagnostic: bool = False

    @property
    def activities(self) -> list[tuple[date, Activity]]:
        return [(day.date, activity) for day in [*self.earlier, *self.days] for activity in day.activities]
