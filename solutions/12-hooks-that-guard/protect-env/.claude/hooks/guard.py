import json
import sys
from pathlib import Path

call = json.load(sys.stdin)

# BEGIN SOLUTION: Block the call if it would change a file called .env.
if Path(call["tool_input"]["file_path"]).name == ".env":
    print(".env holds secrets and must not be changed. Edit .env.example instead.", file=sys.stderr)
    sys.exit(2)
# END SOLUTION
