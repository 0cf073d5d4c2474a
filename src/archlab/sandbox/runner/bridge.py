"""A script: be the MCP client of one server, on the runner's behalf."""

import json
import os
import sys

from archlab.sandbox.runner.mcp_client import serve

# It was for the import above, and is not the server's to see.
del os.environ["ARCHLAB_NO_FORK"]
serve(**json.loads(sys.argv[1]))
