#!/bin/sh
! grep -n 'http://' "$1" && echo "Every link in $1 is secure."
