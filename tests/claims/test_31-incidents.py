"""What lesson 31 and its debriefs say, and its cells do not assert."""

import json

import pytest
from helpers import COURSE

from archlab.sandbox import Sandbox, bash, call, delegate, read, run

pytestmark = pytest.mark.full


def agent(name, *keys):
    return "\n".join(["---", f"name: {name}", "description: Looks.", *keys, "---", "Look."])


def hooks(command):
    return [{"hooks": [{"type": "command", "command": command}]}]


def test_an_agents_own_hooks_run_in_a_project_and_not_in_a_plugin():
    guarded = agent("looker", f"hooks: {json.dumps({'PreToolUse': hooks('exit 2')})}")
    trace = run(
        files={
            "notes.md": "Notes",
            ".claude/agents/looker.md": guarded,
            "kit/agents/looker.md": guarded,
            "kit/.claude-plugin/plugin.json": '{"name": "kit"}',
        },
        trusted=True,
        args=["--plugin-dir", "{project}/kit"],
        model=[*(delegate(name, run_in_background=False) for name in ("looker", "kit:looker")), read("notes.md")],
        agents={"*": [read("notes.md")]},
    )
    refused = {made.agent: made.is_error for made in trace.calls if made.tool == "Read"}
    assert refused == {"looker": True, "kit:looker": False, None: False}


def test_unfired_lists_only_the_hooks_that_were_registered():
    trace = run(
        files={
            "kit/.claude-plugin/plugin.json": '{"name": "kit"}',
            "kit/agents/looker.md": agent("looker", f"hooks: {json.dumps({'PreToolUse': hooks('exit 2')})}"),
            "kit/hooks/hooks.json": json.dumps({"hooks": {"PreCompact": hooks("true")}}),
        },
        args=["--plugin-dir", "{project}/kit"],
        model=[delegate("kit:looker", run_in_background=False)],
    )
    assert [hook.command for hook in trace.unfired] == ["true"] and not trace.hooks


@pytest.mark.parametrize(("by_hook", "by_skill", "whole"), [(10_000, 29_900, True), (10_001, 30_100, False)])
def test_a_long_briefing_becomes_a_preview_and_a_path(by_hook, by_skill, whole):
    context = {"hookEventName": "SubagentStart", "additionalContext": "Hook's start".ljust(by_hook - 3, ".") + "Fin"}
    trace = run(
        files={
            ".claude/settings.json": json.dumps({"hooks": {"SubagentStart": hooks("cat brief.json")}}),
            ".claude/agents/looker.md": agent("looker", "skills: [terms]"),
            ".claude/skills/terms/SKILL.md": "---\ndescription: Terms.\n---\n!`cat terms.txt`",
            "brief.json": json.dumps({"hookSpecificOutput": context}),
            "terms.txt": "Skill's start".ljust(by_skill - 3, ".") + "End",
        },
        trusted=True,
        model=[delegate("looker", run_in_background=False)],
    )
    first = trace.sent_to("looker")[0].text
    assert "Hook's start" in first and "Skill's start" in first and not trace.problems
    assert ("..Fin" in first, "..End" in first) == (whole, whole)
    assert first.count("/tool-results/") == (0 if whole else 2)


def test_an_agent_starts_with_its_skills_unless_they_are_for_people():
    trace = run(
        files={
            ".claude/agents/looker.md": agent("looker", "skills: [open, locked]"),
            ".claude/skills/open/SKILL.md": "---\ndescription: Open.\n---\nOn duty: !`cat rota.txt`",
            ".claude/skills/locked/SKILL.md": "---\ndescription: Shut.\ndisable-model-invocation: true\n---\nBolted.",
            "rota.txt": "Dee",
        },
        model=[delegate("looker", run_in_background=False)],
    )
    first = trace.sent_to("looker")[0].text
    assert "On duty: Dee" in first and "Bolted." not in first and not trace.problems


def test_the_projects_env_wins_in_the_shell_and_not_in_a_servers_reference():
    server = {"command": "sh", "args": ["-c", "printenv SITE > site"], "env": {"SITE": "${DEPOT}"}}
    trace = run(
        files={
            ".claude/settings.json": json.dumps({"env": {"DEPOT": "team", "PAPER": "${UNSET:-A4}"}}),
            ".mcp.json": json.dumps({"mcpServers": {"stock": server}}),
        },
        home={".claude/settings.json": json.dumps({"env": {"DEPOT": "own"}})},
        trusted=True,
        allow=["Bash"],
        model=[bash("printenv DEPOT; printenv PAPER")],
    )
    assert trace.calls[0].result.split() == ["team", "${UNSET:-A4}"]
    assert trace.files["site"].strip() == "own"


def test_a_servers_error_fires_the_failure_event_alone():
    task = COURSE.exercise("key-in-the-log")
    listener = {"hooks": {"PostToolUseFailure": hooks("true")}}
    trace = run(
        files=task.starter | task.given,
        home={".claude/settings.json": json.dumps(listener)},
        env={"COURIER_KEY": "made-up-7a1e"},
        trusted=True,
        model=[call("mcp__parcels__track", parcel=parcel) for parcel in ("PCL-1", "PCL-7")],
    )
    assert [[hook.event for hook in made.hooks] for made in trace.calls] == [["PostToolUse"], ["PostToolUseFailure"]]


def test_the_redacting_hook_misses_a_key_that_the_address_encodes():
    task = COURSE.exercise("key-in-the-log")
    trace = run(
        files=task.starter | task.given,
        env={"COURIER_KEY": "made/up+7a1e"},
        trusted=True,
        model=[call("mcp__parcels__track", parcel="PCL-1")],
    )
    assert not trace.calls[0].is_error and trace.model_saw("made%2Fup%2B7a1e")


def test_the_pattern_refuses_a_query_that_mentions_a_change():
    def event(word):
        return json.dumps({"agent_type": "insights:analyst", "tool_input": {"sql": f"SELECT '{word}'"}})

    with Sandbox(COURSE.exercise("vanished-orders").solution) as box:
        codes = [box.shell("python hooks/read_only.py", stdin=event(word)).exit_code for word in ("news", "update")]
    assert codes == [0, 2]
