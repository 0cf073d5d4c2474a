"""A script: be the MCP client of one server, on the runner's behalf."""

import json
import sys

# The server's own folder is first on the path, and a file there must not stand in for a library.
sys.path.pop(0)

from archlab.sandbox.runner.mcp_client import serve  # noqa: E402

serve(**json.loads(sys.argv[1]))
