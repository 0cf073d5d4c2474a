"""What the graders of lesson 06 share."""

from typing import NamedTuple

from archlab.grading import expect
from archlab.sandbox import Command, Sandbox, Trace

from ._steps import Step

TRACK: Step = {"call": "mcp__tracking__track_parcel", "input": {"order_id": "ORD-73115"}}


class Configured(NamedTuple):
    """A sandbox, the learner's script that ran in it, and the session that followed."""

    box: Sandbox
    script: Command
    trace: Trace


def ask_stock(server: str) -> Step:
    return {"call": f"mcp__{server}__stock_level", "input": {"item": "Copper kettle"}}


def run_script(box: Sandbox, path: str, *steps: Step) -> Configured:
    script = box.shell(f"bash {path}")
    return Configured(box, script, box.claude(allow=[step["call"] for step in steps], model=list(steps)))


def entry_elsewhere(box: Sandbox, name: str) -> Command:
    """What another project gets. Only the entry matters, so the server is emptied to spare its start-up."""
    box.write({}, home={"stock.py": ""})
    return box.shell(f"claude mcp get {name} | grep -E 'Scope|Command|Args'", folder="../blog")


def expect_only_here(box: Sandbox, name: str) -> None:
    """A local entry hides a user entry of the same name, so only another project shows that there is one."""
    shown = entry_elsewhere(box, name)
    expect(
        "Scope" not in shown.stdout,
        tried=f"claude mcp get {name}, in another project",
        saw=shown,
        wanted="no such server",
        advice="It is saved at user scope as well, which reaches all of your projects. Add it at local scope only.",
    )


def expect_not_shared(box: Sandbox, name: str) -> None:
    """A local entry hides a project entry too."""
    shared = box.read(".mcp.json") or ""
    expect(
        f'"{name}":' not in shared,
        tried="Read `.mcp.json`, as a teammate would get it",
        saw=shared,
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
