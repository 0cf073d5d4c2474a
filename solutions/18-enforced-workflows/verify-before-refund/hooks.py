import json

from claude_agent_sdk import HookMatcher

LIMIT_CENTS = 50000


def deny(reason: str) -> dict:
    output = {"hookEventName": "PreToolUse", "permissionDecision": "deny", "permissionDecisionReason": reason}
    return {"hookSpecificOutput": output}


def make_hooks() -> dict:
    verified = set()

    async def remember(event: dict, tool_use_id: str | None, context: dict) -> dict:
        customer = json.loads(event["tool_response"][0]["text"])
        if customer["verified"]:
            verified.add(customer["customer_id"])
        return {}

    async def gate(event: dict, tool_use_id: str | None, context: dict) -> dict:
        refund = event["tool_input"]
        if refund["customer_id"] not in verified:
            return deny("Ask for the postcode, and verify this customer with get_customer first.")
        if refund["amount_cents"] > LIMIT_CENTS:
            return deny("This amount needs a person. Use escalate_to_human.")
        return {}

    return {
        "PostToolUse": [HookMatcher("mcp__desk__get_customer", [remember])],
        "PreToolUse": [HookMatcher("mcp__desk__process_refund", [gate], on_failure="block")],
    }
