import json

from claude_agent_sdk import HookMatcher


def result_of(event: dict) -> dict:
    return json.loads(event["tool_response"][0]["text"])


def decide(**output: object) -> dict:
    return {"hookSpecificOutput": {"hookEventName": "PreToolUse", **output}}


def make_hooks() -> dict:
    facts = {"customer_id": None, "refunds_issued": []}

    async def note_customer(event: dict, tool_use_id: str | None, context: dict) -> dict:
        customer = result_of(event)
        if customer["verified"]:
            facts["customer_id"] = customer["customer_id"]
        return {}

    async def note_refund(event: dict, tool_use_id: str | None, context: dict) -> dict:
        facts["refunds_issued"].append(result_of(event))
        return {}

    async def complete(event: dict, tool_use_id: str | None, context: dict) -> dict:
        ticket = event["tool_input"]
        for field in ("root_cause", "recommended_action"):
            if not ticket.get(field, "").strip():
                reason = f"Fill in {field}. The person who takes over cannot see this conversation."
                return decide(permissionDecision="deny", permissionDecisionReason=reason)
        return decide(updatedInput=ticket | facts)

    return {
        "PostToolUse": [
            HookMatcher("mcp__desk__get_customer", [note_customer]),
            HookMatcher("mcp__desk__process_refund", [note_refund]),
        ],
        "PreToolUse": [HookMatcher("mcp__desk__escalate_to_human", [complete])],
    }
