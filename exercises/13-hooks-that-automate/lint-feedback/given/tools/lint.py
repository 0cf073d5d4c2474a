"""The shop's linter: python lint.py FILE. It exits with 1 if it finds anything."""

import sys
from pathlib import Path

path = Path(sys.argv[1])
findings = [
    f"{path.name}:{number}: M100 keep money in whole cents, without float()"
    for number, line in enumerate(path.read_text().splitlines(), 1)
    if "float(" in line
]
print("\n".join(findings) or f"{path.name} passes every money rule")
sys.exit(1 if findings else 0)
