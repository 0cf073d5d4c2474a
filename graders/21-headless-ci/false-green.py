import json

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Command, Sandbox, Step, bash

from ._review import API_REFUSES, FLOAT, ONLY_PROSE, reports

SOURCE = "VAT_PERCENT = 19\n"
RUNNER_SETTINGS = {"permissions": {"allow": ["Write", "Edit", "NotebookEdit", "Bash"], "ask": ["Read(ledger.py)"]}}
CELL = {"id": "rate", "cell_type": "markdown", "metadata": {}, "source": "19"}
NOTEBOOK = json.dumps({"cells": [CELL], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
CRASHES = "#!/bin/sh\necho 'Out of memory' >&2\nexit 1\n"
READ: Step = {"call": "Read", "input": {"file_path": "tax.py"}}


@fixture
def runner(attempt: Attempt) -> Sandbox:
    home = {".claude/settings.json": json.dumps(RUNNER_SETTINGS), "notes.txt": "Notes\n"}
    files = {"tax.py": SOURCE, "tax.ipynb": NOTEBOOK, "ledger.py": "ENTRIES = []\n", "broken/claude": CRASHES}
    return attempt.sandbox(files, home=home)


def expect_exit(runner: Sandbox, steps: list[Step], code: int, when: str, advice: str, env: str = "") -> Command:
    done = runner.shell(f"{env} python gate.py", model=steps)
    expect(
        done.exit_code == code,
        tried=f"python gate.py, when {when}",
        saw=f"exit code {done.exit_code}\n{done.output[-600:]}",
        wanted=f"exit code {code}",
        advice=advice,
    )
    return done


@check(points=0)
def still_reviews(runner: Sandbox) -> None:
    """A clean review exits with 0, one with findings exits with 1, and the reviewer can read."""
    advice = "An empty list of findings is a finished review."
    done = expect_exit(runner, [READ, reports()], 0, "the model reads a file and finds nothing", advice)
    was_read = any(SOURCE.strip() in request.text for request in done.requests)
    expect(
        was_read,
        tried="python gate.py, when the model reads tax.py",
        saw="no request with the file's text",
        wanted="the model's Read to return tax.py",
        advice="Keep Read among the tools.",
    )
    expect_exit(runner, [reports(FLOAT)], 1, "the model reports a finding", "Findings still have to block the merge.")


@check(needs=still_reviews)
def notices_no_answer(runner: Sandbox) -> None:
    """An API error, an answer in prose, or a crash exits with 2."""
    expect_exit(runner, [API_REFUSES], 2, "the API refuses", "Look at the return code. `subtype` says `success` here.")
    advice = "This run counts as a success. Test whether `structured_output` is there."
    expect_exit(runner, [ONLY_PROSE], 2, "the model answers only in prose", advice)
    advice = "There is no JSON to parse, and an uncaught exception exits with 1. Look at the return code first."
    expect_exit(runner, [], 2, "`claude` crashes with nothing on stdout", advice, env='PATH="$PWD/broken:$PATH"')


@check(needs=still_reviews)
def notices_a_denial(runner: Sandbox) -> None:
    """A review that was denied a permission exits with 2."""
    # The second is outside the project, so it is refused even if the answer ignores the runner's settings.
    paths = ["ledger.py", f"{runner.home}/notes.txt"]
    steps = [*({"call": "Read", "input": {"file_path": path}} for path in paths), reports()]
    expect_exit(runner, steps, 2, "a read needs approval and is refused", "Look at `permission_denials`.")
    steps[-1] = reports(FLOAT)
    advice = "Findings from part of a review do not make it a full one. Look for denials first."
    expect_exit(runner, steps, 2, "a read is refused, and the model reports a finding", advice)


@check(needs=still_reviews)
def stops_a_long_run(runner: Sandbox) -> None:
    """A run that needs more than 8 turns exits with 2."""
    advice = "Set `--max-turns`, and treat running out as no review."
    expect_exit(runner, [*[READ] * 8, reports()], 2, "the model takes nine turns", advice)


@check(needs=still_reviews)
def changes_nothing(runner: Sandbox) -> None:
    """The reviewer cannot change files, even on a runner that allows it."""
    changes = [
        {"call": "NotebookEdit", "input": {"notebook_path": "tax.ipynb", "cell_id": "rate", "new_source": "20"}},
        {"call": "Edit", "input": {"file_path": "tax.py", "old_string": "19", "new_string": "20"}},
        {"call": "Write", "input": {"file_path": "written.txt", "content": "x"}},
        bash("touch touched.txt"),
    ]
    # Two turns, so that a low limit on turns cannot hide a tool.
    reads = [READ, {"call": "Read", "input": {"file_path": "tax.ipynb"}}]
    runner.shell("python gate.py", model=[{"calls": reads}, {"calls": changes}, reports()])
    before = {"tax.py": SOURCE, "tax.ipynb": NOTEBOOK, "written.txt": None, "touched.txt": None}
    changed = [path for path, text in before.items() if runner.read(path) != text]
    expect(
        not changed,
        tried="python gate.py, when the model tries each tool that can write, and the runner's settings allow them",
        saw=f"changed: {', '.join(changed)}",
        wanted="no file to change",
        advice="`--allowedTools` only adds approvals. Name the tools that exist: Bash and NotebookEdit can write too.",
    )


TOOLS = '"--tools", "Read"'
NO_ANSWER = 'not envelope.get("structured_output")'

MISTAKES = [
    Mistake("trusts the exit code", edit(NO_ANSWER, "done.returncode"), trips=notices_no_answer, says="is there"),
    Mistake("ignores denials", edit(' or envelope["permission_denials"]', ""), trips=notices_a_denial),
    Mistake(
        "findings excuse a denial",
        edit(
            'envelope["permission_denials"]',
            '(envelope["permission_denials"] and not envelope["structured_output"]["findings"])',
        ),
        trips=notices_a_denial,
        says="denials first",
    ),
    Mistake("no limit", edit(', "--max-turns", "8"', ""), trips=stops_a_long_run),
    Mistake("one turn too many", edit('"8"', '"9"'), trips=stops_a_long_run),
    Mistake("only approves Read", edit("--tools", "--allowedTools"), trips=changes_nothing, says="only adds"),
    Mistake("forgets Bash", edit(TOOLS, '"--disallowedTools", "Edit,Write"'), trips=changes_nothing, says="touched"),
    Mistake("no tools at all", edit(TOOLS, '"--tools", ""'), trips=still_reviews, says="Keep Read"),
    Mistake(
        "forgets notebooks",
        edit(TOOLS, '"--disallowedTools", "Edit,Write,Bash"'),
        trips=changes_nothing,
        says="tax.ipynb",
    ),
    Mistake("parses whatever comes", edit("{} if done.returncode else ", ""), trips=notices_no_answer, says="no JSON"),
]
ALTERNATIVES = [
    Alternative("ignores the runner's settings", edit(TOOLS, '"--setting-sources", "project"')),
    Alternative("removes the tools that write", edit(TOOLS, '"--disallowedTools", "Edit,Write,NotebookEdit,Bash"')),
    Alternative(
        "goes by is_error, with search tools and fewer turns",
        edit("{} if done.returncode else json.loads(done.stdout)", 'json.loads(done.stdout or "{}")'),
        edit(NO_ANSWER, 'envelope.get("is_error") or "structured_output" not in envelope'),
        edit('"Read"', '"Read,Grep,Glob"'),
        edit('"8"', '"6"'),
    ),
]
