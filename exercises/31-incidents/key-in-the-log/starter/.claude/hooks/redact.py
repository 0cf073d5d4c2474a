"""Takes the courier's key out of a result before the model reads it."""

import json
import os
import sys

result = json.dumps(json.load(sys.stdin)["tool_response"])
redacted = json.loads(result.replace(os.environ["COURIER_KEY"], "[hidden]"))
print(json.dumps({"hookSpecificOutput": {"hookEventName": "PostToolUse", "updatedToolOutput": redacted}}))
