from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture, rewrite
from archlab.sandbox import Trace, bash, read, replace, write

from ._automation import objects_in, outcomes

UNTIDY, TIDY = "if sale:   \n\tprice = 9\n\n\n", "if sale:\n    price = 9\n"


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={"stock.py": UNTIDY.replace("9", "8"), "legacy.py": UNTIDY, "docs/index.md": "Docs\n"},
        prompt="Update the prices.",
        allow=["Bash", "Edit", "Write"],
        model=[
            write("winter  sale.py", UNTIDY),
            read("stock.py"),
            replace("stock.py", "8", "9"),
            bash("cd docs"),
            write("later.py", UNTIDY),
        ],
    )


def expect_formatted(trace: Trace, position: int, path: str, advice: str) -> None:
    call = trace.calls[position]
    expect(
        trace.files.get(path) == TIDY,
        tried=call.asked,
        saw=f"{outcomes(call.hooks)}\n{path} holds {trace.files.get(path)!r}",
        wanted=repr(TIDY),
        advice=advice if call.hooks else "No hook ran. The settings need valid JSON, and the matcher `Edit|Write`.",
    )


@check()
def formats_the_file(trace: Trace) -> None:
    """A written or edited file is formatted, with spaces in its path."""
    advice = (
        "The formatter needs the path as one argument. `xargs` splits it at each space, as does an unquoted variable."
    )
    expect_formatted(trace, 0, "winter  sale.py", advice)
    expect_formatted(trace, 2, "stock.py", advice)
    expect(
        "legacy.py" not in trace.changed,
        saw="legacy.py changed, although no call touched it",
        wanted="only the edited file to be formatted",
        advice="Formatting everything buries the real change in the diff. Pass the one path.",
    )


@check(needs=formats_the_file)
def survives_cd(trace: Trace) -> None:
    """It still is after a `cd`."""
    advice = "A hook runs where the last `cd` left the session. Start each script's path with `$CLAUDE_PROJECT_DIR`."
    expect_formatted(trace, 4, "later.py", advice)


@check(needs=formats_the_file)
def gives_up_in_time(attempt: Attempt) -> None:
    """The hook's time limit is ten seconds."""
    entries = objects_in(attempt.answer.get(".claude/settings.json", ""))
    limits = [entry.get("timeout") for entry in entries if "command" in entry]
    expect(
        limits and all(limit == 10 for limit in limits),
        tried="Read the `timeout` beside each `command`",
        saw=limits,
        wanted="ten seconds",
        advice="A hook's `timeout` is in seconds, so 10000 is nearly three hours.",
    )


SCRIPT = ".claude/hooks/format.sh"
PIPED = 'cd "$CLAUDE_PROJECT_DIR"\npython tools/edited_path.py | {} python tools/tidy.py\n'

MISTAKES = [
    Mistake("xargs-space", rewrite(SCRIPT, PIPED.format("xargs")), trips=formats_the_file, says="`xargs` splits"),
    Mistake("an unquoted variable", edit('"$path"', "$path"), trips=formats_the_file, says="unquoted"),
    Mistake("relative-script", edit("$CLAUDE_PROJECT_DIR/", "", SCRIPT), trips=survives_cd, says="last `cd`"),
    Mistake("only Write", edit("Edit|Write", "Write"), trips=formats_the_file, says="No hook ran"),
    Mistake("every file", edit('"$path"', '"$CLAUDE_PROJECT_DIR"/*.py'), trips=formats_the_file, says="one path"),
    Mistake("milliseconds", edit(": 10}", ": 10000}"), trips=gives_up_in_time, says="in seconds"),
    Mistake("an unquoted echo", edit('"$path"', '"$(echo $path)"'), trips=formats_the_file, says="unquoted"),
]
ALTERNATIVES = [Alternative("xargs, split at nulls", rewrite(SCRIPT, PIPED.format("tr '\\n' '\\0' | xargs -0")))]
