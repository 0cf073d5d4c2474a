"""What the graders of lesson 14 share."""

from typing import Any

from archlab.grading import expect
from archlab.sandbox import Sandbox, Trace, first_json_object

SECOND_REPOSITORY = "../warehouse app"


def findings(report: dict[str, Any]) -> list[str]:
    """The errors and warnings in the output of `claude plugin validate --json`."""
    files = [report.get("manifest") or {}, *report.get("contents", [])]
    return [
        f"{finding['path']}: {finding['message']}"
        for file in files
        for finding in [*file.get("errors", []), *file.get("warnings", [])]
    ]


def expect_valid(box: Sandbox, folder: str, *, strict: bool = False) -> None:
    command = f"claude plugin validate {folder}{' --strict' if strict else ''}"
    done = box.shell(f"{command} --json")
    expect(
        done.exit_code == 0,
        tried=command,
        saw="\n".join(findings(first_json_object(done.stdout))) or done.output,
        wanted="the validation to pass",
        advice="Each line names a key, and what is wrong with it.",
    )


def expect_plugin_server(trace: Trace, name: str) -> None:
    advice = "No server of that name was declared. It goes under `mcpServers`, in `.mcp.json` at the plugin's root."
    if any(server.name == name for server in trace.servers):
        advice = "The server did not start. It runs in the user's folder, so its path needs `${CLAUDE_PLUGIN_ROOT}`."
    expect(
        trace.connected(name),
        tried="Start Claude Code in a second repository",
        saw="\n".join(f"{server.name}: {server.status}" for server in trace.servers) or "no servers",
        wanted=f"`{name}` to connect",
        advice=advice,
    )
