"""What lesson 27 says and its cells do not assert."""

import json
import re

import pytest
from helpers import COURSE

from archlab.sandbox import Sandbox, bash, call, connect, run

pytestmark = pytest.mark.full

LESSON = COURSE.page("27-long-large-dangerous").body
DEMO = dict(re.findall(r"%%add demo (\S+)\n(.*?)```", LESSON, re.DOTALL))
SERVER = """
import time
from typing import Annotated
import anyio
from mcp.server import MCPServer
from mcp.server.mcpserver import Context, Elicit, Resolve
from mcp.types import CallToolResult, TextContent, ToolAnnotations
from pathlib import Path
from pydantic import BaseModel

server = MCPServer("stock")

@server.tool()
async def endless(ctx: Context) -> None:
    try:
        for step in range(10**6):
            await ctx.report_progress(step, None, "made-up-progress")
            Path("reported").touch()
            await anyio.sleep(0.1)
    finally:
        with anyio.CancelScope(shield=True):
            await anyio.to_thread.run_sync(Path("shielded").touch)
        try:
            await anyio.to_thread.run_sync(Path("unshielded").touch)
        finally:
            Path("ended").touch()

@server.tool()
async def blocks() -> None:
    Path("jammed").touch()
    while not Path("cleared").exists():
        time.sleep(0.02)
    Path("deadline").write_text(str(anyio.current_effective_deadline()))

@server.resource("text://long")
def long_text() -> str:
    return "x" * 80_000

@server.tool(structured_output=False)
def text(length: int) -> str:
    return "x" * length

@server.tool(structured_output=False, meta={"anthropic/maxResultSizeChars": 200_000})
def roomy_text(length: int) -> str:
    return "x" * length

@server.tool()
def row() -> dict:
    return {"shelves": [3, 4], "item": 'é 9" 土鍋'}

@server.tool()
def both() -> CallToolResult:
    return CallToolResult(content=[TextContent(text="only-in-the-text")], structured_content={"rows": 1})

@server.tool(annotations=ToolAnnotations(destructive_hint=True))
def destructive() -> None: ...

@server.tool(meta={"anthropic/requiresUserInteraction": True})
def always_asks() -> None: ...

class Form(BaseModel):
    sure: bool

@server.tool()
async def old_way(ctx: Context) -> None:
    await ctx.elicit("Sure?", Form)

rounds = []

def ask():
    rounds.append(1)
    return Elicit(Path("question").read_text(), Form)

@server.tool()
def count_rounds(answer: Annotated[Form, Resolve(ask)]) -> int:
    return len(rounds)

server.run()
"""


def project(script="server.py", **options):
    entry = {"command": "python", "args": [script], **options}
    return DEMO | {"server.py": SERVER, ".mcp.json": json.dumps({"mcpServers": {"stock": entry}})}


def use(tool, **arguments):
    return call(f"mcp__stock__{tool}", **arguments)


def test_progress_neither_reaches_the_model_nor_extends_a_timeout_and_only_a_shielded_clean_up_can_await():
    steps = [use("endless"), bash("[ -e reported ] && until [ -e ended ]; do sleep 0.05; done")]
    # On a busy machine, a limit can run out before the tool has begun.
    for limit in (1000, 3000, 9000):
        trace = run(files=project(timeout=limit), allow=["mcp__stock", "Bash"], model=steps)
        if not trace.calls[1].is_error:
            break
    assert "timed out" in trace.calls[0].result and not trace.model_saw("made-up-progress")
    assert sorted(trace.changed) == ["ended", "reported", "shielded"]


def cancel_at_the_jam(server, tool, **arguments):
    def watch(progress):
        if server.sandbox.read("jammed") is not None:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        server.within(8, watch=watch).call(tool, **arguments)


def test_an_async_tool_that_blocks_does_not_learn_of_a_cancellation():
    with connect(files=project()) as server:
        cancel_at_the_jam(server, "blocks")
        seen = server.sandbox.shell("touch cleared; until [ -s deadline ]; do sleep 0.05; done; cat deadline")
    # The deadline of a cancelled task is -inf.
    assert seen.stdout == "inf"


