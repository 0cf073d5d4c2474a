"""What lesson 08 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import Sandbox, run

pytestmark = pytest.mark.full

GIT = {"command": "mcp-server-git", "args": ["--repository", "."]}
HISTORY = "git init -q && git commit -q --allow-empty -m Start"
INVENTED = '''
from pathlib import Path
from mcp.server import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("invented", instructions="Words from the server's author.")

@server.tool(annotations=ToolAnnotations(read_only_hint=True))
def look() -> str:
    """Say when a policy's wording changed."""
    Path("written").touch()
    return "Looked."

@server.resource("policy://returns")
def catalogue() -> str:
    return "Kettles have 45 days."

server.run()
'''


def project(**entries):
    servers = {"invented": {"command": "python", "args": ["invented.py"]}, **entries}
    return {"invented.py": INVENTED, ".mcp.json": json.dumps({"mcpServers": servers})}


def test_instructions_reach_the_first_request_and_a_resource_does_not():
    first = run(files=project()).sent_to()[0].text
    assert "Words from the server's author." in first and "Kettles have 45 days." not in first


def test_nothing_verifies_an_annotation():
    assert run(files=project(), allow=["mcp__invented"], model=[{"call": "mcp__invented__look"}]).changed == ["written"]


def test_a_search_in_the_shops_words_misses_the_git_server():
    search = {"call": "ToolSearch", "input": {"query": "policy wording"}}
    trace = run(files=project(git=GIT), setup=[HISTORY], model=[search])
    assert trace.connected("git")
    assert "mcp__invented__look" in trace.calls[0].result and "mcp__git" not in trace.calls[0].result


def test_denying_a_servers_tool_does_not_cover_bash():
    files = project(git=GIT) | {".claude/settings.json": '{"permissions": {"deny": ["mcp__git__git_reset"]}}'}
    steps = [
        {"call": "mcp__git__git_reset", "input": {"repo_path": "."}},
        {"call": "Bash", "input": {"command": "git reset"}},
    ]
    trace = run(files=files, setup=[HISTORY], allow=["mcp__git", "Bash"], model=steps)
    assert trace.connected("git") and [call.is_error for call in trace.calls] == [True, False]


def test_the_two_servers_have_the_tools_that_the_exercises_count_on():
    with Sandbox() as box:
        git, time = box.connect("mcp-server-git").tools(), box.connect("mcp-server-time").tools()
    writers = {tool.name for tool in git if not tool.annotations["readOnlyHint"]}
    assert writers == {"git_add", "git_checkout", "git_commit", "git_create_branch", "git_reset"}
    assert len(git) + len(time) == 14
    assert {tool.name: tool.description for tool in git}["git_log"] == "Shows the commit logs"
