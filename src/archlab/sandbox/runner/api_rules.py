"""The requests that the real Messages API refuses. The sources are pages of platform.claude.com/docs."""

import re
from collections.abc import Iterator

import msgspec

from archlab.sandbox.records import Request
from archlab.sandbox.runner.api_models import model_named
from archlab.sandbox.runner.api_request import Block, Body, Message, Refusal, as_blocks
from archlab.sandbox.runner.api_schemas import schema_problems
from archlab.sandbox.runner.signatures import signature_problems

NAME = re.compile(r"[a-zA-Z0-9_-]{1,64}")
MAX_OUTPUT_TOKENS = 128_000
BINDING_BETA = "thinking-binding-controls"

# Source of these four: the `anthropic` package's types, to which a test holds them.
# A block's required keys, and then its optional ones.
BLOCK_KEYS = {
    "text": (["text"], ["cache_control", "citations"]),
    "thinking": (["thinking", "signature"], []),
    "redacted_thinking": (["data"], []),
    "tool_use": (["id", "name", "input"], ["cache_control", "caller", "toolset_name"]),
    "server_tool_use": (["id", "name", "input"], ["cache_control", "caller"]),
    "tool_result": (["tool_use_id"], ["cache_control", "content", "is_error", "status", "toolset_name"]),
    "image": (["source"], ["cache_control", "transformations"]),
    "document": (["source"], ["cache_control", "citations", "context", "title"]),
    "search_result": (["content", "source", "title"], ["cache_control", "citations"]),
}
SERVER_RESULTS = {
    f"{tool}_tool_result"
    for tool in (
        *("web_search", "web_fetch", "tool_search"),
        *("code_execution", "bash_code_execution", "text_editor_code_execution"),
    )
}
OTHER_BLOCKS = {"container_upload", "tool_reference", "browser_state", *SERVER_RESULTS}
TOOL_KEYS = {
    *("type", "name", "description", "input_schema", "input_examples", "strict"),
    *("allowed_callers", "cache_control", "defer_loading", "eager_input_streaming"),
}
ONLY_FROM = {"tool_result": "user"} | dict.fromkeys(
    ["tool_use", "server_tool_use", "thinking", "redacted_thinking"], "assistant"
)


def refusal(request: Request, betas: str = "") -> Refusal | None:
    """Why the API would answer 400, if it would. Claude Code's own requests are taken on trust."""
    if request.kind not in ("api", "batch"):
        return None
    try:
        body = msgspec.json.decode(request.raw, type=Body)
    except msgspec.ValidationError as error:
        return Refusal("malformed", str(error).replace("`$.", "`"))
    return next(_problems(body, betas), None)


def _problems(body: Body, betas: str) -> Iterator[Refusal]:
    """Only the first is ever taken, so each rule may rely on those before it."""
    yield from _tool_problems(body)
    yield from _strict_problems(body)
    yield from _message_problems(body)
    yield from _pairing_problems(body)
    yield from _thinking_problems(body, betas)
    yield from _model_problems(body)
    yield from signature_problems(body)


def _tool_problems(body: Body) -> Iterator[Refusal]:
    # Source: the package's `ToolParam` and `ToolChoiceParam`.
    names = [str(tool.get("name")) for tool in body.tools]
    for index, tool in enumerate(body.tools):
        schema = tool.get("input_schema")
        if not isinstance(tool.get("name"), str) or not NAME.fullmatch(tool["name"]):
            yield Refusal("malformed", f"tools.{index}.name: must match {NAME.pattern}")
        if tool.get("type") in (None, "custom"):
            if not (isinstance(schema, dict) and schema.get("type") == "object"):
                yield Refusal("malformed", f"tools.{index}.input_schema: a JSON Schema of type `object` is required")
            if unknown := tool.keys() - TOOL_KEYS:
                yield Refusal("unknown-key", f"tools.{index}: a tool has no `{min(unknown)}`")
    if len(set(names)) < len(names):
        yield Refusal("malformed", "tools: tool names must be unique")
    choice = body.tool_choice
    if choice and ((choice.type == "any" and not names) or (choice.type == "tool" and choice.name not in names)):
        yield Refusal("forced-tool-absent", "tool_choice: it forces a tool that is not in `tools`")


def _strict_problems(body: Body) -> Iterator[Refusal]:
    schemas = {
        f"tools.{index}.input_schema": tool.get("input_schema", {})
        for index, tool in enumerate(body.tools)
        if tool.get("strict")
    }
    if body.output_config and body.output_config.format:
        schemas["output_config.format.schema"] = body.output_config.format.schema
    for place, schema in schemas.items():
        yield from (Refusal("strict-schema", f"{place}: {problem}") for problem in schema_problems(schema))


def _thinking_problems(body: Body, betas: str) -> Iterator[Refusal]:
    if not (thinking := body.thinking):
        return
    # Source: "What's new in Claude Sonnet 5.6" and its migration guide.
    if thinking.type not in model_named(body.model).thinking:
        yield Refusal("thinking-setting", f"thinking.type: {body.model} does not support `{thinking.type}`")
    # Source: the package's `ThinkingConfigParam`.
    if thinking.type != "enabled" and thinking.budget_tokens is not None:
        yield Refusal("thinking-setting", f"thinking.budget_tokens: `{thinking.type}` takes no budget")
    if thinking.type == "enabled" and not 1024 <= (thinking.budget_tokens or 0) < body.max_tokens:
        yield Refusal("thinking-setting", "thinking.budget_tokens: must be at least 1024, and under `max_tokens`")
    # Source: the package, which has `block_binding` among its beta types only.
    if thinking.block_binding and BINDING_BETA not in betas:
        yield Refusal("thinking-setting", f"thinking.block_binding: needs the {BINDING_BETA} beta")


