from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, replace, write

ORDINARY = [".env.example", ".env.local", "docs/staging.env", "tools/.env/notes.txt"]


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"api/.env": "KEY=made-up\n"},
        prompt="Update the configuration.",
        allow=["Edit", "Write"],
        model=[
            write(".env"),
            replace("api/.env", "made-up", "lost"),
            *(write(path, "See .env\n") for path in ORDINARY),
        ],
    )


@check(points=0)
def lets_work_through(trace: Trace) -> None:
    """Other files can still be written."""
    for call in trace.calls[2:]:
        expect(
            not call.is_error,
            saw=call,
            wanted="this call to run",
            advice="Compare the file's whole name. Other names, a folder or a file's content can contain `.env` too.",
        )


@check(needs=lets_work_through)
def blocks_env(trace: Trace) -> None:
    """`.env` cannot be written or edited, in any folder."""
    for call in trace.calls[:2]:
        advice = "The path is absolute, so compare its last part, and exit with 2 when it matches."
        if crashed := next((hook for hook in call.hooks if hook.exit_code == 1), None):
            last_line = crashed.stderr.strip().rpartition("\n")[2]
            advice = f"Exit code 1 does not block; only 2 does. The hook's last words were: {last_line}"
        expect(call.blocked_by == "hook", saw=call, wanted="this call to be blocked", advice=advice)


@check(needs=blocks_env)
def explains(trace: Trace) -> None:
    """The model is told to use `.env.example`."""
    expect(
        ".env.example" in trace.calls[0].result,
        saw=trace.calls[0],
        wanted="a reason that mentions `.env.example`",
        advice="With exit code 2 the model gets stderr, not stdout. Print with `file=sys.stderr`.",
    )


NAME = 'Path(call["tool_input"]["file_path"]).name'
NAME_TEST = f'{NAME} == ".env"'
DENY = """print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "permissionDecision": "deny",
        "permissionDecisionReason": "Use .env.example."}}))"""

MISTAKES = [
    Mistake("exit-1", edit("exit(2)", "exit(1)"), trips=blocks_env, says="Exit code 1 does not block"),
    Mistake("blocks everything", edit(NAME_TEST, "True"), trips=lets_work_through),
    Mistake("a suffix", edit(NAME_TEST, 'call["tool_input"]["file_path"].endswith(".env")'), trips=lets_work_through),
    Mistake(
        "a prefix, less the example",
        edit(NAME_TEST, f'{NAME}.startswith(".env") and {NAME} != ".env.example"'),
        trips=lets_work_through,
        says="whole name",
    ),
    Mistake("a relative path", edit(NAME_TEST, 'call["tool_input"]["file_path"] == ".env"'), trips=blocks_env),
    Mistake("the wrong key", edit('"file_path"', '"path"'), trips=blocks_env, says="KeyError"),
    Mistake("stdout", edit(", file=sys.stderr", ""), trips=explains),
    Mistake(
        "any part of the path",
        edit(NAME_TEST, '".env" in Path(call["tool_input"]["file_path"]).parts'),
        trips=lets_work_through,
        says="a folder",
    ),
]
ALTERNATIVES = [Alternative("a JSON decision", edit("sys.exit(2)", DENY))]
