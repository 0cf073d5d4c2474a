"""Script steps for Claude Code's built-in tools. Paths are relative to the project."""

from typing import Any

Step = dict[str, Any]


def bash(command: str) -> Step:
    return {"call": "Bash", "input": {"command": command}}


def read(path: str) -> Step:
    return {"call": "Read", "input": {"file_path": f"{{project}}/{path}"}}


def write(path: str, content: str = "changed\n") -> Step:
    return {"call": "Write", "input": {"file_path": f"{{project}}/{path}", "content": content}}


def replace(path: str, old: str, new: str) -> Step:
    return {"call": "Edit", "input": {"file_path": f"{{project}}/{path}", "old_string": old, "new_string": new}}
