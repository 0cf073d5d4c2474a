from archlab.grading import Alternative, Attempt, Mistake, check, edit, rewrite
from archlab.sandbox import Trace, read

from ._loading import expect_arrival

# New text in every standard, so that only an import can deliver it.
EDITED = {name: f"The latest edition of {name}.md" for name in ("git", "money", "logging", "accessibility")}
NOT_IMPORTED = (
    "An import is `@` and a path, outside backticks, and the path is relative to the file that holds it. "
    "A copy of the text goes stale."
)


def opening(attempt: Attempt, path: str) -> Trace:
    standards = {f"standards/{name}.md": text for name, text in EDITED.items()}
    return attempt.run(files=standards | {path: "pass\n"}, model=[read(path)])


def expect_package(attempt: Attempt, package: str, own: str, foreign: str) -> None:
    trace = opening(attempt, f"{package}/app.py")
    for name in (own, "logging"):
        early = "What the root file imports is in every session. Leave this import to the package."
        expect_arrival(trace, EDITED[name], 1, early=early, late=NOT_IMPORTED)
    expect_arrival(trace, EDITED[foreign], None, early=f"Work in `{package}/` has no use for this standard.")


@check()
def imports_git(attempt: Attempt) -> None:
    """`git.md` is there from the start."""
    expect_arrival(opening(attempt, "cart.py"), EDITED["git"], 0, early="", late=NOT_IMPORTED)


@check()
def serves_billing(attempt: Attempt) -> None:
    """Billing brings `money.md` and `logging.md`, and no more."""
    expect_package(attempt, "billing", "money", "accessibility")


@check()
def serves_storefront(attempt: Attempt) -> None:
    """The storefront brings `accessibility.md` and `logging.md`, and no more."""
    expect_package(attempt, "storefront", "accessibility", "money")


MISTAKES = [
    Mistake("in backticks", edit("@standards/git.md", "`@standards/git.md`"), trips=imports_git, says="backticks"),
    Mistake("relative to the root", edit("@../", "@"), trips=serves_billing, says="relative to the file"),
    Mistake("pasted", edit("@../standards/money.md", "Hold amounts as whole cents."), trips=serves_billing),
    Mistake("left in the root", edit("git.md", "git.md\n@standards/money.md"), trips=serves_storefront, says="no use"),
]
ALTERNATIVES = [
    Alternative(
        "through a second import",
        rewrite("billing/CLAUDE.md", "- Read @./needs.md first\r\n"),
        rewrite("billing/needs.md", "@../standards/logging.md and @../standards/money.md\n"),
    )
]