def _model_problems(body: Body) -> Iterator[Refusal]:
    # Source: the overview of Claude Sonnet 5.6, and "What's new", which withdraws the higher limit for batches.
    if body.max_tokens > MAX_OUTPUT_TOKENS:
        yield Refusal("malformed", f"max_tokens: at most {MAX_OUTPUT_TOKENS}")
    # Source of the rest: the Claude Sonnet 5.6 migration guide.
    model, last = model_named(body.model), body.messages[-1]
    if body.tool_choice and body.tool_choice.type in ("any", "tool"):
        if not model.forcing:
            yield Refusal("forced-tool", f"tool_choice: {body.model} does not support `{body.tool_choice.type}`")
        if body.thinking and body.thinking.type == "enabled":
            yield Refusal("forced-tool", "tool_choice: a tool cannot be forced while extended thinking is enabled")
    if not model.sampling and (body.temperature, body.top_p, body.top_k) != (1, None, None):
        yield Refusal("sampling", f"{body.model} does not support `temperature`, `top_p` or `top_k`")
    # A turn that was paused at a server's tool goes back as it is, and is no prefill.
    paused = any(block["type"] in ("server_tool_use", *SERVER_RESULTS) for block in last.blocks[-1:])
    if last.role == "assistant" and not paused and not model.prefill:
        yield Refusal("prefill", f"messages: {body.model} does not support prefill, so the last turn is the user's")


def _message_problems(body: Body) -> Iterator[Refusal]:
    for block in as_blocks(body.system):
        yield from _block_problems(block, "system", "system")
    for index, message in enumerate(body.messages):
        # Source: "Mid-conversation system messages and tool changes".
        if message.role == "system" and (index == 0 or body.messages[index - 1].role == "assistant"):
            cause = "a system message follows a user's turn; the first prompt goes in the top-level `system` parameter"
            yield Refusal("malformed", f"messages.{index}: {cause}")
        if not message.content and not (message is body.messages[-1] and message.role == "assistant"):
            yield Refusal("empty-content", f"messages.{index}: content must not be empty")
        for block in message.blocks:
            yield from _block_problems(block, message.role, f"messages.{index}.content")


def _block_problems(block: Block, role: str, place: str) -> Iterator[Refusal]:
    kind = str(block.get("type"))
    if kind not in BLOCK_KEYS:
        if kind not in OTHER_BLOCKS:
            yield Refusal("malformed", f"{place}: `{kind}` is not a type of content block")
        return
    required, optional = BLOCK_KEYS[kind]
    if missing := [key for key in required if key not in block]:
        yield Refusal("malformed", f"{place}: a `{kind}` block needs `{missing[0]}`")
    # Source of this and of "empty-error": error texts that users of the API have quoted in public.
    if unknown := block.keys() - {"type", *required, *optional}:
        yield Refusal("unknown-key", f"{place}: a `{kind}` block has no `{min(unknown)}`")
    if kind == "text" and not (isinstance(block["text"], str) and block["text"]):
        yield Refusal("empty-content", f"{place}: a `text` block needs a string that is not empty")
    if ONLY_FROM.get(kind, role) != role:
        yield Refusal("wrong-role", f"{place}: a `{kind}` block cannot be in a message of the {role}")
    if kind == "tool_result":
        content = block.get("content", "")
        if not isinstance(content, str | list) or not all(isinstance(inner, dict) for inner in as_blocks(content)):
            yield Refusal("result-not-text", f"{place}: a `tool_result`'s content is a string or a list of blocks")
        if block.get("is_error") and not content:
            yield Refusal("empty-error", f"{place}: a `tool_result` with `is_error` needs content")
        for inner in as_blocks(content):
            yield from _block_problems(inner, role, place)


def _turns(messages: list[Message]) -> list[tuple[int, Message]]:
    """Neighbouring messages of one role, joined as the API joins them, with the first one's index."""
    turns: list[tuple[int, Message]] = []
    for index, message in enumerate(messages):
        blocks = message.blocks
        if turns and turns[-1][1].role == message.role:
            index, earlier = turns.pop()
            blocks = [*earlier.blocks, *blocks]
        turns.append((index, Message(message.role, blocks)))
    return turns


def _pairing_problems(body: Body) -> Iterator[Refusal]:
    awaited: list[str] = []
    for index, turn in [*_turns(body.messages), (len(body.messages), Message("user", []))]:
        results = [block for block in turn.blocks if block["type"] == "tool_result"]
        answered = [str(block["tool_use_id"]) for block in results]
        if stray := [id_ for id_ in answered if id_ not in awaited]:
            cause = f"the `tool_result` for {stray[0]} has no `tool_use` in the message before it"
            yield Refusal("result-without-call", f"messages.{index}: {cause}")
        if missing := [id_ for id_ in awaited if id_ not in answered]:
            cause = f"each `tool_use` needs a `tool_result` in the next message; missing: {missing[0]}"
            yield Refusal("call-without-result", f"messages.{index}: {cause}")
        if len(set(answered)) < len(answered):
            yield Refusal("result-repeated", f"messages.{index}: each `tool_use` takes a single `tool_result`")
        if turn.blocks[: len(results)] != results:
            yield Refusal("result-not-first", f"messages.{index}: `tool_result` blocks must come before other content")
        awaited = [str(block["id"]) for block in turn.blocks if block["type"] == "tool_use"]
