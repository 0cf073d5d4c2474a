#!/bin/sh
# Usage: ./deploy.sh TARGET VERSION
echo "$1 $2" > deployed.txt
