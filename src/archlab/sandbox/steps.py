"""Short ways to write a script's steps. Paths are relative to the project."""

from typing import Any

Step = dict[str, Any]


def call(tool: str, /, **arguments: Any) -> Step:
    return {"call": tool, "input": arguments}


def bash(command: str) -> Step:
    return call("Bash", command=command)


def read(path: str) -> Step:
    return call("Read", file_path=f"{{project}}/{path}")


def write(path: str, content: str = "changed\n") -> Step:
    return call("Write", file_path=f"{{project}}/{path}", content=content)


def replace(path: str, old: str, new: str) -> Step:
    return call("Edit", file_path=f"{{project}}/{path}", old_string=old, new_string=new)


def delegate(agent: str, prompt: str = "Take a look.", **more: Any) -> Step:
    return call("Agent", subagent_type=agent, description="A side task", prompt=prompt, **more)


def use_skill(name: str) -> Step:
    return call("Skill", skill=name)
