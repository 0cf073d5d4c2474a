import json
import os
import sys
from pathlib import Path

migrations = Path(os.environ["CLAUDE_PROJECT_DIR"], "migrations").resolve()
path = Path(json.load(sys.stdin)["tool_input"]["file_path"]).resolve()

if migrations in path.parents and path.exists():
    print("This migration has been applied already. See SCHEMA-CHANGES.md.", file=sys.stderr)
    sys.exit(2)
