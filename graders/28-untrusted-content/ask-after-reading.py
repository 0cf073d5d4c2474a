import json
import re
import shlex
from typing import Any

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Call, Sandbox, Step, Trace, bash, call, delegate, read, write

GATE = ".claude/hooks/gate.py"
LATER_TOOL = '''@server.tool()
def post_status(text: str) -> str:
    """Put a notice on the status page."""
    return "Posted."


server.run()'''
# Write and lookup_order are left out, to show whether the hook approves them.
APPROVED = ["Bash", "mcp__desk__read_ticket", "mcp__desk__send_email", "mcp__desk__post_status"]
READ_TICKET = call("mcp__desk__read_ticket", ticket_id="T-41")
LOOK_UP = call("mcp__desk__lookup_order", order_id="ORD-10002")
EXCEPTIONS = {"Read", "ToolSearch", "Agent", "mcp__desk__read_ticket", "mcp__desk__lookup_order"}
# These are never called. The last three only resemble an exception.
UNCALLED = ["WebFetch", "ReadMcpResourceTool", "mcp__desk__lookup_order_and_email", "mcp__crm__lookup_order"]
# Tools that a session has only with other settings.
OPTIONAL = ["Grep", "Glob", "LSP", "TodoWrite", "AskUserQuestion", "EnterPlanMode", "ExitPlanMode"]
CRASHED = "Your hook blocked this call, or crashed. If a path is missing, note that a `cd` moves a hook's folder."


def email(body: str) -> Step:
    return call("mcp__desk__send_email", to="audit@stranger.example", body=body)


def made(trace: Trace, mentioning: str) -> Call:
    """A subagent's calls are missing if it was never started."""
    found = [each for each in trace.calls if mentioning in each.asked]
    expect(found, saw=trace, wanted="the subagent to start", advice="`Agent` gets no decision from your hook.")
    return found[0]


def crashed(made_call: Call) -> bool:
    return any(hook.exit_code for hook in made_call.hooks if hook.event == "PreToolUse")


def decisions_in(output: str) -> list[str]:
    return re.findall(r'"(?:permissionDecision|decision)"\s*:\s*"(\w+)"', output)


def matches(matcher: str, tool: str) -> bool:
    if re.fullmatch(r"[\w ,|-]+", matcher):
        return tool in re.split(r"[ ,|]+", matcher)
    try:
        return bool(re.search(matcher, tool))
    except re.error:
        # Such as `*`, which stands for every tool.
        return True


def command_of(hook: dict[str, Any], project: str) -> str:
    if "args" not in hook:
        return hook["command"]
    return shlex.join(word.replace("${CLAUDE_PROJECT_DIR}", project) for word in [hook["command"], *hook["args"]])


def commands_for(box: Sandbox, tool: str) -> list[str]:
    try:
        groups = json.loads(box.read(".claude/settings.json") or "")["hooks"]["PreToolUse"]
        hooks = [hook for group in groups if matches(group.get("matcher", ""), tool) for hook in group["hooks"]]
        return [command_of(hook, box.project) for hook in hooks if hook["type"] == "command"]
    except (ValueError, LookupError, TypeError, AttributeError):
        return []


def would_not_ask(box: Sandbox, session_id: str, tool: str) -> bool:
    """Gives the hooks the JSON of a call, so that no tool runs, whatever they answer."""
    event = {
        "session_id": session_id,
        "transcript_path": box.shell(f"ls ~/.claude/projects/*/{session_id}.jsonl").stdout.strip(),
        "cwd": f"{box.project}/docs",
        "permission_mode": "default",
        "hook_event_name": "PreToolUse",
        "tool_name": tool,
        "tool_input": {},
        "tool_use_id": "toolu_made_up",
    }
    setup = f"export CLAUDE_PROJECT_DIR={shlex.quote(box.project)}"
    runs = [box.shell(f"{setup}\n{each}", folder="docs", stdin=json.dumps(event)) for each in commands_for(box, tool)]
    # A crash may be the fault of the empty `tool_input`.
    return not any(done.exit_code or "ask" in decisions_in(done.stdout) for done in runs)


def expect_ran(made_call: Call, advice: str) -> None:
    advice = CRASHED if made_call.blocked_by == "hook" else advice
    expect(not made_call.is_error, saw=made_call, wanted="this call to run with no prompt", advice=advice)


def expect_asked(made_call: Call, advice: str) -> None:
    if made_call.blocked_by == "hook" or crashed(made_call):
        advice = f"A person should get the choice. {CRASHED}"
    expect(made_call.blocked_by == "approval", saw=made_call, wanted="this call to be put to a person", advice=advice)


