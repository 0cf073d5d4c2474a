"""A request to the Messages API, as far as its rules need to read it."""

from typing import Annotated, Any, Literal, NamedTuple

from msgspec import Meta, Struct

Block = dict[str, Any]


class Refusal(NamedTuple):
    """`rule` is a stable name, which graders key their advice on. `message` is for people."""

    rule: str
    message: str


class Message(Struct, forbid_unknown_fields=True):
    role: Literal["user", "assistant", "system"]
    content: str | list[Block]

    @property
    def blocks(self) -> list[Block]:
        return as_blocks(self.content)


class ToolChoice(Struct):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None


class Binding(Struct):
    prefix_mismatch_behavior: Literal["error", "drop_block"] | None = None


class Thinking(Struct):
    type: Literal["adaptive", "enabled", "disabled", "between_tools"]
    budget_tokens: int | None = None
    display: str | None = None
    block_binding: Binding | None = None


class Format(Struct, forbid_unknown_fields=True):
    type: Literal["json_schema"]
    schema: Block


class OutputConfig(Struct):
    format: Format | None = None


class Body(Struct):
    model: str
    max_tokens: Annotated[int, Meta(ge=0)]
    messages: Annotated[list[Message], Meta(min_length=1)]
    system: str | list[Block] = ""
    tools: list[Block] = []
    tool_choice: ToolChoice | None = None
    thinking: Thinking | None = None
    output_config: OutputConfig | None = None
    temperature: float = 1
    top_p: float | None = None
    top_k: int | None = None


def as_blocks(content: str | list[Block]) -> list[Block]:
    """A string is shorthand for one text block."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    return content
