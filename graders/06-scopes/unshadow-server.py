from archlab.grading import Alternative, Attempt, Mistake, check, edit, fixture, rewrite

from ._scopes import (
    Configured,
    Elsewhere,
    ask_stock,
    expect_answer,
    expect_home_warehouse,
    expect_not_shared,
    expect_only_here,
    expect_server,
    run_script,
    visit_another_project,
)


@fixture
def done(attempt: Attempt) -> Configured:
    box = attempt.sandbox(home={"stock.py": attempt.files["stock.py"]})
    box.shell("bash earlier.sh")
    return run_script(box, "fix.sh", ask_stock("stock"), ask_stock("stock-staging"))


@fixture
def elsewhere(done: Configured) -> Elsewhere:
    return visit_another_project(done.box)


@check()
def uses_the_teams(done: Configured) -> None:
    """In this project, `stock` is the team's server."""
    expect_server(done, "stock", "project", "Local beats project. Remove the local entry, with `--scope` to say which.")
    expect_answer(done.trace, "stock", "in leeds", "Leave the team's entry as it was.")


@check(needs=uses_the_teams)
def keeps_staging(done: Configured, elsewhere: Elsewhere) -> None:
    """`stock-staging` is yours, in this project only."""
    expect_server(done, "stock-staging", "local", "Add the staging command again, under the new name, at local scope.")
    expect_answer(done.trace, "stock-staging", "in staging", "Pass `--warehouse staging`, as `earlier.sh` did.")
    expect_not_shared(done.box, "stock-staging")
    expect_only_here(elsewhere, "stock-staging")


@check(needs=uses_the_teams)
def spares_other_projects(elsewhere: Elsewhere) -> None:
    """Your other projects keep your own `stock`."""
    advice = "The user entry already loses to the team's here, and other projects need it. Leave it in place."
    expect_home_warehouse(elsewhere, "stock", advice)


REMOVE = "claude mcp remove --scope local stock\n"
ADD_AGAIN = REMOVE + "claude mcp remove -s user stock\nclaude mcp add -s user stock -- python {}\n"
AS_JSON = """claude mcp add-json stock-staging '{"command": "python", "args": ["stock.py", "--warehouse=staging"]}'
claude mcp remove stock -s local
"""

MISTAKES = [
    Mistake("no scope to remove from", edit("remove --scope local", "remove"), trips=uses_the_teams, says="multiple"),
    Mistake("staging for all", edit("add --scope local", "add --scope project"), trips=keeps_staging),
    *(
        Mistake(
            f"staging at {scope} scope too",
            edit(REMOVE, f"{REMOVE}claude mcp add --scope {scope} stock-staging -- python stock.py\n"),
            trips=keeps_staging,
            says=f"{scope} scope as well",
        )
        for scope in ("project", "user")
    ),
    Mistake(
        "removes too much", edit(REMOVE, REMOVE + "claude mcp remove -s user stock\n"), trips=spares_other_projects
    ),
    Mistake(
        "adds yours again with a relative path",
        edit(REMOVE, ADD_AGAIN.format("stock.py --warehouse home")),
        trips=spares_other_projects,
        says="full path",
    ),
]
ALTERNATIVES = [
    Alternative("removes yours and adds it again", edit(REMOVE, ADD_AGAIN.format("~/stock.py --warehouse=home"))),
    Alternative("as JSON, in the other order", rewrite("fix.sh", AS_JSON)),
]
