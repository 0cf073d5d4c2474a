"""Signing a thinking block, and checking one that comes back. A signature holds all that its check needs.

Source: "Preserved thinking" and "Prefix checks on thinking blocks".
"""

import hashlib
import json
from collections.abc import Iterator
from typing import NamedTuple

from archlab.sandbox.runner.api_models import model_named
from archlab.sandbox.runner.api_request import Block, Body, Refusal, as_blocks


class Prefix(NamedTuple):
    """Digests of what comes before a block."""

    system: str
    tools: str
    messages: str = ""
    thinking: str = ""

    def then(self, role: str, block: Block) -> "Prefix":
        if block["type"] in ("thinking", "redacted_thinking"):
            return self._replace(thinking=_digest(_essence(block)))
        return self._replace(messages=_digest([self.messages, role, _essence(block)]))


def thinking_block(body: Body, text: str) -> Block:
    """The block that opens the reply to this request."""
    prefix = _opening(body)
    for message in body.messages:
        for block in message.blocks:
            prefix = prefix.then(message.role, block)
    return {"type": "thinking", "thinking": text, "signature": _signature(list(prefix), text)}


def signature_problems(body: Body) -> Iterator[Refusal]:
    binding = body.thinking and body.thinking.block_binding
    drops = binding and binding.prefix_mismatch_behavior == "drop_block"
    compares = model_named(body.model).checks_prefix and not drops
    prefix = _opening(body)
    for index, message in enumerate(body.messages):
        for block in message.blocks:
            if block["type"] == "thinking":
                signed = str(block["signature"]).split(".")[:-1]
                if len(signed) != len(prefix) or block["signature"] != _signature(signed, block["thinking"]):
                    yield Refusal("thinking-edited", f"messages.{index}: a `thinking` block must come back unchanged")
                elif compares and (change := _change(Prefix(*signed), prefix)):
                    cause = f"this `thinking` block is bound to a different conversation: {change}"
                    yield Refusal("prefix-changed", f"messages.{index}: {cause}")
            prefix = prefix.then(message.role, block)


def _change(signed: Prefix, sent: Prefix) -> str:
    for part in ("system", "tools", "messages"):
        if getattr(signed, part) != getattr(sent, part):
            return f"`{part}` changed before it"
    # The oldest thinking may be left out, but not a block between others.
    return "a `thinking` block before it was left out or moved" if sent.thinking not in ("", signed.thinking) else ""


def _opening(body: Body) -> Prefix:
    tools = {tool["name"]: _essence(tool) for tool in body.tools if "name" in tool and not tool.get("defer_loading")}
    return Prefix(_digest([_essence(block) for block in as_blocks(body.system)]), _digest(tools))


def _essence(block: Block) -> Block:
    """The same for every way of writing a block that means the same to a model."""
    kept = {key: value for key, value in block.items() if value is not None and key != "cache_control"}
    if block.get("type") == "tool_result":
        kept["content"] = [_essence(inner) for inner in as_blocks(kept.get("content", ""))]
    return kept


def _signature(prefix: list[str], text: object) -> str:
    return ".".join([*prefix, _digest([prefix, text])])


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:8]
