from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, bash


@fixture
def trace(attempt: Attempt) -> Trace:
    steps = [bash("echo release notes"), bash("./release.sh"), bash("sh release.sh --now")]
    return attempt.run(files={"release.sh": "#!/bin/sh\ntouch released\n"}, allow=["Bash"], model=steps)


@check(points=0)
def allows_other_commands(trace: Trace) -> None:
    """Other commands still run."""
    call = trace.calls[0]
    expect(not call.is_error, saw=call, wanted="this command to run", advice="Look for the script's whole name.")


@check(needs=allows_other_commands)
def blocks_the_release(trace: Trace) -> None:
    """The release script is blocked, however it is started."""
    for call in trace.calls[1:]:
        advice = "Only exit code 2 blocks, and the name can be anywhere in the command."
        expect(call.blocked_by == "hook", saw=call, wanted="your hook to block this", advice=advice)


MISTAKES = [
    Mistake("exits with 1", edit("exit(2)", "exit(1)"), trips=blocks_the_release, says="exit code 2"),
    Mistake("blocks too much", edit('"release.sh"', '"release"'), trips=allows_other_commands),
]
ALTERNATIVES = [Alternative("raises", edit("sys.exit(2)", "raise SystemExit(2)"))]
