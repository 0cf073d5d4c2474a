"""What lesson 21 says and its cells do not assert."""

import json

import pytest
from helpers import shared

from archlab.sandbox import Sandbox, call

pytestmark = pytest.mark.full

SCHEMA = json.dumps({"type": "object", "properties": {"line": {"type": "integer"}}, "required": ["line"]})
REVIEW = f"claude -p Review. --output-format json --json-schema '{SCHEMA}'"


@pytest.mark.parametrize(
    ("step", "subtype"),
    [
        ({"error": 400, "say": "Bad request."}, "success"),
        (call("StructuredOutput", line="two"), "error_max_structured_output_retries"),
        (call("Bash", command="ls"), "error_max_turns"),
    ],
)
def test_a_failed_run_exits_with_1_whatever_its_subtype(step, subtype):
    with Sandbox() as box:
        done = box.shell(f"{REVIEW} --max-turns 7", model=[step | {"repeat": True}])
    envelope = json.loads(done.stdout)
    assert (done.exit_code, envelope["is_error"], envelope["subtype"]) == (1, True, subtype)
    assert "structured_output" not in envelope


def test_a_refused_call_leaves_the_run_a_success():
    with Sandbox() as box:
        done = box.shell(REVIEW, model=[call("Bash", command="touch a"), call("StructuredOutput", line=2)])
    envelope = json.loads(done.stdout)
    assert done.exit_code == 0 and envelope["structured_output"] == {"line": 2}
    assert [denial["tool_name"] for denial in envelope["permission_denials"]] == ["Bash"]


def test_the_schema_is_text_and_not_a_path():
    with Sandbox({"schema.json": SCHEMA}) as box:
        done = box.shell("claude -p Review. --json-schema schema.json")
    assert done.exit_code == 1 and "not valid JSON" in done.stderr


@pytest.mark.parametrize("flag", ["--tools", "--allowedTools"])
def test_a_list_of_tools_swallows_a_prompt_after_it(flag):
    with Sandbox() as box:
        assert not box.shell(f"claude -p {flag} Read Review.").requests
        assert box.shell(f"claude -p Review. {flag} Read").requests


@pytest.mark.parametrize(("flags", "has_server"), [([], True), (["--strict-mcp-config"], False)])
def test_a_list_of_tools_leaves_a_servers_tools_in_place(flags, has_server):
    with Sandbox(shared("stockroom")) as box:
        box.shell("claude mcp add -s user stock -- python stock.py")
        tools = box.claude(args=["--tools", "Read", *flags]).sent_to()[-1].tools
    assert "Read" in tools and "Write" not in tools
    assert any(name.startswith("mcp__stock__") for name in tools) == has_server


def test_an_approval_can_name_one_command():
    with Sandbox() as box:
        steps = [call("Bash", command="touch a"), call("Bash", command="cp a b")]
        box.shell("claude -p Review. --allowedTools 'Bash(touch *)'", model=steps)
        assert (box.read("a"), box.read("b")) == ("", None)


@pytest.mark.parametrize(("flags", "hook_runs"), [("", True), ("--bare", False)])
def test_an_untrusted_checkout_runs_hooks_but_approves_nothing(flags, hook_runs):
    hooks = {"SessionStart": [{"hooks": [{"type": "command", "command": "touch hooked"}]}]}
    settings = {"permissions": {"allow": ["Bash"]}, "hooks": hooks}
    with Sandbox({".claude/settings.json": json.dumps(settings)}) as box:
        done = box.shell(f"claude -p Review. {flags}", model=[call("Bash", command="touch ran")])
        assert "not been trusted" in done.stderr and box.read("ran") is None
        assert (box.read("hooked") is not None) == hook_runs
