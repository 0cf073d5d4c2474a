"""What lesson 03 says and its cells do not assert."""

import pytest
from helpers import exercise

from archlab.sandbox import connect, run

pytestmark = pytest.mark.full

SERVER = """
from typing import Literal
from mcp.server import MCPServer
server = MCPServer("reviews")

@server.prompt()
def typed(number: int, focus: Literal["style", "speed"] = "style") -> str:
    return f"Next is {number + 1}, for {focus}."

@server.tool()
def lookup() -> str:
    return "found"

server.run()
"""
FILES = exercise("review-pr-prompt").solution | {"server.py": SERVER}


def test_hints_are_enforced_but_neither_published_nor_explained():
    with connect(files=FILES) as server:
        arguments = server.prompts()[0]["arguments"]
        assert arguments == [{"name": "number", "required": True}, {"name": "focus", "required": False}]
        assert server.prompt("typed", number="41").text == "Next is 42, for style."
        assert server.prompt("typed", number="#41").text == "Internal server error"
        assert server.prompt("typed", number="41", focus="tone").text == "Internal server error"


def test_surplus_words_reach_the_model_only_as_the_typed_line():
    trace = run(files=FILES, prompt="/mcp__reviews__typed 41 speed and haste")
    assert trace.model_saw("Next is 42, for speed.") and trace.model_saw("41 speed and haste")


def test_a_prompt_is_a_command_and_a_tool_is_not():
    trace = run(files=FILES)
    assert [name for name in trace.commands if name.startswith("mcp__")] == ["mcp__reviews__typed"]
    assert [name for name in trace.tools if name.startswith("mcp__")] == ["mcp__reviews__lookup"]
