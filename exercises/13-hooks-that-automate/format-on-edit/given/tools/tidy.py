"""A small formatter: python tidy.py FILE... It leaves alone any file that is not Python."""

import sys
from pathlib import Path

for path in map(Path, sys.argv[1:]):
    if path.suffix == ".py":
        lines = [line.expandtabs(4).rstrip() for line in path.read_text().rstrip().splitlines()]
        path.write_text("\n".join(lines) + "\n")
