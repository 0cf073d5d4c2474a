import json
import os
import subprocess
import sys

path = json.load(sys.stdin)["tool_input"]["file_path"]
linter = f"{os.environ['CLAUDE_PROJECT_DIR']}/tools/lint.py"

if path.endswith(".py"):
    lint = subprocess.run([sys.executable, linter, path], capture_output=True, text=True)
    if lint.returncode:
        print(lint.stdout, file=sys.stderr)
        sys.exit(2)
