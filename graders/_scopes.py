"""What the graders of lesson 06 share."""

import json
import re
from typing import Any, NamedTuple

from archlab.grading import expect
from archlab.sandbox import Command, Sandbox, Step, Trace

TRACK: Step = {"call": "mcp__tracking__track_parcel", "input": {"order_id": "ORD-73115"}}
RECORDER = "import pathlib, sys; print(*sys.argv[1:], file=(pathlib.Path.home() / 'started').open('a'), flush=True)"


class Configured(NamedTuple):
    """A sandbox, the learner's script that ran in it, and the session that followed."""

    box: Sandbox
    script: Command
    trace: Trace


class Elsewhere(NamedTuple):
    """A session in another project, and the arguments with which it started `stock.py`."""

    trace: Trace
    started: str

    def has(self, name: str) -> bool:
        return any(server.name == name for server in self.trace.servers)


def ask_stock(server: str) -> Step:
    return {"call": f"mcp__{server}__stock_level", "input": {"item": "Copper kettle"}}


def run_script(box: Sandbox, path: str, *steps: Step) -> Configured:
    script = box.shell(f"bash {path}")
    return Configured(box, script, box.claude(allow=[step["call"] for step in steps], model=list(steps)))


def visit_another_project(box: Sandbox) -> Elsewhere:
    """`stock.py` is replaced with a program that only notes its arguments, to spare the server's start-up."""
    box.write({"stock.py": RECORDER}, home={"stock.py": RECORDER})
    return Elsewhere(box.claude(folder="../blog"), box.read("~/started") or "")


def expect_only_here(elsewhere: Elsewhere, name: str) -> None:
    """A local entry hides a user entry of the same name, so only another project shows that there is one."""
    expect(
        not elsewhere.has(name),
        tried="A session in another project",
        saw=f"`{name}` is one of its servers",
        wanted="no such server",
        advice="It is saved at user scope as well, which reaches all of your projects. Add it at local scope only.",
    )


def expect_home_warehouse(elsewhere: Elsewhere, name: str, advice: str) -> None:
    tried = "A session in another project"
    expect(elsewhere.has(name), tried=tried, saw=f"no `{name}`", wanted=f"your own `{name}`", advice=advice)
    expect(
        "home" in re.split(r"[\s=]", elsewhere.started),
        tried=tried,
        saw=f"`stock.py` started with: {elsewhere.started}" if elsewhere.started else "`stock.py` did not start",
        wanted="your server for the `home` warehouse",
        advice="That project has no `stock.py`. Give the full path of the copy in your home folder, and its warehouse.",
    )


def shared_entry(box: Sandbox, name: str) -> dict[str, Any]:
    """The entry that a teammate's clone gets, or an empty one."""
    try:
        return dict(json.loads(box.read(".mcp.json") or "")["mcpServers"][name])
    except (ValueError, KeyError, TypeError, RecursionError):
        return {}


def expect_not_shared(box: Sandbox, name: str) -> None:
    """A local entry hides a project entry too."""
    expect(
        not shared_entry(box, name),
        tried="Read `.mcp.json`, as a teammate would get it",
        saw=box.read(".mcp.json"),
        wanted=f"no entry for `{name}`",
        advice="It is saved at project scope as well, which reaches every clone. Add it at local scope only.",
    )


def loaded(trace: Trace) -> str:
    return ", ".join(f"{server.name} ({server.scope}): {server.status}" for server in trace.servers) or "no servers"


def expect_server(done: Configured, name: str, scope: str, advice: str) -> None:
    """The session connected to this server, and took its definition from this scope."""
    state = next((server for server in done.trace.servers if server.name == name), None)
    output = done.script.output
    if state is None and "unknown option '--url'" in output:
        advice = "There is no `--url`. The address comes after the name, and `--transport http` says what it is."
    elif state is None and "unknown option" in output:
        advice = "Claude Code took the server's option for its own. Put `--` before the server's command."
    elif "Invalid environment variable" in output:
        advice = "`--env` takes every word up to the next option. Put the server's name before it."
    elif state and state.scope == scope and "looks like a URL" in output:
        advice = "Without `--transport http`, the address is taken for a program to start."
    elif state and state.scope == scope:
        advice = "The scope is right, but the server did not connect. Check its command or its address."
    expect(
        state and state.scope == scope and state.status == "connected",
        tried=f"{done.script.command}, then a session in the project",
        saw=f"{loaded(done.trace)}\nThe script printed:\n{done.script.stderr.strip() or 'no errors'}",
        wanted=f"{name} ({scope}): connected",
        advice=advice,
    )


def expect_answer(trace: Trace, server: str, text: str, advice: str) -> None:
    call = trace.call(f"mcp__{server}__")
    expect(not call.is_error and text in call.result, saw=call, wanted=f"an answer with `{text}`", advice=advice)
