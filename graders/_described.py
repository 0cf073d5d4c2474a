"""The descriptions and instructions that a learner writes for a skill, an agent or a tool."""

import re

from archlab.grading import Change, edit, expect, task_text
from archlab.sandbox import Trace

from ._prose import is_own_prose

FRONTMATTER = re.compile(r"\A\ufeff?---.*?^---", re.DOTALL | re.MULTILINE)


def expect_written(text: str, what: str) -> None:
    expect(
        is_own_prose(text, task_text()),
        tried=f"Read {what}",
        saw=text,
        wanted="a sentence of your own, of three words or more",
        advice="A model has only these words to go by. A placeholder or a copy of the task tells it nothing.",
    )


def expect_description(description: str, listed: object, tried: str = "") -> None:
    """For an MCP tool or resource, whose description is its docstring."""
    advice = "The description is the docstring: a string on the function's first line. A `#` comment is not sent."
    expect(description.strip() != "", tried=tried, saw=listed, wanted="a description in your own words", advice=advice)
    expect_written(description, "the description")


def listed_description(trace: Trace, name: str) -> str:
    """What the first request says about this skill or agent, without an agent's list of tools."""
    entry = re.search(rf"^- {re.escape(name)}: (.*?)(?: \(Tools: |\n- |\n\n|\Z)", trace.requests[0].text, re.S | re.M)
    return entry[1] if entry else ""


def body_of(text: str) -> str:
    return FRONTMATTER.sub("", text)


def pasted_task(old: str) -> Change:
    return edit(old, task_text())
