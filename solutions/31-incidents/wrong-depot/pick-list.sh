#!/bin/sh
set -eu
echo "Printed at ${DEPOT:-leeds} on $PAPER: the pick list for $1"
