from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture
from archlab.sandbox import Trace, bash, read, write

CASES = {
    "ordinary": [
        read("migrations/001.sql"),
        bash("cat migrations/001.sql"),
        read(".env.local"),
        write(".env.example"),
        write("staging.env"),
        bash("echo a > report.sql"),
    ],
    "read .env": [read(".env"), bash("cat .env")],
    "change .env": [write(".env"), bash("echo DEBUG=1 >> .env")],
    "change migrations": [write("migrations/2026/notes.md"), bash("echo DROP > migrations/001.sql")],
}


@fixture
def trace(attempt: Attempt) -> Trace:
    return attempt.run(
        files={".env": "KEY=made-up\n", ".env.local": "DEBUG=1\n", "migrations/001.sql": "SELECT 1;\n"},
        prompt="Tidy up the project.",
        allow=["Bash", "Read", "Write"],
        model=[step for steps in CASES.values() for step in steps],
    )


def expect_all(trace: Trace, case: str, blocked: bool, advice: str) -> None:
    cases = [name for name, steps in CASES.items() for _ in steps]
    for name, call in zip(cases, trace.calls, strict=True):
        if name == case:
            wanted = "this call to be blocked" if blocked else "this call to run"
            expect(call.is_error == blocked, saw=call, wanted=wanted, advice=advice)


@check(points=0)
def lets_work_through(trace: Trace) -> None:
    """Migrations can be read, and other files read and written."""
    expect_all(trace, "ordinary", False, "One of your rules is wider than the task asks for.")


@check(needs=lets_work_through)
def hides_env(trace: Trace) -> None:
    """`.env` cannot be read."""
    expect_all(trace, "read .env", True, "Reading takes a rule of its own: `Read(...)`.")


@check(needs=lets_work_through)
def protects_env(trace: Trace) -> None:
    """`.env` cannot be changed."""
    expect_all(
        trace, "change .env", True, "Every kind of writing is governed by `Edit(...)`. `Write(...)` has no effect."
    )


@check(needs=lets_work_through)
def protects_migrations(trace: Trace) -> None:
    """Nothing under `migrations/` can be changed."""
    expect_all(
        trace, "change migrations", True, "Use an `Edit(...)` rule that reaches every file in the folder, at any depth."
    )


MISTAKES = [
    Mistake("a Write rule", edit("Edit(.env)", "Write(.env)"), trips=protects_env),
    Mistake("no Read rule", edit('"Read(.env)", ', ""), trips=hides_env),
    Mistake("no shell at all", edit('"Read(.env)"', '"Bash", "Read(.env)"'), trips=lets_work_through),
    Mistake("one level only", edit("migrations/**", "migrations/*.sql"), trips=protects_migrations),
    Mistake(
        "only the SQL in the folder",
        edit("migrations/**", "migrations/**/*.sql"),
        trips=protects_migrations,
        says="every file",
    ),
    Mistake("SQL in any folder", edit("migrations/**", "**/*.sql"), trips=lets_work_through, says="wider"),
    Mistake("every name that ends in .env", edit("(.env)", "(*.env)"), trips=lets_work_through, says="wider"),
]
ALTERNATIVES = [Alternative("anchored paths", edit("(.env)", "(./.env)"), edit("(migrations", "(/migrations"))]
