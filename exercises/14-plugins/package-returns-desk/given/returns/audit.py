"""A hook that adds the call's event and order to returns.log, in the user's project."""

import json
import os
import sys
from pathlib import Path

call = json.load(sys.stdin)
with Path(os.environ["CLAUDE_PROJECT_DIR"], "returns.log").open("a") as log:
    print(call["hook_event_name"], call["tool_input"].get("order_id"), file=log)
