"""Refuses a statement that is not a query."""

import json
import re
import sys

event = json.load(sys.stdin)
sql = event["tool_input"]["sql"]
is_query = re.match(r"\s*(select|with)\b", sql, re.I) and not re.search(r"\b(into|update|delete)\b", sql, re.I)
if not is_query:
    print("You may only read. Filter with WHERE instead.", file=sys.stderr)
    sys.exit(2)
