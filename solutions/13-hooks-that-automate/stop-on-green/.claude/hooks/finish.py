import json
import os
import subprocess
import sys

if json.load(sys.stdin)["stop_hook_active"]:
    sys.exit(0)

project = os.environ["CLAUDE_PROJECT_DIR"]
tests = subprocess.run([sys.executable, "run_tests.py"], cwd=project, capture_output=True, text=True)
if tests.returncode:
    print(f"The tests fail. Fix the code before you finish.\n{tests.stdout}{tests.stderr}", file=sys.stderr)
    sys.exit(2)
