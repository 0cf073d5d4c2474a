import re

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace

from ._written_calls import TRIED, as_step, written_calls


@fixture
def trace(attempt: Attempt) -> Trace:
    document = written_calls(attempt)
    steps = [as_step(entry, ["Read", "Edit", "Write"]) for entry in document] if isinstance(document, list) else []
    wanted = "a list of Read, Edit and Write calls, each with an `input`"
    expect(steps and all(steps), tried=TRIED, saw=document, wanted=wanted, advice="Keep the starter's layout.")
    # Unlike an allow rule, this mode approves edits only inside the project.
    return attempt.run(args=["--permission-mode", "acceptEdits"], model=steps)


def expect_file(trace: Trace, path: str, wanted: str, advice: str) -> None:
    text = trace.files.get(path, "the file, unchanged")
    if text.rstrip() == wanted.rstrip():
        return
    for call in trace.calls:
        if path in str(call.input.get("file_path")):
            refused = "`old_string` has to match exactly, and only once unless you set `replace_all`."
            expect(not call.is_error, saw=call, wanted="this call to succeed", advice=refused)
    expect(False, tried=f"Run your calls, and read {path}", saw=text, wanted=wanted, advice=advice)


@check()
def changes_one_window(attempt: Attempt, trace: Trace) -> None:
    """Only exchanges get 60 days."""
    wanted = "60".join(attempt.files["windows.py"].rsplit("30", 1))
    advice = "You mean one occurrence. Put its `def` line in both `old_string` and `new_string`."
    expect_file(trace, "windows.py", wanted, advice)


@check()
def renames_the_constant(attempt: Attempt, trace: Trace) -> None:
    """`FEE` is renamed everywhere, and nothing else is."""
    wanted = re.sub(r"\bFEE\b", "HANDLING", attempt.files["fees.py"])
    advice = "The name occurs three times, and `replace_all` also matches inside longer words."
    if "HANDLING =300" in trace.files.get("fees.py", "") or "HANDLING=" in trace.files.get("fees.py", ""):
        advice = "Edit drops spaces at the end of `new_string`. End both strings on a visible character."
    expect_file(trace, "fees.py", wanted, advice)


@check()
def fills_one_shelf(trace: Trace) -> None:
    """Only the fourth shelf holds a kettle."""
    advice = "Write replaces the whole file, so give it all six lines."
    expect_file(trace, "shelves.txt", "empty\n" * 3 + "kettle\n" + "empty\n" * 2, advice)


ANCHOR = "can_exchange(days: int) -> bool:\\n    "
SHELVES = "empty\\nempty\\nempty\\nkettle\\nempty\\nempty\\n"

MISTAKES = [
    Mistake("still ambiguous", edit(ANCHOR, ""), trips=changes_one_window, says="2 matches"),
    Mistake(
        "changes both windows",
        edit(ANCHOR, ""),
        edit('60"\n', '60"\n    replace_all: true\n'),
        trips=changes_one_window,
        says="one occurrence",
    ),
    Mistake("spoils the coffee", edit('" FEE"', '"FEE"'), edit('" HAND', '"HAND'), trips=renames_the_constant),
    Mistake("ends on a space", edit(' ="', ' = "'), trips=renames_the_constant, says="drops spaces"),
    Mistake("writes only the new line", edit(SHELVES, "kettle"), trips=fills_one_shelf, says="whole file"),
]
ALTERNATIVES = [
    Alternative(
        "the whole file as the anchor",
        edit("call: Write", "call: Edit"),
        edit("content:", 'old_string: "' + "empty\\n" * 6 + '", new_string:'),
    ),
    Alternative("no final newline", edit(SHELVES, SHELVES.removesuffix("\\n"))),
]
