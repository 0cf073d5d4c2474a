#!/bin/bash
set -eu
JOB_FOLDER=$(cd "$(dirname "$0")" && pwd)
export JOB_FOLDER

servers='{"mcpServers": {"till": {"command": "python", "args": ["${JOB_FOLDER}/till.py"]}}}'
rules='{
  "permissions": {
    "allow": ["Edit(./reports/**)", "mcp__till__get_order"],
    "deny": ["Read(./customers/**)"]
  }
}'

claude -p "Compare the delivery notes with our orders, and write reports/nightly.md." \
  --setting-sources "" \
  --settings "$rules" \
  --tools Read,Write \
  --permission-mode dontAsk \
  --strict-mcp-config --mcp-config "$servers"
