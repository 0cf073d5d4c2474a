"""What the graders of lessons 13 to 15 share."""

import json

from archlab.sandbox import Hook, Trace


def hooks_on(trace: Trace, event: str) -> list[Hook]:
    return [hook for hook in trace.hooks if hook.event == event]


def outcomes(hooks: list[Hook]) -> str:
    """How each hook ended, for a report."""
    lines = []
    for hook in hooks:
        lines.append(f"{hook.event} hook exited with {hook.exit_code}")
        streams = {"stdout": hook.stdout.strip(), "stderr": hook.stderr.strip()}
        lines += [f"  {name}: {text}" for name, text in streams.items() if text]
    return "\n".join(lines) or "No hook ran."


def lost_script(hooks: list[Hook]) -> bool:
    signs = ("can't open file", "No such file", "not found", "cannot open")
    return any(sign in hook.stderr for hook in hooks for sign in signs)


def objects_in(json_text: str) -> list[dict[str, object]]:
    """Every object at any depth, for a setting that no short run can show. Invalid JSON has none."""
    found: list[dict[str, object]] = []
    try:
        json.loads(json_text.removeprefix("\ufeff"), object_hook=found.append)
    except (ValueError, RecursionError):
        return []
    return found
