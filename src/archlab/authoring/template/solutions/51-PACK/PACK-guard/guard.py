import json
import sys

command = json.load(sys.stdin)["tool_input"]["command"]
# BEGIN SOLUTION: Block the release script, and say why.
if "release.sh" in command:
    print("Only the pipeline releases.", file=sys.stderr)
    sys.exit(2)
# END SOLUTION
