"""A whole mock by keyboard, with the kernel restarted half-way."""

import pytest
from browser.lab import expect, open_lab
from helpers import COURSE

from archlab.exam.sittings import Sitting

pytestmark = [pytest.mark.full, pytest.mark.needs("Chromium")]


def press(control):
    control.focus()
    control.page.keyboard.press("Space")


def open_the_exam(lab):
    return lab.run("exam()")


def answer(desk, workspace, number, rightly):
    expect(desk).to_contain_text(f"Question {number} of 60")
    sitting = Sitting.current(workspace)
    item = sitting.item
    assert not any(option.why[:40] in desk.inner_html() for option in item.options)
    wrong = [index for index in sitting.order if index not in item.key]
    for index in item.key if rightly else wrong[:1]:
        press(box := desk.get_by_role("checkbox").nth(sitting.order.index(index)))
        expect(box).to_be_checked()
    press(desk.get_by_role("button", name="Next"))


def test_a_whole_mock(tmp_path, workspace):
    with open_lab(tmp_path / "home", "start", workspace) as lab:
        lab.open("exam-practice")
        desk = open_the_exam(lab)
        desk.locator("select").select_option("Mock exam A")
        press(desk.get_by_role("button", name="Start"))
        for number in range(1, 31):
            answer(desk, workspace, number, rightly=number % 4)
        expect(desk).to_contain_text("Question 31 of 60")
        press(desk.get_by_role("button", name="Flag"))
        expect(desk).to_contain_text("Unflag")
        lab.picture("mock", desk)
        started = Sitting.current(workspace).state.started

        lab.menu("Kernel", "Restart Kernel and Clear Outputs of All Cells…")
        lab.page.locator(".jp-Dialog .jp-mod-accept").click()
        expect(desk).not_to_contain_text("Question")
        lab.save()
        lab.open("exam-practice")
        desk = open_the_exam(lab)
        expect(desk).to_contain_text("Unflag")
        press(desk.get_by_role("button", name="Pause"))
        expect(desk.get_by_text("Question 31")).to_be_hidden()
        press(desk.get_by_role("button", name="Resume"))
        expect(desk.get_by_text("Question 31")).to_be_visible()
        for number in range(31, 61):
            answer(desk, workspace, number, rightly=number % 4)
        press(desk.get_by_role("button", name="Finish"))
        expect(desk).to_contain_text("0 unanswered and 1 flagged")
        press(desk.get_by_role("button", name="Finish"))
        expect(desk).to_contain_text("Mock exam A: 45 of 60, 75%")
        expect(desk).to_contain_text("paused 1 time(s)")
        assert Sitting.latest(workspace).state.started == started

        missed = COURSE.form_items("a")[3]
        press(desk.get_by_text("Question 4 ·"))
        expect(desk.get_by_role("link").first).to_be_visible()
        lab.picture("mock-result", desk.get_by_text("By task statement"))
        lab.picture("plan", lab.run("plan(exam_date"))
        expect(lab.run("drill(count")).to_contain_text("Question 1 of 10")
        desk.get_by_role("link").first.click()
        lab.wait_for(missed.lesson)
        expect(lab.notebook.locator("h2", has_text=missed.section.replace("`", ""))).to_be_in_viewport()


def test_a_practical_exam(tmp_path, workspace):
    with open_lab(tmp_path / "home", "start", workspace) as lab:
        lab.open("exam-practice")
        desk = lab.run("practical()")
        desk.get_by_role("button", name="Start a practical exam").click()
        desk.get_by_role("link", name="practical-1.ipynb").click()
        lab.wait_for("practical-1")
        lab.picture("practical")
        desk = lab.run("practical()")
        desk.get_by_role("button", name="Finish and grade").click()
        expect(desk.get_by_text("not started")).to_have_count(5)
