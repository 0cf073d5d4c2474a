import json
from datetime import UTC, datetime

from claude_agent_sdk import HookMatcher
from desk_tools import STATUS_WORDS


async def normalise(event: dict, tool_use_id: str | None, context: dict) -> dict:
    data = json.loads(event["tool_response"][0]["text"])
    # BEGIN SOLUTION: Convert `time` and `status`, and return the output that replaces the tool's.
    if isinstance(data["time"], str):
        moment = datetime.fromisoformat(data["time"]).astimezone(UTC)
    else:
        moment = datetime.fromtimestamp(data["time"], UTC)
    data["time"] = moment.strftime("%Y-%m-%dT%H:%M:%SZ")
    data["status"] = STATUS_WORDS.get(data["status"], data["status"])
    return {"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": json.dumps(data)}}
    # END SOLUTION


def make_hooks() -> dict:
    return {"PostToolUse": [HookMatcher("mcp__desk__lookup_order|mcp__desk__track_parcel", [normalise])]}
