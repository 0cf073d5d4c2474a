"""What lesson 04 says and its cells do not assert."""

import json

import pytest
from helpers import exercise

from archlab.sandbox import connect, run

pytestmark = pytest.mark.full

FILES = exercise("twenty-to-five").given | exercise("twenty-to-five").solution


def using(script, **options):
    entry = {"command": "python", "args": [script], **options}
    return FILES | {".mcp.json": json.dumps({"mcpServers": {"shop": entry}})}


def test_the_old_server_has_twenty_tools():
    with connect("sprawl.py", files=FILES) as server:
        assert len(server.tools()) == 20


def test_a_search_for_email_misses_the_tool_that_takes_one():
    search = [{"call": "ToolSearch", "input": {"query": "email"}}]
    assert "mcp__shop__" not in run(files=using("sprawl.py"), model=search).calls[0].result
    assert "mcp__shop__search_orders" in run(files=using("server.py"), model=search).calls[0].result


@pytest.mark.parametrize("always", [False, True], ids=["deferred", "loaded"])
def test_five_tools_cost_less_than_twenty_but_more_than_a_quarter(always):
    bare = run().requests[0].tokens
    five, twenty = (
        run(files=using(script, alwaysLoad=always)).requests[0].tokens - bare for script in ("server.py", "sprawl.py")
    )
    assert twenty / 4 < five < twenty


def test_a_server_that_does_not_start_costs_the_same_deferred_or_loaded():
    bare = run().requests[0].tokens
    traces = [run(files=using("server.py", alwaysLoad=always) | {"server.py": ""}) for always in (False, True)]
    deferred, loaded = (trace.requests[0].tokens - bare for trace in traces)
    assert [trace.servers[0].status for trace in traces] == ["failed", "failed"]
    assert deferred > 50 and loaded == pytest.approx(deferred, abs=5)


def test_a_subagent_is_sent_only_its_own_tools():
    task = exercise("tools-per-role")
    job = {"subagent_type": "dispatcher", "description": "Go", "prompt": "Go", "run_in_background": False}
    trace = run(files=task.given | task.solution, allow=["Agent"], model=[{"call": "Agent", "input": job}])
    request = trace.sent_to("dispatcher")[0]
    assert "mcp__shop__ship" in request.tools and "mcp__shop__cancel" not in request.text
