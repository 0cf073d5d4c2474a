"""Keeps the subscribers' addresses out of the conversation."""

import json
import sys


def decide(decision: str, reason: str) -> None:
    output = {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": reason}
    print(json.dumps({"hookSpecificOutput": output}))


command = json.load(sys.stdin)["tool_input"]["command"]
if "subscribers.csv" in command:
    decide("deny", "The list of subscribers is personal data.")
else:
    decide("allow", "No personal data.")
