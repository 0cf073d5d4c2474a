from archlab.grading import Alternative, Attempt, Mistake, check, edit, fixture, rewrite
from archlab.sandbox import Trace, read

from ._loading import expect_arrival

LANGUAGE = "Answer in British English."
CHECKING = "Run make check before committing."
TAX = "Round tax once per invoice."
CUSTOMER = "My test customer is ada@example.com."

CODE = {"cart.py": "pass\n", "billing/eu/rates.csv": "PT,23\n"}
READS = [read(path) for path in CODE]
NOT_MINE = "This session is a teammate's. What is yours alone belongs in a file that is not committed."
NOT_EVERYWHERE = "The user file goes with you into every project. Take this line out of it."


def home_of(attempt: Attempt) -> dict[str, str]:
    return {path.removeprefix("home/"): text for path, text in attempt.answer.items() if path.startswith("home/")}


@fixture
def teammate(attempt: Attempt) -> Trace:
    uncommitted = {path: None for path in attempt.answer if path.startswith("home/") or path.endswith(".local.md")}
    return attempt.run(files=CODE | uncommitted, model=READS)


@fixture
def elsewhere(attempt: Attempt) -> Trace:
    return attempt.run(files=dict.fromkeys(attempt.answer), home=home_of(attempt))


@check()
def shares_the_team_line(teammate: Trace) -> None:
    """A teammate's session starts with the `make check` line."""
    late = "A clone has only committed files, and of those only the root's load at the start."
    expect_arrival(teammate, CHECKING, 0, early="", late=late, who="a teammate's clone")


@check()
def defers_billing(teammate: Trace) -> None:
    """The tax line arrives with the first file under `billing/`."""
    early = "The root file loads for all work. Which file waits until its folder is used?"
    late = "Put it in billing's own file, which serves every kind of file at every depth of that folder."
    expect_arrival(teammate, TAX, 2, early=early, late=late, who="a teammate's clone")


@check()
def keeps_the_user_file_personal(teammate: Trace, elsewhere: Trace) -> None:
    """Your other projects get the language line and nothing about the shop."""
    late = "Only the user file follows you to other projects."
    expect_arrival(elsewhere, LANGUAGE, 0, early="", late=late, who="your other project")
    for line in (CHECKING, TAX, CUSTOMER):
        expect_arrival(elsewhere, line, None, early=NOT_EVERYWHERE, who="your other project")
    expect_arrival(teammate, LANGUAGE, None, early=NOT_MINE, who="a teammate's clone")


@check()
def keeps_the_customer_local(attempt: Attempt, teammate: Trace, elsewhere: Trace) -> None:
    """The test customer reaches you, in this repository only."""
    expect_arrival(teammate, CUSTOMER, None, early=NOT_MINE, who="a teammate's clone")
    expect_arrival(elsewhere, CUSTOMER, None, early=NOT_EVERYWHERE, who="your other project")
    own = attempt.run(home=home_of(attempt))
    late = "One file is in the project and yet never committed."
    expect_arrival(own, CUSTOMER, 0, early="", late=late, who="your own session")
    expect_arrival(own, TAX, None, early="Only billing's own file should hold this line.", who="your own session")


MISTAKES = [
    Mistake(
        "copied, not moved",
        edit(LANGUAGE, f"{LANGUAGE}\n- {CHECKING}"),
        trips=keeps_the_user_file_personal,
        says="every project",
    ),
    Mistake("tax at the root", edit(CHECKING, f"{CHECKING}\n- {TAX}"), trips=defers_billing, says="root file"),
    Mistake("customer committed", edit(CHECKING, f"{CHECKING}\n- {CUSTOMER}"), trips=keeps_the_customer_local),
    Mistake(
        "team line in the local file",
        rewrite("CLAUDE.md", "# The shop\n"),
        edit(CUSTOMER, f"{CUSTOMER}\n- {CHECKING}"),
        trips=shares_the_team_line,
    ),
    Mistake(
        "a rule for billing's Python alone",
        rewrite("billing/CLAUDE.md", None),
        rewrite(".claude/rules/tax.md", f'---\npaths: ["billing/*.py"]\n---\n{TAX}\n'),
        trips=defers_billing,
        says="every kind of file",
    ),
]
ALTERNATIVES = [
    Alternative("a word in bold", edit("tax once", "tax **once**")),
    Alternative(
        "in .claude, with code marks and CRLF",
        rewrite("CLAUDE.md", None),
        rewrite(".claude/CLAUDE.md", "Run `make check` before\r\ncommitting\r\n"),
    ),
]
