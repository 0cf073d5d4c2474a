import json
import sys

if json.load(sys.stdin)["tool_input"].get("amount_cents", 0) > 50000:
    print("A refund of this size needs a supervisor.", file=sys.stderr)
    sys.exit(2)
