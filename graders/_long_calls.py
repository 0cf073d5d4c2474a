"""What the graders of lesson 27 share."""

import re
import time
from collections.abc import Callable, Iterable

from archlab.grading import Attempt, Stopped, expect, shared
from archlab.sandbox import Reply, Sandbox

DEADLINE_SECONDS = 8
Order = dict[str, str | int]

# Goes at the end of a given module, so that a grader can follow its calls and hold one up.
WATCHING = """
import asyncio
import time
from pathlib import Path


def note(event):
    with Path("events").open("a") as log:
        log.write(event + "\\n")


def hold_until(name):
    while not Path(name).exists():
        time.sleep(0.01)


def on_the_event_loop():
    return asyncio._get_running_loop() is not None
"""


def events(box: Sandbox) -> list[str]:
    return (box.read("events") or "").splitlines()


def wait_until(attempt: Attempt, happened: Callable[[], object], otherwise: str) -> None:
    """The deadline only ends the wait for an answer that never gets there."""
    deadline = time.monotonic() + DEADLINE_SECONDS * attempt.pool.patience
    while not happened():
        if time.monotonic() > deadline:
            raise Stopped(otherwise, timed_out=True)
        time.sleep(0.03)


def order(number: int, status: str, item: str = "Copper kettle", placed_on: str = "2026-09-26") -> Order:
    details = {"item": item, "status": status, "total_cents": 9000, "placed_on": placed_on}
    return {"id": f"ORD-{number}", "email": "eve@example.com", **details}


def shop_with(orders: Iterable[Order]) -> dict[str, str]:
    """The shop's tables, with these orders in place of the usual ones."""
    tables = shared("shop")["shop.sql"].partition("INSERT")[0]
    rows = ",\n".join(repr(tuple(each.values())) for each in orders)
    return {"shop.sql": f"{tables}INSERT OR IGNORE INTO orders VALUES\n{rows};\n"}


def expect_refusal(reply: Reply, advice: str) -> None:
    expect(reply.is_error, saw=reply, wanted="a tool error", advice=advice)
    expect(
        re.sub(r"^Error executing tool \S+", "", reply.text).strip(),
        saw=reply,
        wanted="a tool error with a message of your own",
        advice="The tool crashed, so the model is told nothing that it can act on. Only a `ToolError` keeps its text.",
    )
