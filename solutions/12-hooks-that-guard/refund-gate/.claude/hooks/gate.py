import json
import sys

amount = json.load(sys.stdin)["tool_input"]["amount_cents"]

if amount <= 5000:
    decision, reason = "allow", "Small refunds need no approval."
elif amount <= 50000:
    decision, reason = "ask", f"Approve a refund of {amount} cents?"
else:
    decision, reason = "deny", "This is above the refund limit. Use escalate_to_human."

output = {"hookEventName": "PreToolUse", "permissionDecision": decision, "permissionDecisionReason": reason}
print(json.dumps({"hookSpecificOutput": output}))
