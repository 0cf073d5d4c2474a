#!/bin/sh
# A stand-in: it mails nobody.
echo "$1" >> sent.log && echo "Sent $1 to every subscriber."
