"""What a grader can ask of a description without judging its wording."""

from archlab.catalog.exercises import exercise
from archlab.grading import expect

from ._prose import is_own_prose


def expect_description(exercise_id: str, description: str, listed: object, tried: str = "") -> None:
    advice = "A placeholder, a word or two, or a copy of the task tells a reader nothing. Say what this one does."
    if not description.strip():
        advice = "The description is the docstring: a string on the function's first line. A `#` comment is not sent."
    expect(
        is_own_prose(description, exercise(exercise_id).task),
        tried=tried,
        saw=listed,
        wanted="a description in your own words",
        advice=advice,
    )
