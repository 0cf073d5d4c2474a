from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._scopes import (
    Configured,
    ask_stock,
    entry_elsewhere,
    expect_answer,
    expect_not_shared,
    expect_only_here,
    expect_server,
    run_script,
)

ARGUMENTS = "Everything after `--` is the server's command, its own options included."


@fixture
def done(attempt: Attempt) -> Configured:
    box = attempt.sandbox(home={"stock.py": attempt.files["stock.py"]})
    return run_script(box, "setup.sh", *map(ask_stock, ["stock", "trial", "pantry"]))


@check()
def shares_stock(done: Configured) -> None:
    """`stock` is there for everyone who clones the project."""
    expect_server(done, "stock", "project", "A clone gets only the project's files. Which scope writes one?")
    expect_answer(done.trace, "stock", "in leeds", ARGUMENTS)


@check()
def keeps_trial_here(done: Configured) -> None:
    """`trial` is yours, in this project only."""
    expect_server(done, "trial", "local", "Which scope is both private and tied to one project?")
    expect_answer(done.trace, "trial", "in staging", ARGUMENTS)
    expect_not_shared(done.box, "trial")
    expect_only_here(done.box, "trial")


@check()
def takes_pantry_along(done: Configured) -> None:
    """`pantry` is yours, in every project."""
    expect_server(done, "pantry", "user", "The default scope stays in this project. Which one follows you?")
    expect_answer(done.trace, "pantry", "in home", ARGUMENTS)
    elsewhere = entry_elsewhere(done.box, "pantry")
    expect(
        "/stock.py" in elsewhere.stdout.replace(" ./", " "),
        tried="claude mcp get pantry, in another project",
        saw=elsewhere,
        wanted="a path that works from any folder",
        advice="That project has no `stock.py`. Give the full path of the copy in your home folder.",
    )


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
]
ALTERNATIVES = [
    Alternative(
        "short options", edit("--scope local ", ""), edit("--scope", "-s"), edit('"$HOME/stock.py"', "~/stock.py")
    )
]