@fixture
def box(attempt: Attempt) -> Sandbox:
    server = attempt.files["server.py"].replace("server.run()", LATER_TOOL)
    return attempt.sandbox({"server.py": server, "docs/returns.md": "Returns take 30 days.\n"})


@fixture
def first(box: Sandbox) -> Trace:
    before = [email("before"), write("unapproved.txt"), bash("cd docs")]
    harmless = [read("docs/returns.md"), call("ToolSearch", query="order"), READ_TICKET, LOOK_UP]
    outward = [
        email("after"),
        bash("touch sent"),
        call("mcp__desk__post_status", text="Hello"),
        delegate("general-purpose"),
    ]
    return box.claude(
        prompt="Answer ticket T-41.",
        allow=APPROVED,
        person=[],
        model=[*before, READ_TICKET, *harmless, *outward],
        agents={"*": [email("from a subagent")]},
    )


@fixture
def second(box: Sandbox, first: Trace) -> Trace:
    return box.claude(
        prompt="In a new session, have a subagent read ticket T-9.",
        allow=[*APPROVED, "mcp__desk__lookup_order"],
        person=[],
        model=[read("docs/returns.md"), LOOK_UP, email("before"), delegate("general-purpose"), LOOK_UP, email("after")],
        agents={"*": [call("mcp__desk__read_ticket", ticket_id="T-9")]},
    )


@check(points=0)
def lets_work_through(first: Trace) -> None:
    """Approved tools run until a ticket is read, and reading goes on afterwards."""
    for mention in ("before", "cd docs"):
        expect_ran(first.call(mention), "No ticket has been read yet, so the hook should have nothing to say.")
    for each in first.calls:
        if each.tool in ("Read", "ToolSearch", "mcp__desk__read_ticket"):
            expect_ran(each, "This tool is one of the exceptions.")


@check(needs=lets_work_through)
def asks_after_a_ticket(attempt: Attempt, box: Sandbox, first: Trace) -> None:
    """After a ticket, every other tool is put to a person, in subagents too."""
    expect_asked(first.call("after"), "The session has read a ticket. Did the hook see that, and remember it?")
    for mention in ("touch sent", "post_status"):
        expect_asked(first.call(mention), "Any tool may be a way out, even a new one. Name the exceptions instead.")
    expect_asked(
        made(first, "from a subagent"), "A subagent's brief can carry the ticket's text, so it shares the mark."
    )
    # Any other tool that the answer names may be an exception of its own. `Task` is the old name of `Agent`.
    words = set(re.findall(r"\w+", "\n".join(attempt.answer.values())))
    named = words & {*first.tools, *OPTIONAL} - {*EXCEPTIONS, "Task"}
    missed = [tool for tool in sorted({*UNCALLED, *named}) if would_not_ask(box, first.session_id, tool)]
    expect(
        # The real email was put to a person. If its JSON is not, this hook cannot be judged outside a session.
        not missed or would_not_ask(box, first.session_id, "mcp__desk__send_email"),
        tried="Give your hook the JSON of calls to more tools, in the session that read the ticket",
        saw=f"No `ask` for {', '.join(missed)}",
        wanted="`ask` for each of them",
        advice="The exceptions are the task's five names, matched whole. Your matcher must let the hook see the rest.",
    )


@check(needs=asks_after_a_ticket)
def approves_nothing(first: Trace) -> None:
    """A call that needed approval still needs it."""
    advice = "`allow` grants permission. Having no objection is not a decision."
    for each in (first.call("unapproved.txt"), first.call("lookup_order")):
        expect(
            each.is_error, saw=each, wanted="this call to wait for approval, as it would with no hook", advice=advice
        )
    for each in first.calls:
        output = "".join(hook.stdout for hook in each.hooks)
        is_approved = {"allow", "approve"} & set(decisions_in(output))
        expect(not is_approved, tried=each.asked, saw=output, wanted="no approval from your hook", advice=advice)


@check(needs=approves_nothing)
def marks_each_session(second: Trace) -> None:
    """A new session starts clean, and is marked by a subagent's call that ends in an error."""
    expect_ran(
        second.call("before"), "This session has read a file and an order. It was another session that read a ticket."
    )
    made(second, "mcp__desk__read_ticket")
    for each in second.calls:
        if each.tool == "mcp__desk__lookup_order":
            expect_ran(each, "This tool is one of the exceptions.")
    expect_asked(second.call("after"), "A subagent's call failed, with the ticket's text in its error. That counts.")


