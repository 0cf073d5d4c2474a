import json
import subprocess
import sys
from pathlib import Path

command = ["claude", "-p", "Review this diff.", "--output-format", "json"]
command += ["--json-schema", Path("schema.json").read_text()]
command += ["--allowedTools", "Read"]
done = subprocess.run(command, input=Path("change.diff").read_text(), capture_output=True, text=True)

envelope = json.loads(done.stdout)
findings = envelope.get("structured_output", {}).get("findings", [])
print(f"{len(findings)} finding(s)")
sys.exit(1 if findings else 0)
