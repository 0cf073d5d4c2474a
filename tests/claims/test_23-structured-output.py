"""What lesson 23 says and its cells do not assert."""

import inspect
from typing import get_args

import pytest
from anthropic.types import Message, StopReason, ToolParam
from helpers import shared

from archlab.sandbox import Sandbox

pytestmark = pytest.mark.full

PARSE = """
import anthropic
from course_model import MODEL
from pydantic import BaseModel, Field
class Line(BaseModel):
    quantity: int = Field(ge=1)
messages = [{"role": "user", "content": "Two teapots"}]
anthropic.Anthropic().messages.parse(model=MODEL, max_tokens=999, messages=messages, output_format=Line).parsed_output
"""


def test_the_package_ties_the_guarantee_to_strict():
    assert "guarantees schema validation" in inspect.getsource(ToolParam).partition("strict: bool")[2]


def test_the_package_says_to_discard_a_reply_that_failed_enforcement():
    assert "schema_enforcement_failed" in get_args(StopReason)
    assert "Discard the response" in inspect.getsource(Message).partition("schema_enforcement_failed")[2]


def test_parse_constrains_the_reply_without_a_tool():
    with Sandbox(shared("model")) as box:
        done = box.python(PARSE, model=[{"say": '{"quantity": 2}'}])
    body = done.requests[0].body
    assert done.value == {"quantity": 2}
    assert body["output_config"]["format"]["schema"]["required"] == ["quantity"]
    assert not {"tools", "tool_choice"} & body.keys()


def test_the_class_still_enforces_a_range_that_the_schema_lost():
    with Sandbox(shared("model")) as box:
        done = box.python(PARSE, model=[{"say": '{"quantity": 0}'}])
    assert "minimum" not in done.requests[0].body["output_config"]["format"]["schema"]["properties"]["quantity"]
    assert done.exit_code and "greater than or equal to 1" in done.stderr


def test_a_skipped_line_fits_the_schema_and_fails_the_checks():
    code = """
from invoice import Invoice, problems
record = Invoice(po_number=None, due_date=None, line_cents=[4100], stated_total_cents=5000,
                 calculated_total_cents=5000, conflict_detected=False)
problems(record.model_dump())
"""
    with Sandbox(shared("model") | shared("invoice")) as box:
        [problem] = box.python(code).value
    assert "add up to 4100" in problem
