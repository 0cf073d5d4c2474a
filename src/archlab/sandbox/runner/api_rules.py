"""The requests that the real Messages API refuses, as far as the lessons can meet them."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

import msgspec
from msgspec import Meta, Struct

from archlab.sandbox.records import Request

NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
NEEDED_FIELDS = {"text": ["text"], "tool_use": ["id", "name", "input"], "tool_result": ["tool_use_id"]}
OTHER_BLOCKS = {"image", "document", "search_result", "thinking", "redacted_thinking", "tool_reference"}

Block = dict[str, Any]


class Refusal(NamedTuple):
    message: str
    rule: str = ""


class Message(Struct, forbid_unknown_fields=True):
    role: Literal["user", "assistant", "system"]
    content: str | list[Block]

    def blocks(self, kind: str) -> list[Block]:
        return [] if isinstance(self.content, str) else [b for b in self.content if b.get("type") == kind]


class ToolChoice(Struct):
    type: Literal["auto", "any", "tool", "none"]
    name: str | None = None


class Body(Struct):
    model: str
    max_tokens: Annotated[int, Meta(ge=0)]
    messages: Annotated[list[Message], Meta(min_length=1)]
    system: str | list[Block] = ""
    tools: list[Block] = []
    tool_choice: ToolChoice | None = None
    thinking: Block = {}


def refusal(request: Request) -> Refusal | None:
    """Why the API would answer 400, if it would. Claude Code's own requests are taken on trust."""
    if request.kind not in ("api", "batch"):
        return None
    try:
        body = msgspec.json.decode(request.raw, type=Body)
    except msgspec.ValidationError as error:
        return Refusal(str(error).replace("`$.", "`"))
    for problems in (_tool_problems, _block_problems):
        if problem := next(problems(body), None):
            return Refusal(problem)
    return next(_pairing_problems(body), None)


def _tool_problems(body: Body) -> Iterator[str]:
    names = [str(tool.get("name")) for tool in body.tools]
    for index, tool in enumerate(body.tools):
        schema = tool.get("input_schema")
        if not isinstance(tool.get("name"), str) or not NAME.fullmatch(tool["name"]):
            yield f"tools.{index}.name: must match {NAME.pattern}"
        if tool.get("type", "custom") == "custom" and not (isinstance(schema, dict) and schema.get("type") == "object"):
            yield f"tools.{index}.input_schema: a JSON Schema of type `object` is required"
    if len(set(names)) < len(names):
        yield "tools: tool names must be unique"
    if (choice := body.tool_choice) and choice.type in ("any", "tool"):
        if not names or (choice.type == "tool" and choice.name not in names):
            yield "tool_choice: it forces a tool that is not in `tools`"
        if body.thinking.get("type") == "enabled":
            yield "tool_choice: a tool cannot be forced while extended thinking is enabled"


def _block_problems(body: Body) -> Iterator[str]:
    if body.messages[0].role == "system":
        yield "messages.0: a system prompt goes in the top-level `system` parameter"
    for index, message in enumerate(body.messages):
        if not message.content and not (message is body.messages[-1] and message.role == "assistant"):
            yield f"messages.{index}: content must not be empty"
        for block in [] if isinstance(message.content, str) else message.content:
            if problem := _block_problem(block, message.role):
                yield f"messages.{index}.content: {problem}"


def _block_problem(block: Block, role: str) -> str | None:
    kind = str(block.get("type"))
    if kind not in NEEDED_FIELDS and kind not in OTHER_BLOCKS:
        return f"`{kind}` is not a type of content block"
    if missing := [field for field in NEEDED_FIELDS.get(kind, []) if field not in block]:
        return f"a `{kind}` block needs `{missing[0]}`"
    if kind == "text" and not (isinstance(block["text"], str) and block["text"]):
        return "a `text` block needs a string that is not empty"
    if (kind, role) in (("tool_use", "user"), ("tool_result", "assistant")):
        return f"a `{kind}` block cannot be in a message of the {role}"
    content = block.get("content", "") if kind == "tool_result" else ""
    if isinstance(content, list) and all(isinstance(inner, dict) for inner in content):
        return next(filter(None, (_block_problem(inner, role) for inner in content)), None)
    return None if isinstance(content, str) else "a `tool_result`'s content is a string or a list of content blocks"


def _turns(messages: list[Message]) -> list[tuple[int, Message]]:
    """Neighbouring messages of one role, joined as the API joins them, with the first one's index."""
    turns: list[tuple[int, Message]] = []
    for index, message in enumerate(messages):
        blocks = [{"type": "text"}] if isinstance(message.content, str) else message.content
        if turns and turns[-1][1].role == message.role:
            index, earlier = turns.pop()
            blocks = [*earlier.content, *blocks]
        turns.append((index, Message(message.role, blocks)))
    return turns


def _pairing_problems(body: Body) -> Iterator[Refusal]:
    awaited: list[str] = []
    for index, turn in [*_turns(body.messages), (len(body.messages), Message("user", []))]:
        results = turn.blocks("tool_result")
        answered = [str(block["tool_use_id"]) for block in results]
        if stray := [id_ for id_ in answered if id_ not in awaited]:
            cause = f"the `tool_result` for {stray[0]} has no `tool_use` in the message before it"
            yield Refusal(f"messages.{index}: {cause}", "result-without-call")
        if missing := [id_ for id_ in awaited if id_ not in answered]:
            cause = f"each `tool_use` needs a `tool_result` in the next message; missing: {missing[0]}"
            yield Refusal(f"messages.{index}: {cause}", "call-without-result")
        if len(set(answered)) < len(answered):
            yield Refusal(f"messages.{index}: each `tool_use` takes a single `tool_result`")
        if turn.content[: len(results)] != results:
            yield Refusal(f"messages.{index}: `tool_result` blocks must come before any other content")
        awaited = [str(block["id"]) for block in turn.blocks("tool_use")]
