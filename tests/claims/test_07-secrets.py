"""What lesson 07 says and its cells do not assert."""

import json

import pytest
from helpers import shared

from archlab.sandbox import Sandbox, run

pytestmark = pytest.mark.full

ADDRESS = {"type": "http", "url": "http://127.0.0.1:${COURIER_PORT}/mcp"}


def config(**entries):
    return {".mcp.json": json.dumps({"mcpServers": entries})}


def environment_given(entry_env, env):
    trace = run(files=config(dump={"command": "sh", "args": ["-c", "env > given"], "env": entry_env}), env=env)
    return dict(line.partition("=")[::2] for line in trace.files["given"].splitlines())


@pytest.fixture
def courier():
    with Sandbox(shared("courier")) as box:
        box.serve("COURIER_PORT", "python courier.py")
        yield box


def test_only_two_forms_are_filled_in():
    arrives = {
        "${MINE}": "value",
        "${MINE:-fallback}": "value",
        "${MISSING:-fallback}": "fallback",
        "${BLANK:-fallback}": "",
        "${MISSING}": "${MISSING}",
        "$MINE": "$MINE",
        "${env:MINE}": "${env:MINE}",
    }
    entry_env = {f"FORM_{number}": form for number, form in enumerate(arrives)}
    given = environment_given(entry_env, {"MINE": "value", "BLANK": ""})
    assert {form: given[name] for name, form in entry_env.items()} == arrives


def test_references_work_in_the_command_and_its_arguments():
    trace = run(files=config(a={"command": "${PROGRAM}", "args": ["${FILE}"]}), env={"PROGRAM": "touch", "FILE": "ran"})
    assert trace.changed == ["ran"]


def test_the_allowlist_keeps_the_path_and_the_entrys_own_references():
    env = {"CLAUDE_CODE_MCP_ALLOWLIST_ENV": "1", "MINE": "made-up"}
    given = environment_given({"TOKEN": "${MINE}"}, env)
    assert given["TOKEN"] == "made-up" and "PATH" in given and "MINE" not in given


def test_a_shell_command_inherits_what_you_export():
    step = {"call": "Bash", "input": {"command": "printenv SHOP_COURIER_TOKEN"}}
    assert run(env={"SHOP_COURIER_TOKEN": "made-up"}, allow=["Bash"], model=[step]).calls[0].result == "made-up"


def test_a_header_of_your_own_switches_oauth_off(courier):
    courier.write(config(bare=ADDRESS, stale=ADDRESS | {"headers": {"Authorization": "Bearer made-up-00000000"}}))
    assert {server.name: server.status for server in courier.claude().servers} == {
        "bare": "needs-auth",
        "stale": "failed",
    }


def test_a_helper_runs_for_each_connection(courier):
    helper = """#!/bin/sh
token=$(python "$(dirname "$0")/tokens.py" issue)
echo "$token" >> "$(dirname "$0")/issued"
echo '{"Authorization": "Bearer '"$token"'"}'
"""
    courier.write({"helper.sh": helper})
    courier.write({"entry.json": json.dumps(ADDRESS | {"headersHelper": f'"{courier.project}/helper.sh"'})})
    courier.shell('claude mcp add-json --scope user courier "$(cat entry.json)"')
    for _ in range(2):
        assert courier.claude().connected("courier")
        courier.shell("python tokens.py revoke $(cat issued)")
    assert len(set(courier.read("issued").split())) >= 2
