"""Fitting lessons, drills and mocks into the days that are left."""

import itertools
from collections import Counter, deque
from collections.abc import Iterator
from datetime import date, timedelta

from msgspec.structs import replace

from archlab.catalog.lessons import Lesson
from archlab.exam.activities import Activity, Day, Kind, Plan, Terms
from archlab.exam.progress import LessonProgress
from archlab.exam.readiness import Readiness

SKIM_MINUTES = 15
DIAGNOSTIC_MINUTES = 45
PRACTICE_MINUTES = 30
SMALLEST_STEP = 5
WEEK = 7


class Schedule:
    """First a mock, then every task statement if only by a skim, and then whole lessons, by need."""

    def __init__(self, terms: Terms, today: date, readiness: Readiness, done: list[Day]) -> None:
        self._terms, self._readiness, self._blueprint = terms, readiness, readiness.blueprint
        self._earlier = [day for day in done if day.date != today]
        self._days = [Day(today + timedelta(number)) for number in range((terms.exam_date - today).days)]
        self._days[0].activities = [each for day in done if day.date == today for each in day.activities]
        ticked = [(day.date, each) for day in done for each in day.activities]
        # An exam that was sat under an earlier plan leaves this one its own.
        ticked = [(day, each) for day, each in ticked if each.kind != "exam" or day >= terms.started]
        self._finished = {(each.kind, each.subject) for _, each in ticked if each.is_last_part}
        self._spent: Counter[tuple[Kind, str]] = Counter()
        for _, each in ticked:
            self._spent[each.kind, each.subject] += each.minutes
        ours = (row for row in readiness.lessons if row.lesson.id in readiness.catalog.course.page_files)
        self._rows = {row.lesson.id: row for row in ours if row.lesson.tasks and self._to_do(row)}

    def plan(self) -> Plan:
        left_out = self._place_mocks()
        is_measured = not self._readiness.sat.isdisjoint(["diagnostic", "short", *self._blueprint.mocks])
        wants_diagnostic = not is_measured and ("exam", "diagnostic") not in self._finished
        # Reviews and the diagnostic give way where they would cost a task statement.
        ways = [(True, wants_diagnostic), (False, wants_diagnostic), (False, False)]
        tries = [(*found, diagnostic) for reviews, diagnostic in ways if (found := self._study(reviews, diagnostic))]
        self._days, allotted, has_diagnostic = min(tries, key=lambda each: len(self._unreached(each[1])))
        self._add_practice()
        lessons, unreached = [row.lesson for row in self._rows.values()], self._unreached(allotted)
        partly = [each for each in lessons if allotted.get(each.id, 0) < self._to_do(self._rows[each.id])]
        gaps = {
            "The exercises of lessons": [each.number for each in partly if each.id in allotted or self._is_met(each)],
            "All of lessons": [each.number for each in partly if each.id not in allotted and not self._is_met(each)],
            "Task statements": unreached,
        }
        left_out += ["The diagnostic."] * (wants_diagnostic and not has_diagnostic)
        left_out += [f"{label} {', '.join(names)}." for label, names in gaps.items() if names]
        reached = [task for task in self._blueprint.tasks if task not in unreached]
        days = [day for day in self._days if day.activities]
        return Plan(self._terms, days, reached, left_out, self._earlier, "diagnostic" in self._readiness.sat)

    def _free(self, day: Day) -> int:
        return max(0, self._terms.minutes_on(day.date) - day.minutes)

    def _left(self, kind: Kind, subject: str, whole: int) -> int:
        return 0 if (kind, subject) in self._finished else max(SMALLEST_STEP, whole - self._spent[kind, subject])

    def _to_do(self, row: LessonProgress) -> int:
        by_exercises = row.lesson.minutes * len(row.remaining) // max(1, len(row.lesson.exercises))
        return min(by_exercises, self._left("lesson", row.lesson.id, row.lesson.minutes))

    def _is_met(self, lesson: Lesson) -> bool:
        """Whether its task statements have been reached already."""
        was_begun = self._spent["lesson", lesson.id] >= SKIM_MINUTES
        return was_begun or ("skim", lesson.id) in self._finished or self._readiness.has_answered_quiz(lesson.id)

    def _unreached(self, allotted: dict[str, int]) -> list[str]:
        lessons = (row.lesson for name, row in self._rows.items() if name not in allotted)
        return sorted(task for lesson in lessons if not self._is_met(lesson) for task in lesson.main_for)

    def _place_mocks(self) -> list[str]:
        """They go last, and take at most a quarter of the time. A plan of a week has one, whatever that costs."""
        blueprint, days = self._blueprint, self._days
        length = blueprint.seconds_per_item * sum(domain.items for domain in blueprint.domains.values()) // 60
        sat_here = [mock for mock in blueprint.mocks if ("exam", mock) in self._finished]
        unsat = [mock for mock in blueprint.mocks if mock not in self._readiness.sat and mock not in sat_here]
        room = sum(map(self._free, days)) // 4
        is_owed = (self._terms.exam_date - self._terms.started).days >= WEEK and not sat_here
        count = max(is_owed, min(len(unsat), room // length, len(days) // 2))
        chosen = (unsat or list(blueprint.mocks))[:count]
        # With time to spare, the eve of the exam is left for going over the last one.
        end = len(days) - (len(days) > 2 * WEEK)
        for mock in reversed(chosen):
            form = blueprint.mocks[mock]
            whole = Activity(f"Mock exam {form.upper()}", 0, "exam", mock, f"archlab exam --form {form}")
            first = self._place(replace(whole, minutes=self._left("exam", mock, length)), days[: max(end, 1)])
            end = first - max(1, len(days) // (4 * count))
        if not chosen and not sat_here and min(self._free(days[-1]), room) >= length // 2:
            days[-1].activities.append(Activity("One-hour mock", length // 2, "exam", "short", "archlab exam --short"))
        missing = ", ".join(blueprint.mocks[mock].upper() for mock in unsat if mock not in chosen)
        return [f"Full mock exams {missing}."] if missing else []

    def _place(self, mock: Activity, days: list[Day]) -> int:
        """In one go if a day of the last week allows it, or else over the last days. Returns where it starts."""
        for position in reversed(range(max(len(days) - WEEK, len(days) // 2), len(days))):
            if self._free(days[position]) >= mock.minutes:
                days[position].activities.append(mock)
                return position
        totals = itertools.accumulate(map(self._free, reversed(days)))
        span = days[-next((n for n, total in enumerate(totals, 1) if total >= mock.minutes), len(days)) :]
        ends = list(itertools.accumulate(max(1, self._free(day)) for day in span))
        marks = [0, *(mock.minutes * end // ends[-1] for end in ends)]
        parts = [
            (day, minutes) for day, (a, b) in zip(span, itertools.pairwise(marks), strict=True) if (minutes := b - a)
        ]
        for number, (day, minutes) in enumerate(parts, 1):
            is_last = number == len(parts)
            part = f", part {number} of {len(parts)}{'' if is_last else ': pause the clock when you stop'}"
            day.activities.append(
                replace(mock, what=mock.what + part * (len(parts) > 1), minutes=minutes, is_last_part=is_last)
            )
        return len(days) - len(span)

    def _study(self, reviews: bool, diagnostic: bool) -> tuple[list[Day], dict[str, int]] | None:
        """The days with lessons in them, and each lesson's minutes."""
        days = [Day(day.date, list(day.activities)) for day in self._days]
        for day in days[1:] if reviews else []:
            if (minutes := min(self._free(day), 5 if self._terms.minutes_on(day.date) <= 60 else 10)) >= SMALLEST_STEP:
                day.activities.insert(0, Activity("Drill", minutes, "review", "", "archlab drill"))
        minutes = self._left("exam", "diagnostic", DIAGNOSTIC_MINUTES)
        opening = [Activity("Diagnostic", minutes, "exam", "diagnostic", "archlab exam --diagnostic")] * diagnostic
        most = min(sum(map(self._free, days)), sum(map(self._to_do, self._rows.values())))
        by_need = sorted((row.lesson for row in self._rows.values()), key=self._readiness.gain, reverse=True)
        # Days are not filled to the last minute, so the budget shrinks until everything has a place.
        for budget in range(most, -SMALLEST_STEP, -SMALLEST_STEP):
            allotted = self._allot(by_need, budget)
            study = [self._activity(row, allotted[name]) for name, row in self._rows.items() if name in allotted]
            if filled := self._pour([*opening, *study], days):
                return filled, allotted
        return None

    def _allot(self, by_need: list[Lesson], budget: int) -> dict[str, int]:
        whole = [(each.id, self._to_do(self._rows[each.id])) for each in by_need]
        unmet = {each.id for each in by_need if each.main_for and not self._is_met(each)}
        skims = [
            (name, min(minutes, self._left("skim", name, SKIM_MINUTES))) for name, minutes in whole if name in unmet
        ]
        allotted: dict[str, int] = {}
        for name, minutes in [*skims, *whole]:
            if sum((allotted | {name: minutes}).values()) <= budget:
                allotted[name] = minutes
        return allotted

    def _activity(self, row: LessonProgress, minutes: int) -> Activity:
        lesson, what = row.lesson, f"Lesson {row.lesson.label}"
        if minutes < self._to_do(row):
            command = f"archlab quiz {lesson.number}"
            return Activity(f"{what}: key points and quiz only", minutes, "skim", lesson.id, command, lesson.main_for)
        command = f"archlab export {row.remaining[0]} {row.remaining[0]}"
        return Activity(what, minutes, "lesson", lesson.id, command, lesson.main_for)

    def _pour(self, activities: list[Activity], days: list[Day]) -> list[Day] | None:
        """The days with the activities in them, or None if they do not fit. One may run over into the next day."""
        waiting, filled = deque(activities), [Day(day.date, list(day.activities)) for day in days]
        for day in filled:
            smallest = min(SKIM_MINUTES, self._terms.minutes_on(day.date) // 2)
            while waiting and (room := self._free(day)) >= min(waiting[0].minutes, smallest):
                whole = waiting.popleft()
                part = replace(whole, minutes=min(room, whole.minutes), is_last_part=whole.minutes <= room)
                # Before the day's mock, and after its review.
                day.activities.insert(sum(each.subject not in self._blueprint.mocks for each in day.activities), part)
                if not part.is_last_part:
                    continued = f"{whole.what.removesuffix(' (continued)')} (continued)"
                    waiting.appendleft(replace(whole, what=continued, minutes=whole.minutes - room))
        return None if waiting else filled

    def _add_practice(self) -> None:
        """A day with little else in it gets a domain or a task statement, the neediest first."""
        turns = itertools.cycle(self._practice())
        for day in self._days:
            has_an_exam = any(each.kind == "exam" for each in day.activities)
            while not has_an_exam and day.minutes < PRACTICE_MINUTES and self._free(day) >= 2 * SMALLEST_STEP:
                activity = next(each for each in turns if each.kind == "task" or each.minutes <= self._free(day))
                day.activities.append(replace(activity, minutes=min(activity.minutes, self._free(day))))

    def _practice(self) -> Iterator[Activity]:
        blueprint, need = self._blueprint, self._readiness.need
        for number in sorted(blueprint.domains, key=lambda each: -sum(map(need, blueprint.tasks_in(each)))):
            what, command = f"Practice on {blueprint.domains[number].title}", f"archlab exam --domain {number}"
            yield Activity(what, PRACTICE_MINUTES, "exam", f"domain-{number}", command)
        for task in sorted(blueprint.tasks, key=need, reverse=True):
            what = f"Go over {task} {blueprint.tasks[task]}"
            yield Activity(what, SKIM_MINUTES, "task", task, f"archlab drill --task {task}")
