"""What lesson 01 says and its cells do not assert."""

import pytest
from helpers import exercise

from archlab.errors import Stopped
from archlab.sandbox import connect, run
from archlab.sandbox.context import by_label, parts_of

pytestmark = pytest.mark.full

FILES = exercise("first-tool").solution | exercise("first-tool").given
FILES[".mcp.json"] = exercise("refund-tool").solution[".mcp.json"]


def test_a_tool_arrives_as_a_name_then_a_schema_then_a_result():
    steps = [
        {"call": "ToolSearch", "input": {"query": "orders"}},
        {"call": "mcp__shop__count_orders", "input": {"status": "delivered"}},
    ]
    trace = run(files=FILES, allow=["mcp__shop__count_orders"], model=steps)
    first, second, _ = trace.requests
    assert "mcp__shop__count_orders" in dict(by_label(parts_of(first.body)))["Deferred tool names"]
    assert "mcp__shop__count_orders" not in first.tools
    assert "mcp__shop__count_orders" in second.tools
    assert "3" in trace.calls[1].result


def test_the_old_import_fails_and_the_problem_row_says_why():
    old = FILES | {"server.py": "from mcp.server.fastmcp import FastMCP"}
    trace = run(files=old, model=[{"call": "mcp__shop__count_orders"}])
    assert trace.servers[0].status == "failed" and "fastmcp" not in trace.calls[0].result
    assert "fastmcp" in trace.problems[0].message
    with pytest.raises(Stopped, match="fastmcp"):
        connect(files=old)
