import asyncio
import json

from mcp import Client
from mcp.types import CallToolResult


def is_retryable(result: CallToolResult) -> bool:
    if not result.is_error:
        return False
    text = "".join(block.text for block in result.content if block.type == "text")
    try:
        return json.loads(text[text.index("{") :]).get("isRetryable") is True
    except ValueError:
        return False


async def call_with_retry(client: Client, name: str, arguments: dict, max_attempts: int = 3) -> CallToolResult:
    for attempt in range(1, max_attempts + 1):
        result = await client.call_tool(name, arguments)
        if not is_retryable(result) or attempt == max_attempts:
            break
        await asyncio.sleep(min(0.01 * 2**attempt, 1))
    return result
