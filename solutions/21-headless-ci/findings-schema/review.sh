#!/bin/sh
claude -p "Review this diff against the criteria in CLAUDE.md." \
  --output-format json --json-schema "$(cat schema.json)"
