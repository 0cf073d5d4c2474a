"""Print the path of the file in the hook input on stdin."""

import json
import sys

print(json.load(sys.stdin)["tool_input"]["file_path"])
