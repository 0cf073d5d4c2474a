"""`triggers.yaml`, beside a task: prompts that should, or should not, make a model choose the learner's work."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, Struct

from archlab.catalog.exercises import Exercise, Task
from archlab.documents import load_yaml
from archlab.errors import BadInput

TRIGGERS_FILE = "triggers.yaml"

Kind = Literal["tools", "skills", "agents"]
Name = Annotated[str, Meta(pattern=r"^[A-Za-z0-9][A-Za-z0-9_-]*\Z")]
Prompt = Annotated[str, Meta(pattern=r"\S")]


class Prompts(Struct, forbid_unknown_fields=True):
    should: list[Prompt] = []
    should_not: list[Prompt] = []


class Server(Struct, forbid_unknown_fields=True):
    name: Name
    file: str = "server.py"
    env: dict[str, str] = {}


class Plugin(Struct, forbid_unknown_fields=True, frozen=True):
    """The name that skills, agents and tools are listed under, and the folder that holds `skills/` and `agents/`."""

    name: Name = "project"
    folder: str = ".claude"


class Triggers(Struct, forbid_unknown_fields=True):
    tools: dict[Name, Prompts] = {}
    skills: dict[Name, Prompts] = {}
    agents: dict[Name, Prompts] = {}
    server: Server | None = None
    plugin: Plugin = Plugin()
    allow: list[Name] = []
    setup: str = ""

    def subjects(self) -> Iterator[tuple[Kind, str, Prompts]]:
        kinds: dict[Kind, dict[str, Prompts]] = {"tools": self.tools, "skills": self.skills, "agents": self.agents}
        return ((kind, name, prompts) for kind, named in kinds.items() for name, prompts in named.items())


def read_triggers(task: Task) -> Triggers | None:
    """Read only on demand, so that no flaw in the file can reach a grade."""
    if not isinstance(task, Exercise) or not (path := task.task_file.with_name(TRIGGERS_FILE)).exists():
        return None
    triggers = load_yaml(path, Triggers, bounded=True)
    prompts = [each for _, _, each in triggers.subjects()]
    if not any(each.should for each in prompts) or not any(each.should_not for each in prompts):
        raise BadInput(f"{path}: it needs a prompt under `should`, and a near miss under `should_not`.")
    if len(prompts) > len({name for _, name, _ in triggers.subjects()}):
        raise BadInput(f"{path}: a name stands under two kinds. Cases are named after it, so keep one.")
    if triggers.tools and not triggers.server:
        raise BadInput(f"{path}: `tools` needs a `server`, such as `server: {{name: shop}}`.")
    files = {*task.starter, *task.given}
    if triggers.server and triggers.server.file not in files:
        raise BadInput(f"{path}: `server`: the exercise has no file {triggers.server.file}.")
    for kind, name, _ in triggers.subjects():
        if kind != "tools" and not any(file.startswith(f"{triggers.plugin.folder}/{kind}/") for file in files):
            raise BadInput(f"{path}: `{kind}`: the exercise has no {triggers.plugin.folder}/{kind}/ to hold {name}.")
    return triggers
