#!/bin/sh
cp "$1" preview.txt && echo "See preview.txt."
