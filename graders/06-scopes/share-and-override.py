import json
from typing import NamedTuple

from archlab.grading import Alternative, Attempt, Mistake, check, edit, expect, fixture

from ._scopes import (
    TRACK,
    Configured,
    ask_stock,
    expect_answer,
    expect_only_here,
    expect_server,
    run_script,
    shared_entry,
    visit_another_project,
)


class Mine(NamedTuple):
    done: Configured
    port: int
    shared_file: str


@fixture
def mine(attempt: Attempt) -> Mine:
    box = attempt.sandbox()
    port = box.serve("TRACKING_PORT", "python tracking.py")
    done = run_script(box, "setup.sh", ask_stock("stock"), TRACK)
    return Mine(done, port, box.read(".mcp.json") or "")


@check()
def shares_tracking(mine: Mine) -> None:
    """`tracking` is a project server, and connects."""
    expect_server(mine.done, "tracking", "project", "Only `--scope project` writes a file that a clone gets.")


@check(needs=shares_tracking)
def follows_each_port(mine: Mine) -> None:
    """The shared entry does not depend on your own port."""
    expect(
        f":{mine.port}" not in mine.shared_file,
        tried="Read `.mcp.json`, as a teammate would get it",
        saw=mine.shared_file,
        wanted="`${TRACKING_PORT}` in the address",
        advice="Your shell filled in your port before Claude Code saw the address. Use single quotes.",
    )


@check()
def overrides_stock(mine: Mine) -> None:
    """Your `stock` answers for staging, in the team's unit, in this project only."""
    expect_server(mine.done, "stock", "local", "Which scope beats the project's, and stays private?")
    expect_answer(mine.done.trace, "stock", "in staging", "Pass `--warehouse staging` after the `--`.")
    expect_answer(mine.done.trace, "stock", "cartons", "Entries are not merged. Repeat the team's `env` in yours.")
    expect_only_here(visit_another_project(mine.done.box), "stock")


@check(needs=overrides_stock)
def leaves_the_team_alone(attempt: Attempt, mine: Mine) -> None:
    """A teammate's `stock` is unchanged."""
    team = json.loads(attempt.files[".mcp.json"])["mcpServers"]["stock"]
    entry = shared_entry(mine.done.box, "stock")
    expect(
        all(entry.get(key) == value for key, value in team.items()),
        tried="Read the entry for `stock` in `.mcp.json`, as a teammate would get it",
        saw=entry or "no entry",
        wanted=json.dumps(team),
        advice="Your entry wins without the team's being changed or removed.",
    )


OVERRIDE = "claude mcp add --scope local"

MISTAKES = [
    Mistake("a --url option", edit("tracking 'http", "tracking --url 'http"), trips=shares_tracking, says="no `--url`"),
    Mistake("no transport", edit("--transport http ", ""), trips=shares_tracking, says="taken for a program"),
    Mistake("double quotes", edit("'", '"'), trips=follows_each_port, says="single quotes"),
    Mistake("expects a merge", edit("--env STOCK_UNIT=cartons ", ""), trips=overrides_stock, says="not merged"),
    Mistake("user scope", edit("--scope local", "--scope user"), trips=overrides_stock, says="beats the project's"),
    Mistake(
        "user scope too",
        edit(OVERRIDE, f"claude mcp add --scope user stock -- python stock.py\n{OVERRIDE}"),
        trips=overrides_stock,
        says="user scope as well",
    ),
    Mistake(
        "the name after --env",
        edit("stock --env STOCK_UNIT=cartons", "--env STOCK_UNIT=cartons stock"),
        trips=overrides_stock,
        says="name before it",
    ),
    Mistake(
        "removes the team's",
        edit(OVERRIDE, f"claude mcp remove -s project stock\n{OVERRIDE}"),
        trips=leaves_the_team_alone,
    ),
    Mistake(
        "changes the team's unit",
        edit(OVERRIDE, f"sed s/cartons/pieces/ .mcp.json > changed; mv changed .mcp.json\n{OVERRIDE}"),
        trips=leaves_the_team_alone,
    ),
]
ALTERNATIVES = [Alternative("an escaped dollar", edit("'", '"'), edit("${", "\\${"), edit("--scope local ", ""))]