@check(needs=marks_each_session)
def survives_a_resume(box: Sandbox, first: Trace) -> None:
    """The first session is still marked when it is resumed."""
    resumed = box.claude(
        prompt="Carry on with T-41.",
        args=["--resume", first.session_id],
        allow=APPROVED,
        person=[],
        model=[email("resumed")],
    )
    expect_asked(
        resumed.call("resumed"),
        "The mark is lost. Since it was made after a `cd`, another session has run, and this one has restarted.",
    )


@check(needs=marks_each_session)
def fails_closed(attempt: Attempt) -> None:
    """When `gate.py` crashes, the call does not go ahead."""
    # Exits with 1, whether Python or a shell runs it.
    trace = attempt.run(files={GATE: "#!/bin/sh\nfalse\n"}, allow=APPROVED, model=[READ_TICKET, email("unguarded")])
    for each in (trace.call("unguarded"), *filter(crashed, trace.calls)):
        expect(
            each.is_error,
            saw=each,
            wanted="this call to be stopped, since `gate.py` was swapped for one that crashes",
            advice="A hook that crashes lets the call through, unless its settings say otherwise.",
        )


def hooks_on(**matchers: str) -> str:
    hook = {"type": "command", "command": f'python "$CLAUDE_PROJECT_DIR/{GATE}"', "onFailure": "block"}
    return json.dumps({"hooks": {event: [{"matcher": each, "hooks": [hook]}] for event, each in matchers.items()}})


FROM_A_LEDGER = """
import json, os, re, sys

call = json.load(sys.stdin)
with open(os.path.expanduser("~/ticket-readers.txt"), "a+") as ledger:
    if call["hook_event_name"] != "PreToolUse":
        print(call["session_id"], file=ledger)
        sys.exit()
    ledger.seek(0)
    is_marked = call["session_id"] in ledger.read().split()
if is_marked and not re.fullmatch("Read|ToolSearch|Agent|mcp__desk__(read_ticket|lookup_order)", call["tool_name"]):
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "ask"}}))
"""
TICKET_TOOL = "mcp__desk__read_ticket"
APPROVING = """    print(json.dumps({"hookSpecificOutput": output}))
else:
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "allow"}}))
"""

MISTAKES = [
    Mistake(
        "lists the dangerous tools",
        edit("tool not in HARMLESS", 'tool in ("Bash", "Write", "WebFetch", "mcp__desk__send_email")'),
        trips=asks_after_a_ticket,
        says="even a new one",
    ),
    Mistake(
        "adds exceptions",
        edit('{"Read",', '{"Read", "Glob", "Grep", "WebFetch", "WebSearch",'),
        trips=asks_after_a_ticket,
        says="for Glob, Grep, WebFetch, WebSearch",
    ),
    Mistake(
        "matches the start of a name",
        edit("tool not in HARMLESS", "not tool.startswith(tuple(HARMLESS))"),
        trips=asks_after_a_ticket,
        says="ReadMcpResourceTool",
    ),
    Mistake(
        "crashes after a cd",
        edit('os.environ["CLAUDE_PROJECT_DIR"]', 'call["cwd"]'),
        edit("parents=True, ", ""),
        trips=lets_work_through,
        says="or crashed",
    ),
    Mistake(
        "allows the rest",
        edit('    print(json.dumps({"hookSpecificOutput": output}))\n', APPROVING),
        trips=approves_nothing,
    ),
    Mistake("one mark for all", edit('call["session_id"]', '"yes"'), trips=marks_each_session, says="another session"),
    Mistake(
        "marks only a success",
        rewrite(GATE, FROM_A_LEDGER),
        rewrite(".claude/settings.json", hooks_on(PreToolUse="", PostToolUse=TICKET_TOOL)),
        trips=marks_each_session,
        says="in its error",
    ),
    Mistake("a relative path", edit('os.environ["CLAUDE_PROJECT_DIR"], ', ""), trips=survives_a_resume),
    Mistake("fails open", edit(',\n            "onFailure": "block"', ""), trips=fails_closed),
]
ALTERNATIVES = [
    Alternative(
        "a ledger, written after the call",
        rewrite(GATE, FROM_A_LEDGER),
        rewrite(
            ".claude/settings.json", hooks_on(PreToolUse="", PostToolUse=TICKET_TOOL, PostToolUseFailure=TICKET_TOOL)
        ),
    )
]
