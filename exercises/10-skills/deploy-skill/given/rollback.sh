#!/bin/sh
# Usage: ./rollback.sh TARGET
echo "$1 previous" > deployed.txt
