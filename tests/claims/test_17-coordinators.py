"""What lesson 17 says and its cells do not assert."""

import pytest
from helpers import shared

from archlab.sandbox import Sandbox, delegate

pytestmark = pytest.mark.full

SESSION = """
from claude_agent_sdk import AgentDefinition, ClaudeAgentOptions, query
from course_model import MODEL
reader = AgentDefinition(description="Reads ledgers.", prompt="Quote the folio.", tools=["Read", "Write"])
async def session(prompt="Go.", **options):
    options = ClaudeAgentOptions(model=MODEL, agents={"reader": reader}, **options)
    return [message async for message in query(prompt=prompt, options=options)][-1].session_id
"""


def play(code, **script):
    with Sandbox(shared("model")) as box:
        done = box.python(SESSION + code, **script)
    assert done.exit_code == 0, done.stderr
    return done


READ = delegate("reader", "Read it.")


@pytest.mark.parametrize(
    ("tool", "options", "starts"),
    [("Task", "tools=['Task', 'Read']", True), ("Agent", "tools=['Read'], allowed_tools=['Agent']", False)],
)
def test_delegation_needs_the_tool_to_exist_under_either_name(tool, options, starts):
    done = play(f"await session({options})", model=[READ | {"call": tool}])
    assert any(request.agent for request in done.requests) == starts


def test_who_is_sent_each_part_of_a_definition():
    coordinator, subagent, _ = play("await session(tools=['Agent', 'Read'])", model=[READ]).requests
    assert "Reads ledgers." in coordinator.text and "Quote the folio." not in coordinator.text
    assert "Quote the folio." in str(subagent.body["system"])
    assert subagent.tools == ["Read"]


@pytest.mark.parametrize(("shape", "overlapped"), [([READ] * 2, False), ([{"calls": [READ] * 2}], True)])
def test_only_calls_in_one_reply_overlap(shape, overlapped):
    done = play("await session()", model=shape, agents={"*": [{"say": "Read.", "together": 2}]})
    assert [request.overlapped for request in done.requests if request.agent] == [overlapped] * 2


def test_forks_share_a_baseline_and_not_each_other():
    done = play(
        "base = await session('Baseline 71.')\n"
        "[base, *[await session(p, resume=base, fork_session=True) for p in ('Approach 72.', 'Approach 73.')]]"
    )
    last = done.requests[-1].text
    assert len(set(done.value)) == 3
    assert "Baseline 71." in last and "Approach 73." in last and "Approach 72." not in last


@pytest.mark.parametrize(("options", "requests"), [("", 3), ("max_retries=0", 1)])
def test_the_client_retries_twice_unless_told_not_to(options, requests):
    code = f"""
import anthropic
from course_model import MODEL
anthropic.Anthropic({options}).messages.create(model=MODEL, max_tokens=9, messages=[dict(role="user", content="Go.")])
"""
    with Sandbox(shared("model")) as box:
        assert len(box.python(code, model=[{"error": 529, "repeat": True}]).requests) == requests
