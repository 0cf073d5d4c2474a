"""What a run is made of. YAML files and the Python API share these schemas."""

from pathlib import PurePosixPath
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from archlab.errors import BadInput

Files = dict[str, str | None]
Outcome = Literal["blocked", "ran", "failed"]
# A dictionary fills in the form of a server's question.
Answer = Literal["approve", "refuse"] | dict[str, Any]


class ToolUse(Struct, forbid_unknown_fields=True):
    call: str
    input: dict[str, Any] = {}
    expect: Outcome | None = None


class Step(Struct, forbid_unknown_fields=True):
    """One reply of the scripted model."""

    say: str | None = None
    call: str | None = None
    input: dict[str, Any] = {}
    expect: Outcome | None = None
    calls: list[ToolUse] = []
    stop_reason: str | None = None
    error: Annotated[int, Meta(ge=400, le=599)] | None = None
    when: str | None = None
    repeat: bool = False
    together: Annotated[int, Meta(ge=1)] = 1
    # For an API client: whether the reply opens with thinking, or how many tokens that takes.
    thinking: bool | Annotated[int, Meta(ge=0)] = True

    def __post_init__(self) -> None:
        if (self.input or self.expect) and not self.call:
            raise ValueError("`input` and `expect` need a `call` beside them")
        if self.say is None and not self.tool_uses and not self.error:
            raise ValueError("A step needs `say`, `call`, `calls` or `error`")

    @property
    def tool_uses(self) -> list[ToolUse]:
        return [ToolUse(self.call, self.input, self.expect), *self.calls] if self.call else self.calls


class Script(Struct, forbid_unknown_fields=True):
    """Everything the scripted model will do."""

    model: list[Step] = []
    agents: dict[str, list[Step]] = {}
    summary: str = "A scripted summary that keeps no details."


class Session(Script):
    """One start of Claude Code. A list of prompts is one conversation."""

    prompt: str | list[str] = "Go ahead."
    allow: list[str] = []
    person: list[Answer] | None = None
    args: list[str] = []
    folder: str = "."
    setup: list[str] = []
    seconds: Annotated[float, Meta(gt=0, le=600)] = 20

    def __post_init__(self) -> None:
        if not self.prompts or not all(prompt.strip() for prompt in self.prompts):
            raise ValueError("`prompt` must not be empty")

    @property
    def prompts(self) -> list[str]:
        return [self.prompt] if isinstance(self.prompt, str) else self.prompt


class Expected(Struct, forbid_unknown_fields=True):
    """What must hold when a scenario has ended."""

    changed: list[str] = []
    unchanged: list[str] = []
    files: dict[str, Annotated[str, Meta(min_length=1)]] = {}
    connected: list[str] = []
    model_saw: list[str] = []
    model_never_saw: list[str] = []
    no_problems: bool = False


class Scenario(Session):
    """A fresh sandbox, a first session in it, and any further sessions."""

    files: dict[str, Any] = {}
    home: dict[str, Any] = {}
    env: dict[str, Any] = {}
    services: dict[str, str] = {}
    then: list[Session] = []
    # None: only a copy of the user's own project is trusted.
    trusted: bool | None = None
    expect: Expected = field(default_factory=Expected)


def check_files(files: dict[str, Any], key: str) -> None:
    for path, text in files.items():
        parts = PurePosixPath(path).parts
        if not parts or path.startswith("/") or ".." in parts or "\0" in path:
            raise BadInput(f"`{key}`: {path!r} must be a relative path that stays inside the folder.")
        if text is not None and not isinstance(text, str):
            raise BadInput(f"`{key}`: the content of {path!r} must be text. In YAML, start it with `|`.")
