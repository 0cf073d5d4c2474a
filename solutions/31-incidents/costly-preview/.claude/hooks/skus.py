"""Suppliers' sheets say "pan 28" where the catalogue says "PAN-28"."""

import json
import sys

arguments = json.load(sys.stdin)["tool_input"]
sku = "-".join(arguments["sku"].upper().split())
if sku != arguments["sku"]:
    tidied = arguments | {"sku": sku}
    print(json.dumps({"hookSpecificOutput": {"hookEventName": "PreToolUse", "updatedInput": tidied}}))
