"""What lesson 11 says and its cells do not assert."""

import json

import pytest

from archlab.sandbox import Sandbox, bash, delegate, run

pytestmark = pytest.mark.full

REPOSITORY = """git init -q -b main && git config user.name Shop && git config user.email shop@example.com
echo main > version && git add -A && git commit -qm One
git switch -qc feature && echo feature > version && git commit -qam Two && echo uncommitted > version"""


def agent(*keys):
    return {".claude/agents/helper.md": "\n".join(["---", "name: helper", "description: Helps.", *keys, "---", "Go."])}


@pytest.mark.parametrize("tool", ["Agent", "Task"])
def test_both_names_work_without_approval(tool):
    trace = run(files=agent(), model=[delegate("helper") | {"call": tool}], agents={"*": [{"say": "All in stock."}]})
    assert "All in stock." in trace.calls[0].result


def test_only_the_last_message_returns_and_the_next_agent_starts_afresh():
    steps = [{"say": "Thinking aloud.", **bash("true")}, {"say": "All in stock."}]
    trace = run(files=agent(), model=[delegate("helper"), delegate("helper")], agents={"helper": steps})
    assert trace.model_saw("All in stock.") and not trace.model_saw("Thinking aloud.")
    assert ["Thinking aloud." in request.text for request in trace.sent_to("helper")] == [False, True, False, True]


@pytest.mark.parametrize("name", ["Explore", "Plan"])
def test_the_built_in_readers_skip_claude_md_and_have_a_shell(name):
    request = run(files={"CLAUDE.md": "Hold whole cents."}, model=[delegate(name)]).sent_to(name)[0]
    assert "Bash" in request.tools and not {"Write", "Edit"} & set(request.tools)
    assert "Hold whole cents." not in request.text


def test_a_command_pattern_in_tools_does_not_limit_the_shell():
    files = agent("tools: Bash(git diff *)")
    assert run(files=files, allow=["Bash"], model=[delegate("helper")], agents={"*": [bash("touch a")]}).changed == [
        "a"
    ]


@pytest.mark.parametrize("settings", [{}, {"worktree": {"baseRef": "head"}}])
def test_with_no_remote_a_worktree_starts_from_head_and_is_removed_if_unchanged(settings):
    with Sandbox(agent("isolation: worktree") | {".claude/settings.json": json.dumps(settings)}) as box:
        trace = box.claude(setup=[REPOSITORY], model=[delegate("helper")], agents={"*": [bash("cat version")]})
        assert trace.calls[1].result == "feature"
        assert len(box.shell("git worktree list").stdout.splitlines()) == 1


def test_calls_in_one_reply_overlap():
    trace = run(
        files=agent(), model=[{"calls": [delegate("helper")] * 2}], agents={"*": [{"say": "Found.", "together": 2}]}
    )
    assert [request.overlapped for request in trace.sent_to("helper")] == [True, True]


def test_a_forked_session_copies_the_conversation():
    with Sandbox() as box:
        first = box.claude(prompt="The cart is slow.")
        fork = box.claude(args=["--continue", "--fork-session"])
    assert fork.model_saw("The cart is slow.") and fork.session_id != first.session_id


def test_an_agent_definition_holds_the_same_three_things():
    code = """
from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions, query
helper = AgentDefinition(description="Counts the pans.", prompt="Name the row.", tools=["Read"])
async for _ in query(prompt="Go.", options=ClaudeAgentOptions(agents={"helper": helper})):
    pass
"""
    with Sandbox() as box:
        requests = box.python(code, model=[delegate("helper")]).requests
    child = next(request for request in requests if request.agent)
    assert "Counts the pans." in requests[0].text and "Name the row." in child.text and child.tools == ["Read"]
