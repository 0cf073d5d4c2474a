"""Splitting a request into the parts that a learner can influence, with an estimate of each one's cost."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from archlab.sandbox.records import Request, content_text

CHARACTERS_PER_TOKEN = 4

# How Claude Code opens each section that it adds to the conversation.
SECTIONS = {
    "CLAUDE.md and rules": r"Contents of \S",
    "Skill descriptions": r"The following skills are available",
    "Skill body": r"Base directory for this skill",
    "Subagent descriptions": r"Available agent types",
    "Deferred tool names": r"The following deferred tools",
    "MCP server instructions": r"# MCP Server Instructions",
    "Hook output": r"[\w:]+ hook (?:success|additional context|blocking error|feedback)",
    "Claude Code's notes": r"# Environment|Today's date is|<system-reminder>",
}
SECTION_START = re.compile("|".join(f"^({opening})" for opening in SECTIONS.values()), re.MULTILINE)
INSTRUCTION_FILE = re.compile(r"^Contents of (/.+?\.md)(?: \(|:)", re.MULTILINE)


class Part(NamedTuple):
    label: str
    text: str

    @property
    def tokens(self) -> int:
        return -(-len(self.text) // CHARACTERS_PER_TOKEN)


def parts_of(body: dict[str, Any]) -> list[Part]:
    parts = [Part("System prompt", content_text(body.get("system")))]
    for tool in body.get("tools", []):
        label = "MCP tool schemas" if tool.get("name", "").startswith("mcp__") else "Built-in tool schemas"
        parts.append(Part(label, json.dumps(_without_cache_marks(tool), ensure_ascii=False)))
    for message in body.get("messages", []):
        content = message["content"]
        for block in [{"type": "text", "text": content}] if isinstance(content, str) else content:
            parts.extend(_block_parts(message["role"], block))
    return [part for part in parts if part.text.strip()]


def _without_cache_marks(block: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in block.items() if key != "cache_control"}


def _block_parts(role: str, block: dict[str, Any]) -> Iterator[Part]:
    if block["type"] == "tool_result":
        yield Part("Tool results", content_text(block.get("content")))
    elif block["type"] == "tool_use":
        yield Part("The model's turns", f"{block['name']} {json.dumps(block['input'], ensure_ascii=False)}")
    elif role == "assistant":
        yield Part("The model's turns", content_text([block]))
    else:
        text = content_text([block])
        label, start = "Prompts" if role == "user" else "Claude Code's notes", 0
        for opening in SECTION_START.finditer(text):
            yield Part(label, text[start : opening.start()])
            label, start = list(SECTIONS)[(opening.lastindex or 1) - 1], opening.start()
        yield Part(label, text[start:])


def by_label(parts: list[Part]) -> list[Part]:
    texts: dict[str, list[str]] = {}
    for part in parts:
        texts.setdefault(part.label, []).append(part.text)
    return [Part(label, "\n".join(pieces)) for label, pieces in texts.items()]


def costs(request: Request) -> dict[str, int]:
    """Estimated tokens for each kind of content in the request."""
    return {part.label: part.tokens for part in by_label(parts_of(request.body))}


def instruction_files(requests: list[Request]) -> list[str]:
    """The CLAUDE.md files and rules that reached the model."""
    last = [request for request in requests if request.kind == "main"][-1:]
    return list(dict.fromkeys(name for request in last for name in INSTRUCTION_FILE.findall(request.text)))


def growth(requests: list[Request]) -> Iterator[tuple[Request, int, list[Part]]]:
    """Each request, its size, and what it holds that its conversation's previous request did not."""
    previous: dict[str | None, set[Part]] = {}
    for request in requests:
        # A refused request may have any shape.
        parts = [Part("As sent", json.dumps(request.body, indent=1))] if request.refusal else parts_of(request.body)
        known = previous.get(request.agent, set())
        yield request, sum(p.tokens for p in parts), by_label([p for p in parts if p not in known])
        previous[request.agent] = set(parts)
