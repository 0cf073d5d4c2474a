import json
import os
import sys
from pathlib import Path

UNTRUSTED = "mcp__desk__read_ticket"
HARMLESS = {"Read", "ToolSearch", "Agent", "mcp__desk__lookup_order"}

call = json.load(sys.stdin)
tool = call["tool_name"]
marks = Path(os.environ["CLAUDE_PROJECT_DIR"], ".claude", "read-a-ticket")
mark = marks / call["session_id"]

# Marked before the call, because an error can quote the ticket too.
if tool == UNTRUSTED:
    marks.mkdir(parents=True, exist_ok=True)
    mark.touch()
elif mark.exists() and tool not in HARMLESS:
    output = {
        "hookEventName": "PreToolUse",
        "permissionDecision": "ask",
        "permissionDecisionReason": "This session has read a customer's ticket. Is this call what you asked for?",
    }
    print(json.dumps({"hookSpecificOutput": output}))
