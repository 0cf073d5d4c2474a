"""Fitting lessons, drills and mocks into the days that are left."""

from collections import deque
from datetime import date, timedelta
from pathlib import Path

from msgspec import Struct

from archlab.catalog.lessons import Lesson
from archlab.errors import BadInput
from archlab.exam.readiness import Readiness

MAX_DAYS = 366
MINUTES_A_DAY = range(15, 721)
SKIM_MINUTES = 15
DOMAIN_PRACTICE_MINUTES = 30
SMALLEST_STEP = 5


class Activity(Struct):
    what: str
    minutes: int
    tasks: list[str] = []


DIAGNOSTIC = Activity("Diagnostic: `archlab exam --diagnostic`, then make this plan again", 45)


class Day(Struct):
    date: date
    activities: list[Activity] = []


class Plan(Struct):
    days: list[Day]
    reached: list[str]
    left_out: list[str]


def make_plan(workspace: Path, exam_date: str, minutes: int, today: date | None = None) -> Plan:
    """First reach every task statement, if only by a skim. Then spend the rest on whole lessons, by need."""
    today = today or date.today()
    days = [Day(today + timedelta(number)) for number in range(_days_until(exam_date, today))]
    if minutes not in MINUTES_A_DAY:
        raise BadInput(f"Minutes a day must be from {MINUTES_A_DAY[0]} to {MINUTES_A_DAY[-1]}.")
    readiness = Readiness(workspace)
    left_out = _place_mocks(days, minutes, readiness)
    for day in days[1:]:
        if spare := min(minutes - _used(day), 5 if minutes <= 60 else 10):
            day.activities.insert(0, Activity("Drill: `archlab drill`", spare))
    free = sum(minutes - _used(day) for day in days)

    opening = []
    if "diagnostic" not in readiness.sat and minutes >= DIAGNOSTIC.minutes and free >= 4 * DIAGNOSTIC.minutes:
        opening.append(DIAGNOSTIC)
    elif "diagnostic" not in readiness.sat:
        left_out.append("The diagnostic.")
    rows = [row for row in readiness.lessons if row.remaining and row.lesson.id in readiness.catalog.course.page_files]
    to_do = {row.lesson.id: row.lesson.minutes * len(row.remaining) // len(row.lesson.exercises) for row in rows}
    lessons = [row.lesson for row in rows]
    # Days are not filled to the last minute, so the budget shrinks until everything has a place.
    for budget in range(min(free, sum(to_do.values())), -SMALLEST_STEP, -SMALLEST_STEP):
        allotted = _allot(sorted(lessons, key=readiness.gain, reverse=True), to_do, budget)
        study = [_study(each, allotted[each.id], to_do[each.id]) for each in lessons if each.id in allotted]
        if filled := _pour([*opening, *study], days, minutes):
            days = filled
            break

    _add_domain_practice(days, minutes, readiness)
    unreached = sorted(task for each in lessons if each.id not in allotted for task in each.main_for)
    gaps = {
        "The exercises of lessons": [e.number for e in lessons if 0 < allotted.get(e.id, 0) < to_do[e.id]],
        "All of lessons": [each.number for each in lessons if each.id not in allotted],
        "Task statements": unreached,
    }
    left_out += [f"{label} {', '.join(names)}." for label, names in gaps.items() if names]
    reached = [task for task in readiness.blueprint.tasks if task not in unreached]
    return Plan([day for day in days if day.activities], reached, left_out)


def _days_until(exam_date: str, today: date) -> int:
    try:
        days = (date.fromisoformat(exam_date.strip()) - today).days
    except ValueError:
        raise BadInput(f"Write the exam's date as year-month-day, such as {today + timedelta(14)}.") from None
    if not 0 < days <= MAX_DAYS:
        raise BadInput(f"The exam's date must be after today, {today}, and within {MAX_DAYS} days.")
    return days


def _used(day: Day) -> int:
    return sum(activity.minutes for activity in day.activities)


def _place_mocks(days: list[Day], minutes: int, readiness: Readiness) -> list[str]:
    """Mocks go last, a day apart for review, and take at most a quarter of the time. Returns what is left out."""
    unsat = [form for mock, form in readiness.blueprint.mocks.items() if mock not in readiness.sat]
    room = len(days) * minutes // 4
    placed = unsat[: min(room // 120, len(days) // 2)] if minutes >= 120 else []
    for day, form in zip(days[::-2], reversed(placed), strict=False):
        day.activities.append(Activity(f"Mock exam {form.upper()}: `archlab exam --form {form}`", 120))
    if not placed and min(minutes, room) >= 60:
        days[-1].activities.append(Activity("One-hour mock: `archlab exam --short`", 60))
    missing = ", ".join(form.upper() for form in unsat[len(placed) :])
    return [f"Full mock exams {missing}, which take 120 minutes each in one go."] if missing else []


def _add_domain_practice(days: list[Day], minutes: int, readiness: Readiness) -> None:
    """On the days after the last lesson, each domain gets a turn, the neediest first."""
    blueprint = readiness.blueprint
    by_need = sorted(blueprint.domains, key=lambda domain: -sum(map(readiness.need, blueprint.tasks_in(domain))))
    spare = [day for day in days if minutes - _used(day) >= DOMAIN_PRACTICE_MINUTES]
    for day, domain in zip(spare, by_need, strict=False):
        what = f"Practice on {blueprint.domains[domain].title}: `archlab exam --domain {domain}`"
        day.activities.append(Activity(what, DOMAIN_PRACTICE_MINUTES))


def _allot(by_need: list[Lesson], to_do: dict[str, int], budget: int) -> dict[str, int]:
    """Minutes for each lesson that gets any."""
    skims = [(each.id, min(SKIM_MINUTES, to_do[each.id])) for each in by_need if each.main_for]
    allotted: dict[str, int] = {}
    for name, minutes in [*skims, *((each.id, to_do[each.id]) for each in by_need)]:
        if sum((allotted | {name: minutes}).values()) <= budget:
            allotted[name] = minutes
    return allotted


def _study(lesson: Lesson, minutes: int, to_do: int) -> Activity:
    what = f"Lesson {lesson.number} {lesson.title}"
    return Activity(what if minutes >= to_do else f"{what}: key points and quiz only", minutes, lesson.main_for)


def _pour(activities: list[Activity], days: list[Day], minutes: int) -> list[Day] | None:
    """The days with the activities in them, or None if they do not fit. One may run over into the next day."""
    waiting, filled = deque(activities), [Day(day.date, list(day.activities)) for day in days]
    for day in filled:
        while waiting and (room := minutes - _used(day)) >= min(waiting[0].minutes, SKIM_MINUTES, minutes // 2):
            activity = waiting.popleft()
            day.activities.append(Activity(activity.what, min(room, activity.minutes), activity.tasks))
            if activity.minutes > room:
                continued = f"{activity.what.removesuffix(' (continued)')} (continued)"
                waiting.appendleft(Activity(continued, activity.minutes - room, activity.tasks))
    return None if waiting else filled
