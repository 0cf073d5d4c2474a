import json

from claude_agent_sdk import HookMatcher

verified = []


def deny(reason: str) -> dict:
    output = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": output}


def make_hooks() -> dict:
    async def remember(event: dict, tool_use_id: str | None, context: dict) -> dict:
        verified.append(event["tool_input"]["name"])
        return {}

    async def gate(event: dict, tool_use_id: str | None, context: dict) -> dict:
        return {} if verified else deny("Not allowed.")

    return {
        "PreToolUse": [
            HookMatcher("mcp__desk__get_customer", [remember]),
            HookMatcher("mcp__desk__process_refund", [gate]),
        ],
    }