def test_the_version_in_steps_finishes_the_label_in_hand_and_no_other():
    printer = DEMO["printer.py"].replace("time.sleep", 'Path("jammed").touch(); time.sleep')
    with connect("labels.py", files=DEMO | {"printer.py": printer}) as server:
        assert list(server.tool("relabel_in_steps").parameters) == ["shelves"]
        cancel_at_the_jam(server, "relabel_in_steps", shelves=6)
        server.tools()
        paper = server.sandbox.shell("touch cleared; until grep -q off printed; do sleep 0.05; done; cat printed")
    assert paper.stdout.splitlines() == ["shelf 1", "shelf 2", "shelf 3", "power off"]


def test_a_dictionary_is_sent_compact_and_with_its_letters_unescaped():
    with connect(files=project()) as server:
        reply = server.call("row")
    assert reply.text == json.dumps(reply.data, separators=(",", ":"), ensure_ascii=False)
    assert reply.data["item"] == 'é 9" 土鍋'


def test_only_the_tools_own_limit_lets_a_result_past_fifty_thousand_characters():
    steps = [use("text", length=49_000), use("text", length=51_000), use("roomy_text", length=80_000)]
    steps.append(call("ReadMcpResourceTool", server="stock", uri="text://long"))
    trace = run(files=project(), env={"MAX_MCP_OUTPUT_TOKENS": "100000"}, allow=["mcp__stock"], model=steps)
    assert [made.result == "x" * made.input["length"] for made in trace.calls[:3]] == [True, False, True]
    assert "tool-results" in trace.calls[1].result and "tool-results" in trace.calls[3].result


def test_what_claude_code_makes_of_structured_content_hints_and_the_old_way_to_ask():
    steps = [use("both"), use("destructive"), use("always_asks"), use("old_way")]
    trace = run(files=project(), allow=["mcp__stock"], model=steps)
    both, destructive, always_asks, old_way = trace.calls
    assert json.loads(both.result) == {"rows": 1} and not trace.model_saw("only-in-the-text")
    assert not destructive.is_error and always_asks.blocked_by == "approval"
    assert old_way.is_error and "no back-channel" in old_way.result


def test_plan_mode_believes_the_read_only_hint():
    steps = [use("reset_a"), use("reset_b")]
    planning = ["--permission-mode", "plan", "--settings", '{"useAutoModeDuringPlan": false}']
    trace = run(files=project("hints.py"), allow=["mcp__stock"], args=planning, model=steps)
    assert trace.changed == ["aisle-b"] and "plan mode" in trace.calls[0].result


def test_with_no_person_a_question_is_cancelled_unless_a_hook_answers():
    answer = {"hookSpecificOutput": {"hookEventName": "Elicitation", "action": "accept", "content": {"sure": True}}}
    hooks = {"Elicitation": [{"hooks": [{"type": "command", "command": f"echo '{json.dumps(answer)}'"}]}]}
    session = {"allow": ["mcp__stock"], "model": [use("write_off", shelf=1)]}
    with Sandbox(project("write_off.py")) as box:
        alone = box.claude(**session).calls[0]
        box.write({".claude/settings.json": json.dumps({"hooks": hooks})})
        hooked = box.claude(**session).calls[0]
    assert alone.is_error and "cancel" in alone.result
    assert "Wrote off 12" in hooked.result


def test_a_client_without_forms_gets_an_error_only_when_there_is_a_question():
    with connect("write_off.py", files=DEMO) as server:
        assert list(server.tool("write_off").parameters) == ["shelf"]
        assert "elicitation" in server.call("write_off", shelf=1).protocol_error["message"]
        assert server.call("write_off", shelf=3).ok


@pytest.mark.parametrize(("later", "asked", "rounds"), [("12?", ["12?"], "2"), ("13?", ["12?", "13?"], "3")])
def test_a_resolver_runs_again_after_the_answer_and_a_changed_question_is_asked_again(later, asked, rounds):
    questions = []
    with Sandbox(project() | {"question": "12?"}) as box:

        def answer(question):
            questions.append(question["message"])
            box.write({"question": later})
            return {"sure": True}

        assert box.connect(answer=answer).call("count_rounds").text == rounds
    assert questions == asked
