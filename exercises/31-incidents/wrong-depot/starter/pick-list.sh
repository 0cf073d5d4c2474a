#!/bin/sh
set -eu
echo "Printed at $DEPOT on $PAPER: the pick list for $1"
