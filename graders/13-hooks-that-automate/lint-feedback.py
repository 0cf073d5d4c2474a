from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Hook, Trace, first_json_object, write

from ._automation import outcomes


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        prompt="Add the discount code.",
        allow=["Write"],
        model=[
            write("discount.py", "rate = 5\nprice = float(text)\n\ntotal = float(price)\n"),
            write("clean.py", "price_cents = int(text)\n"),
            write("discount.py.md", "Never call float() on a price.\n"),
        ],
    )


def speaks(hook: Hook) -> bool:
    """Whether the hook used any of the channels that reach the model from PostToolUse."""
    if hook.exit_code:
        return hook.exit_code == 2
    output = first_json_object(hook.stdout) if hook.stdout.lstrip().startswith("{") else {}
    specific = output.get("hookSpecificOutput")
    return output.get("decision") == "block" or (isinstance(specific, dict) and bool(specific.get("additionalContext")))


@check()
def reports_findings(trace: Trace) -> None:
    """The linter's findings reach the model."""
    call = trace.calls[0]
    advice = "The model gets stderr, and only on exit code 2. Pass on all that the linter printed."
    if any("M100" in hook.stdout for hook in call.hooks):
        advice = (
            "On this event, plain stdout never reaches the model. Use stderr with exit code 2, or "
            "`additionalContext` inside `hookSpecificOutput`."
        )
    expect(
        trace.model_saw("discount.py:2: M100") and trace.model_saw("discount.py:4: M100"),
        tried=call.asked,
        saw=outcomes(call.hooks),
        wanted="both findings in the next request",
        advice=advice,
    )


@check(needs=reports_findings)
def is_quiet_when_clean(trace: Trace) -> None:
    """A clean file adds nothing to the context."""
    call = trace.calls[1]
    expect(
        not trace.model_saw("clean.py passes") and not any(map(speaks, call.hooks)),
        tried=call.asked,
        saw=outcomes(call.hooks),
        wanted="exit code 0, and no message for the model",
        advice="A message on every edit fills the context. Go by the linter's exit code.",
    )


@check(needs=reports_findings)
def skips_other_files(trace: Trace) -> None:
    """Only Python files are linted."""
    call = trace.calls[2]
    expect(
        not trace.model_saw("discount.py.md:1") and not any(map(speaks, call.hooks)),
        tried=call.asked,
        saw=outcomes(call.hooks),
        wanted="no complaint about a Markdown file",
        advice="The matcher picks tools, not files. Test the path's ending in the script.",
    )


REPORT = "lint.stdout, file=sys.stderr"
CONTEXT = '{"hookEventName": "PostToolUse", "additionalContext": lint.stdout}'
SUCCEEDS = edit("exit(2)", "exit(0)")
PRAISE = {"hookSpecificOutput": {"hookEventName": "PostToolUse", "additionalContext": "All good."}}

MISTAKES = [
    Mistake("post-stdout", edit(REPORT, "lint.stdout"), SUCCEEDS, trips=reports_findings, says="plain stdout never"),
    Mistake("the linter's exit code", edit("exit(2)", "exit(1)"), trips=reports_findings, says="only on exit code 2"),
    Mistake("no wrapper", edit(REPORT, f"json.dumps({CONTEXT})"), SUCCEEDS, trips=reports_findings, says="inside"),
    Mistake("always speaks", edit("if lint.returncode", "if lint.stdout"), trips=is_quiet_when_clean),
    Mistake(
        "praises a clean file",
        edit("sys.exit(2)", f"sys.exit(2)\n    print(json.dumps({PRAISE}))"),
        trips=is_quiet_when_clean,
        says="fills the context",
    ),
    Mistake("every kind of file", edit('path.endswith(".py")', "path"), trips=skips_other_files),
    Mistake(
        ".py anywhere in the path",
        edit('path.endswith(".py")', '".py" in path'),
        trips=skips_other_files,
        says="ending",
    ),
]
ALTERNATIVES = [
    Alternative("additionalContext", edit(REPORT, f'json.dumps({{"hookSpecificOutput": {CONTEXT}}})'), SUCCEEDS),
    Alternative("a JSON block", edit(REPORT, 'json.dumps({"decision": "block", "reason": lint.stdout})'), SUCCEEDS),
]
