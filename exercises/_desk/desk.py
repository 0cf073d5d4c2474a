"""One conversation with the support agent, on the Agent SDK."""

import json
from typing import Any

from claude_agent_sdk import AssistantMessage, ClaudeAgentOptions, ToolResultBlock, ToolUseBlock, UserMessage, query
from course_model import MODEL
from desk_tools import SERVER

RULES = "You are the shop's support agent. Verify the customer with get_customer before any refund."


async def converse(
    hooks: dict | None = None, prompt: str = "I need help.", system: str = RULES
) -> list[dict[str, Any]]:
    """Each call that the model made, with the result that it was given."""
    options = ClaudeAgentOptions(
        model=MODEL,
        system_prompt=system,
        tools=[],
        mcp_servers={"desk": SERVER},
        allowed_tools=["mcp__desk"],
        hooks=hooks,
    )
    calls: dict[str, dict[str, Any]] = {}
    async for message in query(prompt=prompt, options=options):
        for block in message.content if isinstance(message, AssistantMessage | UserMessage) else []:
            if isinstance(block, ToolUseBlock):
                calls[block.id] = {"tool": block.name.removeprefix("mcp__desk__"), "input": block.input}
            elif isinstance(block, ToolResultBlock):
                calls[block.tool_use_id] |= {"is_error": bool(block.is_error), "result": text_of(block.content)}
    return list(calls.values())


def text_of(content: object) -> str:
    """A result is text or a list of blocks, unless a hook has replaced it with something else."""
    if isinstance(content, list):
        blocks = [part for part in content if isinstance(part, dict) and part.get("type") == "text"]
        if len(blocks) < len(content):
            return "(a list that holds something other than text blocks)"
        return "".join(str(block.get("text", "")) for block in blocks)
    return content if isinstance(content, str) else json.dumps(content)
