"""The shape of a review. Pass `output_config=FORMAT`, and read the reply with `findings_in`."""

import json
from typing import Literal

from anthropic import transform_schema
from anthropic.types import Message
from pydantic import BaseModel


class Finding(BaseModel):
    category: str
    location: str
    issue: str
    severity: Literal["critical", "major", "minor"]
    fix: str


class Review(BaseModel):
    rationale: str
    findings: list[Finding]


class Unfinished(Exception):
    """The reply stopped early, so it says nothing about the code."""


FORMAT = {"format": {"type": "json_schema", "schema": transform_schema(Review)}}


def findings_in(reply: Message) -> list[dict]:
    if reply.stop_reason != "end_turn":
        raise Unfinished(reply.stop_reason)
    return json.loads("".join(block.text for block in reply.content if block.type == "text"))["findings"]
