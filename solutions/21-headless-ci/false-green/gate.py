import json
import subprocess
import sys
from pathlib import Path

command = ["claude", "-p", "Review this diff.", "--output-format", "json"]
command += ["--json-schema", Path("schema.json").read_text()]
command += ["--tools", "Read", "--max-turns", "8"]
done = subprocess.run(command, input=Path("change.diff").read_text(), capture_output=True, text=True)

envelope = {} if done.returncode else json.loads(done.stdout)
if not envelope.get("structured_output") or envelope["permission_denials"]:
    print(f"No full review: {done.stdout}{done.stderr}", file=sys.stderr)
    sys.exit(2)
findings = envelope["structured_output"]["findings"]
print(f"{len(findings)} finding(s)")
sys.exit(1 if findings else 0)
