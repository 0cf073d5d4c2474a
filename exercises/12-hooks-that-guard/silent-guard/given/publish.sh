#!/bin/sh
touch "$(dirname "$0")/published"
