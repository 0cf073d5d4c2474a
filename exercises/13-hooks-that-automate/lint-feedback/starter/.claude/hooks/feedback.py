import json
import os
import subprocess
import sys

path = json.load(sys.stdin)["tool_input"]["file_path"]
linter = f"{os.environ['CLAUDE_PROJECT_DIR']}/tools/lint.py"

lint = subprocess.run([sys.executable, linter, path], capture_output=True, text=True)
print(lint.stdout)
sys.exit(lint.returncode)
