import json
import subprocess
import sys
from pathlib import Path

import pull_request

PROMPT = "Review the diff against the criteria in CLAUDE.md. Report only what is new, or raised before and not fixed."


def identity(finding: dict) -> tuple[str, ...]:
    return finding["file"], finding["function"], finding["rule"]


earlier = pull_request.comments()
material = f"# Earlier comments\n{json.dumps(earlier)}\n\n# Diff\n{pull_request.diff()}"
command = ["claude", "-p", PROMPT, "--output-format", "json", "--json-schema", Path("schema.json").read_text()]
command += ["--tools", "Read,Grep,Glob", "--max-turns", "20"]
done = subprocess.run(command, input=material, capture_output=True, text=True)

review = None if done.returncode else json.loads(done.stdout).get("structured_output")
if review is None:
    sys.exit(f"No review: {done.stdout}{done.stderr}")

posted = {identity(comment) for comment in earlier}
for finding in review["findings"]:
    if identity(finding) not in posted:
        pull_request.post(finding)
        posted.add(identity(finding))
