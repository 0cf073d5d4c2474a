import json
import os
import sys
from pathlib import Path

event = json.load(sys.stdin)
arguments = event.get("tool_input", {})
project = Path(os.environ["CLAUDE_PROJECT_DIR"])
ledger = project / "ledger.txt"
lookups = project / ".claude" / f"lookups-{event['session_id']}.txt"


def read(path: Path) -> str:
    return path.read_text() if path.exists() else ""


def append(path: Path, line: str) -> None:
    with path.open("a") as file:
        print(line, file=file)


match event["hook_event_name"], event.get("tool_name"):
    case "PostToolUse", "mcp__shop__lookup_order":
        append(lookups, arguments["order_id"])
    case "PreToolUse", "mcp__shop__process_refund":
        if arguments["order_id"] not in read(lookups).splitlines():
            print("Call lookup_order on this order before you refund it.", file=sys.stderr)
            sys.exit(2)
    case "PostToolUse", "mcp__shop__process_refund":
        append(ledger, f"{arguments['order_id']} refunded {arguments['amount_cents']} cents")
    case "SessionStart", _:
        print(read(ledger))
