"""What learners and instructors do in nbgrader's own panels."""

from browser.lab import expect
from helpers import exercise

from archlab.catalog.answer_cells import answer_source

LESSON = "05-structured-errors"


def open_assignment_list(lab):
    lab.page.goto(f"{lab.url}/lab?reset")
    expect(lab.page.locator(".jp-Launcher")).to_be_visible()
    lab.menu("Nbgrader", "Assignment List")


def fetch_solve_and_submit(lab, exercise_id):
    open_assignment_list(lab)
    lab.page.get_by_role("button", name="Fetch", exact=True).click()
    expect(lab.page.get_by_role("button", name="Submit")).to_be_visible()
    lab.page.goto(f"{lab.url}/lab/tree/{LESSON}/{LESSON}.ipynb?reset")
    lab.wait_for(LESSON)
    ((path, text),) = exercise(exercise_id).solution.items()
    lab.run(f"%%answer {exercise_id}", answer_source(exercise_id, path, text))
    expect(lab.run(f'check("{exercise_id}"')).to_contain_text("passed")
    lab.save()
    open_assignment_list(lab)
    lab.page.get_by_role("button", name="Submit").click()
    expect(lab.page.get_by_role("button", name="Fetch Feedback")).to_be_visible()


def press_in_formgrader(lab, path, column, row=LESSON):
    """Presses one row's icon, and waits for nbgrader to report success."""
    lab.page.goto(f"{lab.url}/formgrader/{path}")
    lab.page.locator("tr", has_text=row).locator(f"td.{column} a").click()
    expect(dialog := lab.page.locator(".modal-content")).to_be_visible()
    assert dialog.inner_text().lstrip("×\n").startswith("Success"), dialog.inner_text()


def fetch_feedback(lab):
    open_assignment_list(lab)
    lab.page.get_by_role("button", name="Fetch Feedback").click()
    expect(lab.page.get_by_text("view feedback")).to_be_visible()
    lab.picture("assignment-list")
