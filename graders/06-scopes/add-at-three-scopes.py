from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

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
    shared_entry,
    visit_another_project,
)

ARGUMENTS = "Everything after `--` is the server's command, its own options included."


@fixture
def done(attempt: Attempt) -> Configured:
    box = attempt.sandbox(home={"stock.py": attempt.files["stock.py"]})
    return run_script(box, "setup.sh", *map(ask_stock, ["stock", "trial", "pantry"]))


@fixture
def elsewhere(done: Configured) -> Elsewhere:
    return visit_another_project(done.box)


@check()
def shares_stock(done: Configured) -> None:
    """`stock` is there for everyone who clones the project."""
    expect_server(done, "stock", "project", "A clone gets only the project's files. Which scope writes one?")
    expect_answer(done.trace, "stock", "in leeds", ARGUMENTS)
    entry = shared_entry(done.box, "stock")
    expect(
        not any(folder in str(entry) for folder in (done.box.project, done.box.home)),
        tried="Read `.mcp.json`, as a teammate would get it",
        saw=entry,
        wanted="no path into your own folders",
        advice="A teammate's clone is somewhere else. Name `stock.py` relative to the project.",
    )


@check()
def keeps_trial_here(done: Configured, elsewhere: Elsewhere) -> None:
    """`trial` is yours, in this project only."""
    expect_server(done, "trial", "local", "Which scope is both private and tied to one project?")
    expect_answer(done.trace, "trial", "in staging", ARGUMENTS)
    expect_not_shared(done.box, "trial")
    expect_only_here(elsewhere, "trial")


@check()
def takes_pantry_along(done: Configured, elsewhere: Elsewhere) -> None:
    """`pantry` is yours, in every project."""
    expect_server(done, "pantry", "user", "The default scope stays in this project. Which one follows you?")
    expect_answer(done.trace, "pantry", "in home", ARGUMENTS)
    expect_home_warehouse(elsewhere, "pantry", "Add it at user scope.")


TRIAL = "claude mcp add --scope local trial"

MISTAKES = [
    Mistake("no scope", edit("--scope project ", ""), trips=shares_stock, says="A clone gets only"),
    Mistake("no separator", edit("stock -- python", "stock python"), trips=shares_stock, says="Put `--` before"),
    Mistake("the trial is shared", edit("--scope local", "--scope project"), trips=keeps_trial_here),
    *(
        Mistake(
            f"the trial at {scope} scope too",
            edit(TRIAL, f"claude mcp add --scope {scope} trial -- python stock.py\n{TRIAL}"),
            trips=keeps_trial_here,
            says=f"{scope} scope as well",
        )
        for scope in ("project", "user")
    ),
    Mistake("local for this machine", edit("--scope user", "--scope local"), trips=takes_pantry_along),
    Mistake("a relative path", edit('"$HOME/stock.py"', "stock.py"), trips=takes_pantry_along, says="full path"),
    Mistake(
        "a shared path of your own",
        edit("stock.py --warehouse leeds", '"$PWD/stock.py" --warehouse leeds'),
        trips=shares_stock,
        says="somewhere else",
    ),
]
ALTERNATIVES = [
    Alternative(
        "short options", edit("--scope local ", ""), edit("--scope", "-s"), edit('"$HOME/stock.py"', "~/stock.py")
    )
]
