import random
import time
from datetime import date, timedelta

import pytest
from helpers import COURSE

from archlab.errors import BadInput
from archlab.exam.drills import drill_items
from archlab.exam.plans import make_plan
from archlab.exam.readiness import Readiness
from archlab.exam.reviews import record_response
from archlab.exam.selection import open_items

TODAY = date(2027, 3, 1)


def answer(workspace, items, rightly):
    for item in items:
        record_response(workspace, item, item.key if rightly else [], "drill")


def in_domain(workspace, domain, count):
    return [item for item in open_items(workspace) if item.domain == domain][:count]


def plan_for(workspace, days, minutes):
    return make_plan(workspace, str(TODAY + timedelta(days)), minutes, TODAY)


def test_misses_come_first_and_right_answers_wait_their_turn(workspace, monkeypatch):
    known, missed = in_domain(workspace, "1", 2)
    answer(workspace, [known], True)
    answer(workspace, [missed], False)
    today = drill_items(workspace, 10)
    assert today[0] == missed and known not in today and len(today) == 10
    next_month = time.time() + 30 * 86400
    monkeypatch.setattr(time, "time", lambda: next_month)
    assert drill_items(workspace, 2) == [missed, known]


def test_a_drill_in_the_terminal_explains_and_records(archlab, workspace):
    single = next(item for item in open_items(workspace) if len(item.key) == 1)
    answer(workspace, [single], False)
    assert "[your choice]" in " ".join(archlab("drill", "--count", "1", input="x\nA\n").stdout.split())


def test_readiness_counts_first_attempts_only(workspace):
    items = in_domain(workspace, "3", 8)
    answer(workspace, items[:7], False)
    answer(workspace, items[:7], True)
    assert Readiness(workspace).describe("3") == "too few answers (7 of 8)"
    answer(workspace, items[7:], True)
    assert Readiness(workspace).describe("3").startswith("1 of 8")


def test_ten_hours_reach_every_task_statement_and_say_what_is_left_out(workspace):
    plan = plan_for(workspace, 10, 60)
    assert {task for day in plan.days for activity in day.activities for task in activity.tasks} == set(
        COURSE.blueprint.tasks
    )
    assert "One-hour mock" in plan.days[-1].activities[0].what
    assert any("exercises of lessons" in gap for gap in plan.left_out)


def test_plenty_of_time_leaves_nothing_out(workspace):
    plan = plan_for(workspace, 30, 150)
    assert plan.left_out == [] and str(plan).count("--domain") == 5


def test_a_weak_domain_gets_more_time(workspace):
    def minutes_on_domain_4():
        activities = [activity for day in plan_for(workspace, 8, 60).days for activity in day.activities]
        return sum(activity.minutes for activity in activities if any(task[0] == "4" for task in activity.tasks))

    answer(workspace, in_domain(workspace, "4", 8), True)
    when_strong = minutes_on_domain_4()
    answer(workspace, in_domain(workspace, "4", 30), False)
    assert minutes_on_domain_4() > when_strong


@pytest.mark.parametrize("seed", range(20))
def test_a_plan_fits_its_days_and_admits_its_gaps(workspace, seed):
    chance = random.Random(seed)
    days, minutes = chance.choice([1, 2, 3, 7, 20, 200]), chance.choice([15, 25, 60, 61, 120, 400])
    plan = plan_for(workspace, days, minutes)
    assert all(0 < sum(activity.minutes for activity in day.activities) <= minutes for day in plan.days)
    assert all(TODAY <= day.date < TODAY + timedelta(days) for day in plan.days)
    studied = {task for day in plan.days for activity in day.activities for task in activity.tasks}
    assert studied == set(plan.reached) and all(
        task in str(plan.left_out) for task in set(COURSE.blueprint.tasks) - studied
    )


@pytest.mark.parametrize(
    ("day", "minutes"), [("03/04/2027", 60), ("2027-03-01", 60), ("2099-01-01", 60), ("2027-04-01", 0)]
)
def test_a_plan_needs_a_clear_future_date_and_some_time(workspace, day, minutes):
    with pytest.raises(BadInput):
        make_plan(workspace, day, minutes, TODAY)
