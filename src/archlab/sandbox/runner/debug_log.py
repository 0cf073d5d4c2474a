"""What Claude Code's debug log says of its configuration and its hooks. It explains a run, and decides no score."""

import contextlib
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from archlab.sandbox.records import Problem

LINE = re.compile(r"^\S+ \[[A-Z]+\] (.*)$", re.MULTILINE)
COMPLAINTS = [
    re.compile(pattern, re.DOTALL)
    for pattern in (
        r"Invalid setting skipped[^:]*: (?P<source>.+?\.json): (?:: )?(?P<message>.+)",
        r'MCP config errors for (?P<source>.+?): \["(?P<message>.+)"\]',
        r"Agent file (?P<source>.+?\.md): (?P<message>.+)",
        r"\[\w+\] YAML frontmatter in (?P<source>.+?\.md) (?P<message>.+)",
        r"(?P<message>Invalid regex pattern in (?P<source>hook matcher): .+)",
    )
]
PLUGIN = re.compile(r"Skipping orphaned enabledPlugins entry (?P<name>[^@\s]+)(?P<market>\S+): (?P<message>.+)")
SERVER = re.compile(r'MCP server "(?P<name>.+?)" (?P<said>(?:Server stderr|Connection failed|Error).*)', re.DOTALL)
HOOK = re.compile(
    r"(?:Hooks: )?(?P<name>[A-Z]\w+(?::\S+)?) \[(?P<command>.*)\](?: \(.*?\))? "
    r"(?:(?:finished|completed) with status (?P<status>-?\d+)|timed out)",
    re.DOTALL,
)


class HookRun(NamedTuple):
    name: str
    command: str
    status: int | None


class DebugLog:
    def __init__(self, text: str) -> None:
        self._messages = [_unquoted(message) for message in LINE.findall(text)]

    def problems(self, plugins: list[str]) -> Iterator[Problem]:
        for message in self._messages:
            for found in filter(None, (pattern.fullmatch(message) for pattern in COMPLAINTS)):
                yield Problem(found["source"], found["message"])
            # A trusted project's marketplace is registered a moment after this is logged.
            if (plugin := PLUGIN.fullmatch(message)) and plugin["name"] not in plugins:
                yield Problem(f"plugin {plugin['name']}{plugin['market']}", plugin["message"])

    def said_of_server(self, name: str) -> list[str]:
        found = filter(None, map(SERVER.fullmatch, self._messages))
        return list(dict.fromkeys(each["said"].strip() for each in found if each["name"] == name))

    def hook_runs(self) -> list[HookRun]:
        found = filter(None, map(HOOK.match, self._messages))
        return [
            HookRun(each["name"], each["command"], int(each["status"]) if each["status"] else None) for each in found
        ]


def _unquoted(message: str) -> str:
    """A message of several lines is logged as a JSON string."""
    if message.startswith('"'):
        with contextlib.suppress(ValueError):
            return str(json.loads(message))
    return message
