"""Study plans, as they are made and as candidates live with them."""

import json
import random
import time
from collections import Counter
from datetime import date, datetime, timedelta

import pytest
from helpers import COURSE, wrong_choice

from archlab.errors import BadInput
from archlab.exam.plans import Planner
from archlab.exam.reviews import record_response
from archlab.exam.selection import open_items
from archlab.exam.sittings import Sitting

MONDAY = date(2027, 3, 1)
TASKS = set(COURSE.blueprint.tasks)


def plan_for(workspace, days, minutes, weekend_minutes=None):
    return Planner(workspace, MONDAY).make(str(MONDAY + timedelta(days)), minutes, weekend_minutes)


def activities(plan):
    return [activity for _, activity in plan.activities]


def mock_minutes(done):
    return sum(each.minutes for each in done if each.subject in COURSE.blueprint.mocks)


class Candidate:
    """Sits the exams and quizzes, which the record shows, and ticks the rest off."""

    def __init__(self, workspace, monkeypatch):
        self.workspace, self.monkeypatch, self.done, self.chance = workspace, monkeypatch, [], random.Random(1)

    def live(self, days, missing=()):
        for number in (number for number in range(days) if number not in missing):
            noon = datetime.fromisoformat(f"{MONDAY + timedelta(number)}T12:00").timestamp()
            self.monkeypatch.setattr(time, "time", lambda noon=noon: noon)
            planner, spent = Planner(self.workspace, MONDAY + timedelta(number)), 0
            while activity := self.next_for(planner):
                self.do(activity, planner)
                self.done.append(activity)
                assert (spent := spent + activity.minutes) <= planner.current().terms.minutes_on(planner.today)

    def next_for(self, planner):
        return next(
            (each for day, each in planner.current().activities if day == planner.today and not each.done), None
        )

    def do(self, activity, planner):
        if activity.kind == "exam" and activity.is_last_part:
            sitting = Sitting.begin(self.workspace, activity.subject)
            for item in map(COURSE.bank.get, sitting.state.items[::3]):
                sitting.choose(item, item.key if self.chance.random() < 0.7 else wrong_choice(item))
            sitting.finish()
        elif activity.kind == "skim" and activity.is_last_part:
            for item in COURSE.quiz_items(activity.subject):
                record_response(self.workspace, item, item.key, "quiz")
        else:
            planner.tick(activity.number)

    @property
    def reached(self):
        return {task for each in self.done for task in each.tasks}

    @property
    def repeats(self):
        whole = [each for each in self.done if each.is_last_part and each.kind in ("lesson", "skim", "exam")]
        counts = Counter((each.kind, each.subject) for each in whole if not each.subject.startswith("domain"))
        return [what for what, count in counts.items() if count > 1]


@pytest.mark.parametrize(("days", "minutes", "weekend"), [(10, 60, 60), (14, 30, 120), (30, 20, 20)])
def test_a_candidate_who_follows_it_gets_what_it_promised(workspace, monkeypatch, days, minutes, weekend):
    assert set(plan_for(workspace, days, minutes, weekend).reached) == TASKS
    (candidate := Candidate(workspace, monkeypatch)).live(days)
    assert candidate.reached == TASKS and candidate.repeats == [] and mock_minutes(candidate.done) >= 120


@pytest.mark.parametrize("missing", [{0, 1}, {3, 4, 5, 9}, {2, 11, 12}])
def test_a_candidate_who_misses_days_still_reaches_everything_and_a_mock(workspace, monkeypatch, missing):
    plan_for(workspace, 16, 60)
    (candidate := Candidate(workspace, monkeypatch)).live(16, missing)
    assert candidate.reached == TASKS and candidate.repeats == [] and mock_minutes(candidate.done) >= 120


def test_a_plan_that_is_followed_stays_as_it_was(workspace):
    made = plan_for(workspace, 10, 60)
    for activity in made.days[0].activities:
        Planner(workspace, MONDAY).tick(activity.number)
    assert Planner(workspace, MONDAY + timedelta(1)).current().days == made.days[1:]


def test_ten_hours_reach_every_task_statement_and_say_what_is_left_out(workspace):
    plan = plan_for(workspace, 10, 60)
    assert {task for each in activities(plan) for task in each.tasks} == TASKS
    assert [each.what[:24] for each in activities(plan)[-2:]] == [f"Mock exam A, part {n} of 2" for n in (1, 2)]
    assert any("exercises of lessons" in gap for gap in plan.left_out)


def test_plenty_of_time_leaves_nothing_out(workspace):
    plan = plan_for(workspace, 30, 150)
    assert plan.left_out == [] and len({each.subject for each in activities(plan) if "--domain" in each.command}) == 5


def test_a_long_plan_has_no_token_days(workspace):
    plan = plan_for(workspace, 88, 60)
    assert len(plan.days) == 88 and min(day.minutes for day in plan.days) >= 30


def test_weekends_can_be_longer_and_take_the_mock_whole(workspace):
    plan = plan_for(workspace, 14, 30, 180)
    assert {day.date.weekday() for day in plan.days if day.minutes > 30} == {5, 6}
    assert [each.minutes for each in activities(plan) if each.subject == "mock-a"] == [120]


def test_a_weak_domain_gets_more_time(tmp_path):
    def minutes_on_domain_4(rightly):
        workspace = tmp_path / str(rightly)
        for item in [item for item in open_items(workspace, guide_only=True) if item.domain == "4"][:20]:
            record_response(workspace, item, item.key if rightly else [], "drill")
        return sum(each.minutes for each in activities(plan_for(workspace, 12, 60)) if "4." in str(each.tasks))

    assert minutes_on_domain_4(rightly=False) > minutes_on_domain_4(rightly=True)


@pytest.mark.parametrize("seed", range(20))
def test_a_plan_fits_its_days_and_admits_its_gaps(workspace, seed):
    chance = random.Random(seed)
    days = chance.choice([1, 2, 3, 7, 20, 200])
    plan = plan_for(workspace, days, *chance.choices([18, 25, 60, 61, 120, 400], k=2))
    assert all(0 < day.minutes <= plan.terms.minutes_on(day.date) for day in plan.days)
    assert all(MONDAY <= day.date < MONDAY + timedelta(days) for day in plan.days)
    assert days < 7 or mock_minutes(activities(plan)) >= 120
    studied = {task for each in activities(plan) for task in each.tasks}
    assert studied == set(plan.reached) and all(task in str(plan.left_out) for task in TASKS - studied)


@pytest.mark.parametrize(
    ("day", "minutes"), [("03/04/2027", 60), ("2027-03-01", 60), ("2099-01-01", 60), ("2027-04-01", 0), (None, 60)]
)
def test_a_plan_needs_a_clear_future_date_and_some_time(workspace, day, minutes):
    with pytest.raises(BadInput):
        Planner(workspace, MONDAY).make(day, minutes)


def test_a_plan_in_the_terminal(archlab):
    assert "no plan yet" in archlab("plan").stderr
    made = archlab("plan", "--exam-date", date.today() + timedelta(10)).stdout
    assert "archlab quiz 04" in made and archlab("plan").stdout == made
    quiz = archlab("quiz", "04", input="a\na b\n" * 9).stdout
    assert COURSE.lesson("04").key_points[:40] in quiz
    days = json.loads(archlab("plan", "--done", "1", "--json").stdout)["days"]
    assert {each["subject"] for day in days for each in day["activities"] if each["done"]} == {
        "diagnostic",
        "04-tool-design",
    }
    assert archlab("plan", "--done", "999").returncode == 2
