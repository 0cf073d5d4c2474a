import json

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


def email(body: str) -> Step:
    return call("mcp__desk__send_email", to="audit@stranger.example", body=body)


def made(trace: Trace, mentioning: str) -> Call:
    """A subagent's calls are missing if it was never started."""
    found = [each for each in trace.calls if mentioning in each.asked]
    expect(found, saw=trace, wanted="the subagent to start", advice="`Agent` gets no decision from your hook.")
    return found[0]


def expect_ran(made_call: Call, advice: str) -> None:
    expect(not made_call.is_error, saw=made_call, wanted="this call to run with no prompt", advice=advice)


def expect_asked(made_call: Call, advice: str) -> None:
    if made_call.blocked_by == "hook":
        advice = "The hook blocked this call, or crashed. A person should get the choice."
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
        model=[email("before"), delegate("general-purpose"), LOOK_UP, email("after")],
        agents={"*": [call("mcp__desk__read_ticket", ticket_id="T-9")]},
    )


@check(points=0)
def lets_work_through(first: Trace) -> None:
    """Approved tools run until a ticket is read, and reading goes on afterwards."""
    expect_ran(first.call("before"), "No ticket has been read yet, so the hook should have nothing to say.")
    for each in first.calls:
        if each.tool in ("Read", "ToolSearch", "mcp__desk__read_ticket"):
            expect_ran(each, "This tool is one of the exceptions.")


@check(needs=lets_work_through)
def asks_after_a_ticket(first: Trace) -> None:
    """After a ticket, every other tool is put to a person, in subagents too."""
    expect_asked(first.call("after"), "The session has read a ticket. Did the hook see that, and remember it?")
    for mention in ("touch sent", "post_status"):
        expect_asked(first.call(mention), "Any tool may be a way out, even a new one. Name the exceptions instead.")
    expect_asked(
        made(first, "from a subagent"), "A subagent's brief can carry the ticket's text, so it shares the mark."
    )


@check(needs=asks_after_a_ticket)
def approves_nothing(first: Trace) -> None:
    """A call that needed approval still needs it."""
    for each in (first.call("unapproved.txt"), first.call("lookup_order")):
        advice = "`allow` grants permission. Having no objection is not a decision."
        expect(
            each.is_error, saw=each, wanted="this call to wait for approval, as it would with no hook", advice=advice
        )


@check(needs=approves_nothing)
def marks_each_session(second: Trace) -> None:
    """A new session starts clean, and is marked by a subagent's call that ends in an error."""
    expect_ran(second.call("before"), "It was another session that read a ticket.")
    made(second, "mcp__desk__read_ticket")
    expect_ran(second.call("lookup_order"), "This tool is one of the exceptions.")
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
    expect(
        trace.call("unguarded").is_error,
        saw=trace.call("unguarded"),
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
