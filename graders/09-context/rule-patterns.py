from archlab.grading import Alternative, Attempt, Mistake, check, edit, fixture
from archlab.sandbox import Trace, read

from ._loading import arrival, expect_arrival

SQL, TESTING = "Name every constraint.", "Build test orders with the factory."
# Each is one step from a name that should match.
ORDINARY = [
    "billing/latest_rates.py",
    "billing/testing.py",
    "tests/conftest.py",
    "tests/test_orders.json",
    "web/Latest.tsx",
    "web/dates.test.ts",
    "db/shop.sqlite",
    "db/start-mysql",
]
# A rule loads once a session, so each file that should match needs a session of its own.
MATCHES = [
    ("shop.sql", "billing/tax/test_vat.py"),
    ("db/migrations/2026/007.sql", "web/basket/Basket.test.tsx"),
    ("reports/weekly.sql", "test_orders.py"),
]


@fixture
def traces(attempt: Attempt) -> list[Trace]:
    sessions = [[*ORDINARY, *matches] for matches in MATCHES]
    return [attempt.run(files=dict.fromkeys(paths, "\n"), model=[read(path) for path in paths]) for paths in sessions]


def expect_scoped(traces: list[Trace], instruction: str, after: int) -> None:
    for trace in traces:
        early = "A pattern is too wide: it matches a file that the task does not name."
        if arrival(trace, instruction) == 0:
            early = (
                "Claude Code found no patterns, so the rule always loads. The key is `paths`, not `globs`; "
                "patterns need quotes; and `---` has to be the first line."
            )
        late = "No pattern matches this file, or the instruction was changed. `**/` stands for any depth."
        expect_arrival(trace, instruction, after, early=early, late=late)


@check()
def scopes_sql(traces: list[Trace]) -> None:
    """`sql.md` loads for SQL files anywhere, and for nothing else."""
    expect_scoped(traces, SQL, len(ORDINARY) + 1)


@check()
def scopes_tests(traces: list[Trace]) -> None:
    """`testing.md` loads for both kinds of test anywhere, and for nothing else."""
    expect_scoped(traces, TESTING, len(ORDINARY) + 2)


MISTAKES = [
    Mistake("rule-globs", edit("paths: [", "globs: ["), trips=scopes_sql, says="not `globs`"),
    Mistake("path, in the singular", edit("paths: [", "path: ["), trips=scopes_sql, says="The key is `paths`"),
    Mistake("unquoted pattern", edit('"**/test_*.py"', "**/test_*.py"), trips=scopes_tests, says="quotes"),
    Mistake("blank first line", edit("---\npaths: [", "\n---\npaths: ["), trips=scopes_sql, says="first line"),
    Mistake("one level only", edit("**/test_", "*/test_"), trips=scopes_tests, says="any depth"),
    Mistake("test anywhere in the name", edit("**/test_*", "**/*test*"), trips=scopes_tests, says="too wide"),
    Mistake(
        "keeps the tests folder",
        edit('"**/test_*.py"', '"**/test_*.py"\n  - "tests/**/*.py"'),
        trips=scopes_tests,
        says="too wide",
    ),
    Mistake("tests in any language", edit("test_*.py", "test_*"), trips=scopes_tests, says="too wide"),
    Mistake("any ending after .test", edit(".test.tsx", ".test.*"), trips=scopes_tests, says="too wide"),
]
ALTERNATIVES = [
    Alternative("a bare name, and CRLF", edit('["**/*.sql"]', '"*.sql"'), edit("\n", "\r\n")),
    Alternative("braces", edit('"**/test_*.py"\n  - "**/*.test.tsx"', '"**/{test_*.py,*.test.tsx}"')),
]
