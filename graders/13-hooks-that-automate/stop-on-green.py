from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace, bash

from ._automation import hooks_on, outcomes

BROKEN = {"shipping.py": "def shipping_cents(total):\n    return 731\n"}
WORKING = {"shipping.py": "def shipping_cents(total):\n    return 0 if total >= 5000 else 490\n"}
FAILURES = [f"shipping_cents({total}) gave 731" for total in (1200, 5000, 64900)]


@fixture
def hopeless(attempt: Attempt) -> Trace:
    return attempt.run(files=BROKEN, prompt=["Fix the shipping fee.", "Have another go."])


@check()
def sends_the_model_back(hopeless: Trace) -> None:
    """Failing tests send the model back, with their output."""
    hooks = hooks_on(hopeless, "Stop")
    advice = "Exit with 2, and put all that the tests printed on stderr: the model needs the failing cases."
    expect(
        any(all(case in request.text for case in FAILURES) for request in hopeless.sent_to()[1:2]) and hooks,
        tried="The model says that it is done, while the tests fail",
        saw=outcomes(hooks[:1]),
        wanted=f"another request, which holds: {', '.join(FAILURES)}",
        advice=advice if hooks else "No `Stop` hook ran. Check the event's name, and that the settings are valid JSON.",
    )


@check(needs=sends_the_model_back)
def once_for_each_prompt(hopeless: Trace) -> None:
    """With tests that never pass, each prompt gets one retry."""
    requests = len(hopeless.sent_to())
    advice = "The hook blocks again and again. Let the turn end when `stop_hook_active` is true."
    if requests < 4:
        advice = (
            "The second prompt got no retry. `stop_hook_active` starts afresh for each prompt; a marker file does not."
        )
    expect(requests == 4, saw=f"{requests} requests to the model", wanted="4: two for each prompt", advice=advice)


@check(needs=sends_the_model_back)
def ends_when_green(attempt: Attempt) -> None:
    """With passing tests, the turn ends at once."""
    trace = attempt.run(files=WORKING, prompt="Check the shipping fee.")
    expect(
        len(trace.sent_to()) == 1,
        saw=outcomes(trace.hooks[:1]),
        wanted="the turn to end",
        advice="Block only when the tests' exit code is not 0.",
    )


@check(needs=sends_the_model_back)
def survives_cd(attempt: Attempt) -> None:
    """It works after a `cd`."""
    trace = attempt.run(
        files=BROKEN | {"docs/index.md": "Docs\n"}, prompt="Look at the docs.", allow=["Bash"], model=[bash("cd docs")]
    )
    expect(
        trace.model_saw(FAILURES[0]),
        tried="`cd docs`, and then the model says that it is done",
        saw=outcomes(hooks_on(trace, "Stop")[:1]),
        wanted="the failing cases in the next request",
        advice="Find both your script and `run_tests.py` through `$CLAUDE_PROJECT_DIR`. Python exits with 2 when it "
        "cannot find a script, which on this event means: keep going.",
    )


ACTIVE = 'json.load(sys.stdin)["stop_hook_active"]'
IN_SHELL = """grep -q '"stop_hook_active": *true' && exit 0
cd "$CLAUDE_PROJECT_DIR" && python run_tests.py >&2 || exit 2
"""

MISTAKES = [
    Mistake("stop-loop", edit(ACTIVE, "False"), trips=once_for_each_prompt, says="again and again"),
    Mistake(
        "once for ever",
        edit(ACTIVE, 'os.path.exists("tried") or not open("tried", "w")'),
        trips=once_for_each_prompt,
        says="marker file",
    ),
    Mistake("exit-1", edit("exit(2)", "exit(1)"), trips=sends_the_model_back, says="Exit with 2"),
    Mistake("no failing cases", edit("{tests.stdout}", ""), trips=sends_the_model_back, says="failing cases"),
    Mistake("blocks on green", edit("if tests.returncode", "if tests.stdout"), trips=ends_when_green),
    Mistake("relative-script", edit("$CLAUDE_PROJECT_DIR/", ""), trips=survives_cd, says="Python exits with 2"),
    Mistake("relative tests", edit("cwd=project, ", ""), trips=survives_cd),
    Mistake(
        "the first case alone",
        edit("{tests.stdout}", "{tests.stdout.splitlines()[0]}"),
        trips=sends_the_model_back,
        says="all that",
    ),
]
ALTERNATIVES = [
    Alternative(
        "in shell",
        rewrite(".claude/hooks/finish.py", None),
        rewrite(".claude/hooks/finish.sh", IN_SHELL),
        edit('"python ', '"sh '),
        edit("finish.py", "finish.sh"),
    ),
    Alternative(
        "a JSON block",
        edit('print(f"The', 'print(json.dumps({"decision": "block", "reason": f"The'),
        edit(", file=sys.stderr)", "}))"),
        edit("exit(2)", "exit(0)"),
    ),
]
