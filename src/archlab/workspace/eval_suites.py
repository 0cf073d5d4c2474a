"""A suite for the learner's own `claude plugin eval`, which measures wording with a live model. No grade uses it."""

import json
import shlex
import sys
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from archlab.catalog.exercises import Files, Task
from archlab.catalog.triggers import Kind, Triggers

SUITE_FOLDER = ".archlab-evals"
MAX_COST_USD = 5
# All kinds are always on offer, because a choice needs rivals.
READ_ONLY_TOOLS = ["Read", "Glob", "Grep", "Skill", "Agent"]
SCAFFOLD = """#!/bin/bash
# Each run gets its own copy of the files as they are now, so that no run sees what another changed.
set -e
project="$(dirname "$0")/../../.."
for path in {paths} "$project"/*.py; do
  if [ -e "$path" ]; then cp -RL "$path" .; fi
done
{setup}"""


class Suite(NamedTuple):
    """A plugin that holds no wording of its own. Paths are relative to the exported folder."""

    files: Files
    links: dict[str, str]
    flags: list[str]

    def command(self, folder: Path) -> str:
        return shlex.join(["claude", "plugin", "eval", str(folder.resolve() / SUITE_FOLDER), *self.flags])


def build_suite(task: Task, triggers: Triggers, python: str = sys.executable) -> Suite:
    """Whichever `python` is on a learner's PATH may lack `mcp`, and runs without the server are still billed."""
    names = {*task.starter, *task.given}
    files = {".gitignore": "*\n", ".claude-plugin/plugin.json": _json(_manifest(triggers, python))}
    for case in _cases(triggers):
        files[f"evals/{case['name']}/case.yaml"] = _yaml(case)
        files[f"evals/{case['name']}/scaffold.sh"] = _scaffold(names, triggers.setup)
    sources = {kind: f"{triggers.plugin.folder}/{kind}" for kind in ("skills", "agents")}
    used = {kind: source for kind, source in sources.items() if any(name.startswith(f"{source}/") for name in names)}
    return Suite(
        files={f"{SUITE_FOLDER}/{name}": text for name, text in files.items()},
        links={f"{SUITE_FOLDER}/{kind}": f"../{source}" for kind, source in used.items()},
        flags=_flags(triggers),
    )


def loaded_name(triggers: Triggers, kind: Kind, name: str) -> str:
    """What Claude Code calls it inside the plugin."""
    if kind == "tools" and triggers.server:
        return f"mcp__plugin_{triggers.plugin.name}_{triggers.server.name}__{name}"
    return f"{triggers.plugin.name}:{name}"


def _manifest(triggers: Triggers, python: str) -> dict[str, Any]:
    manifest: dict[str, Any] = {"name": triggers.plugin.name}
    if server := triggers.server:
        manifest["mcpServers"] = {server.name: {"command": python, "args": [server.file], "env": server.env}}
    return manifest


def _cases(triggers: Triggers) -> Iterator[dict[str, Any]]:
    for kind, name, prompts in triggers.subjects():
        # Without `arm`, a skill's grader would not count towards the score.
        grader = {"type": "tool_used", "arm": "both", **_call_of(triggers, kind, name)}
        ways = [("should", prompts.should, {"min": 1}), ("should-not", prompts.should_not, {"min": 0, "max": 0})]
        for way, texts, count in ways:
            for number, prompt in enumerate(texts, 1):
                yield {
                    "schema_version": "1.1",
                    "name": f"{name}-{way}-{number}",
                    "context": {"scaffold_script": "scaffold.sh"},
                    "execution": {"prompt": prompt, "allowed_tools": READ_ONLY_TOOLS},
                    "graders": [{"name": f"{way}-use-{name}", **grader, **count}],
                }


def _call_of(triggers: Triggers, kind: Kind, name: str) -> dict[str, str]:
    if kind == "tools":
        return {"tool": loaded_name(triggers, kind, name)}
    tool, field = ("Skill", "skill") if kind == "skills" else ("Agent", "subagent_type")
    return {"tool": tool, "input_match": rf'"{field}"\s*:\s*"/?(?:{triggers.plugin.name}:)?{name}"'}


def _scaffold(names: set[str], setup: str) -> str:
    # Hidden files are configuration, which must reach a run through the plugin alone.
    visible = sorted({PurePosixPath(name).parts[0] for name in names if not name.startswith(".")})
    return SCAFFOLD.format(paths=" ".join(f'"$project"/{shlex.quote(name)}' for name in visible), setup=setup)


def _flags(triggers: Triggers) -> list[str]:
    flags, allowed = ["--max-cost-usd", str(MAX_COST_USD), "--no-publish", "--scaffold"], triggers.allow
    if triggers.server:
        flags, allowed = [*flags, "--allow-real-servers"], [*allowed, loaded_name(triggers, "tools", "*")]
    return [*flags, "--allow-tools", *allowed] if allowed else flags


def _json(value: object) -> str:
    return json.dumps(value, indent=2) + "\n"


def _yaml(value: object) -> str:
    import yaml

    return yaml.safe_dump(value, sort_keys=False, allow_unicode=True)
