#!/bin/sh
if grep -q 'publish\.sh'; then
  echo "The release freeze is on. Do not publish." >&2
  exit 2
fi
