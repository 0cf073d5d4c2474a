from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Call

from ._written_calls import TRIED, as_step, written_calls

TOOLS = ["Grep", "Glob"]
NAMES = ["test-files", "error-source", "callers"]
MORE_FILES = {
    "App.test.tsx": "export {};\n",
    "admin/orders/list/Row.test.tsx": "export {};\n",
    "admin/Latest.tsx": "// Covered by Row.test.tsx\n",
    "admin/dates.test.ts": "export {};\n",
    "admin/goodwill.py": "import payments\n\npayments.refund(order, 250)\n",
    "admin/errors.py": 'EXPIRED = "Declined (code 71)"\nBLOCKED = "Declined (code 7)"\n',
    "admin/notices.py": 'LATE = "Delayed (code 7)"\nSTOLEN = "Declined (code 17)"\n',
    "admin/rules.py": "# A refund takes three days.\nallowed = can_refund(12)\nrefund_label(order)\n",
    "admin/retry.py": "# Prefer issue_refund to give_back.\nreissue_refund(order)\n",
    "admin/Banner.tsx": 'const REFUSED = "Declined (code 7)";\nconst logged = "declined (code 7)";\n',
    "admin/Menu.test.tsx.snap": "exports = {};\n",
    "docs/payments.md": "Call refund(order, amount) to pay back.\n",
}


@fixture
def calls(attempt: Attempt) -> dict[str, Call]:
    document = written_calls(attempt)
    entries = document if isinstance(document, dict) else {}
    steps = {name: step for name in NAMES if (step := as_step(entries.get(name), TOOLS))}
    trace = attempt.run(files=MORE_FILES | {"calls.yaml": None}, allow=TOOLS, model=list(steps.values()))
    return dict(zip(steps, trace.calls, strict=False))


def expect_results(calls: dict[str, Call], name: str, present: dict[str, str], absent: dict[str, str]) -> None:
    """Both dictionaries map a piece of the result to the advice for getting it wrong."""
    wanted = f"`{name}`, with `call: Grep` or `call: Glob`, and an `input`"
    expect(name in calls, tried=TRIED, saw="no such call", wanted=wanted, advice="Keep the starter's layout.")
    call = calls[name]
    expect(not call.is_error, saw=call, wanted="the call to run", advice="The tool's message says what it refused.")
    for text, advice in present.items():
        expect(text in call.result, saw=call, wanted=f"a result that includes `{text}`", advice=advice)
    for text, advice in absent.items():
        expect(text not in call.result, saw=call, wanted=f"a result without `{text}`", advice=advice)


@check()
def finds_test_files(calls: dict[str, Call]) -> None:
    """`test-files` lists the test files, and only those."""
    tests = ["web/cart/Cart.test.tsx", "App.test.tsx", "admin/orders/list/Row.test.tsx"]
    present = dict.fromkeys(tests, "This is a question about names. Start the pattern with `**/`.")
    absent = dict.fromkeys(
        ["Latest.tsx", "Cart.tsx", "dates.test.ts", "Menu.test"], "Match the whole ending, with both dots."
    )
    expect_results(calls, "test-files", present, absent)


@check()
def finds_the_message(calls: dict[str, Call]) -> None:
    """`error-source` shows the lines with that exact message."""
    present = {
        "core.py": "Search contents. In a regular expression, bare parentheses make a group and match no character.",
        "raise ValueError": "Grep lists only files unless you set `output_mode: content`.",
        "BLOCKED": "Search the whole project.",
        "REFUSED": "Search every kind of file.",
    }
    absent = {"code 71": "Include the closing parenthesis."}
    absent |= dict.fromkeys(["Delayed", "code 17"], "Spell out the whole message, with no wildcard.")
    absent["logged"] = "Match the capital letter too, without `-i`."
    expect_results(calls, "error-source", present, absent)


@check()
def finds_the_callers(calls: dict[str, Call]) -> None:
    """`callers` shows every call, under all three names."""
    present = {
        "issue_refund(order_id, euros": "Include the original name, and set `output_mode: content`.",
        "return refund(order_id": "Read `payments/__init__.py`. Under which name does it export the function?",
        "give_back(order_id, 5)": "Read `payments/legacy.py`. What wraps the function there?",
        "payments.refund(order": "A call may come after a dot, and in any folder.",
    }
    absent = {
        "can_refund": "Put `\\b` before the names, so that a longer name does not match.",
        "reissue_refund": "Put `\\b` before each of the names, so that a longer name does not match.",
        "Prefer": "A call has `(` right after the name, whichever of the three it is.",
        "refund_label": "A call has `(` right after the name.",
        "three days": "A call has `(` right after the name.",
        "payments.md": "Limit the search to Python files, with `glob`.",
    }
    expect_results(calls, "callers", present, absent)


MISTAKES = [
    Mistake("greps for a name", edit("Glob", "Grep"), edit("**/*.test", "test"), trips=finds_test_files, says="names"),
    Mistake("a loose ending", edit("*.test.tsx", "*test.tsx"), trips=finds_test_files, says="both dots"),
    Mistake("bare parentheses", edit("\\(code 7\\)", "(code 7)"), trips=finds_the_message, says="make a group"),
    Mistake("the code alone", edit("Declined \\(", "\\("), trips=finds_the_message, says="whole message"),
    Mistake("a wildcard", edit("code 7", ".*7"), trips=finds_the_message, says="no wildcard"),
    Mistake("only file names", edit("    output_mode: content\n", ""), trips=finds_the_message, says="output_mode"),
    Mistake("misses a wrapper", edit("|give_back", ""), trips=finds_the_callers, says="legacy.py"),
    Mistake("no word boundary", edit("\\b", ""), trips=finds_the_callers, says="longer name"),
    Mistake("searches the docs too", edit("    glob: '*.py'\n", ""), trips=finds_the_callers, says="Python files"),
    Mistake(
        "the message in Python alone",
        edit("7\\)'\n", "7\\)'\n    type: py\n"),
        trips=finds_the_message,
        says="every kind",
    ),
    Mistake(
        "only the short name is exact",
        edit("\\b(issue_refund|refund|give_back)\\(", "issue_refund|\\brefund\\(|give_back"),
        trips=finds_the_callers,
        says="each of the names",
    ),
]
ALTERNATIVES = [
    Alternative(
        "a file type, and character classes",
        edit("glob: '*.py'", "type: py"),
        edit("\\(code 7\\)", "[(]code 7[)]"),
        edit("**/*.test", "*.test"),
        edit("\n", "\r\n"),
    )
]
